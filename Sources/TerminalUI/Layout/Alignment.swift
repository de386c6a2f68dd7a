/// Where something narrow sits in a wider space.
public enum HorizontalAlignment: Sendable {
  /// At the left.
  case leading
  /// In the middle.
  case center
  /// At the right.
  case trailing

  func offset(of width: Int, in room: Int) -> Int {
    switch self {
    case .leading: 0
    case .center: max(room - width, 0) / 2
    case .trailing: max(room - width, 0)
    }
  }
}

/// Where something short sits in a taller space.
public enum VerticalAlignment: Sendable {
  /// At the top.
  case top
  /// In the middle.
  case center
  /// At the bottom.
  case bottom

  /// At the top, since all lines are of one height.
  public static let firstTextBaseline: VerticalAlignment = .top
  /// At the bottom.
  public static let lastTextBaseline: VerticalAlignment = .bottom

  /// The equivalent horizontal alignment, so that both axes can share layout code.
  var turned: HorizontalAlignment {
    switch self {
    case .top: .leading
    case .center: .center
    case .bottom: .trailing
    }
  }
}

/// Where something sits in a larger space.
public struct Alignment: Equatable, Sendable {
  /// At the top left.
  public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
  /// In the middle of the top.
  public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
  /// At the top right.
  public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
  /// In the middle of the left.
  public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
  /// In the middle.
  public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
  /// In the middle of the right.
  public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
  /// At the bottom left.
  public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
  /// In the middle of the bottom.
  public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
  /// At the bottom right.
  public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)

  /// The horizontal part.
  public let horizontal: HorizontalAlignment
  /// The vertical part.
  public let vertical: VerticalAlignment

  /// Creates an alignment from its two parts.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }
}
