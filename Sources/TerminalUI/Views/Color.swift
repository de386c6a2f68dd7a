import Terminal

/// A colour from the terminal's own palette, so that it suits the user's theme.
public struct Color: Hashable, Sendable, CustomStringConvertible {
  /// The terminal's usual text colour.
  public static let primary: Color = Color(style: Style(), description: "primary")
  /// Dim text, for what matters less.
  public static let secondary: Color = Color(style: Style(.standard, .dim), description: "secondary")
  /// Dim text, since a palette's own grey can vanish into the background.
  public static let gray: Color = .secondary
  /// The colour of the selection and of keys in hints.
  public static let accentColor: Color = .cyan
  /// The palette's red.
  public static let red: Color = Color(style: Style(.red), description: "red")
  /// The palette's green.
  public static let green: Color = Color(style: Style(.green), description: "green")
  /// The palette's yellow.
  public static let yellow: Color = Color(style: Style(.yellow), description: "yellow")
  /// The palette's blue.
  public static let blue: Color = Color(style: Style(.blue), description: "blue")
  /// The palette's magenta.
  public static let purple: Color = Color(style: Style(.magenta), description: "purple")
  /// The palette's cyan.
  public static let cyan: Color = Color(style: Style(.cyan), description: "cyan")

  let style: Style
  /// The colour's name.
  public let description: String

  /// Returns a colour that looks the same, but has its own name and so compares as different.
  public func named(_ name: String) -> Color { Color(style: style, description: name) }
}
