/// Something to paint with, of which a terminal shows the nearest colour of its palette.
public protocol ShapeStyle: Sendable {
  /// The nearest colour in the terminal's palette.
  var nearestColor: Color { get }
}

extension ShapeStyle {
  /// The usual text colour.
  public var nearestColor: Color { .primary }

  /// The style, which has no opacity here.
  public func opacity(_ opacity: Double) -> Self { self }
}

extension Color: ShapeStyle, View {
  /// The colour itself.
  public var nearestColor: Color { self }

  /// A patch of the colour, or nothing for `clear`.
  public var body: some View {
    if self != .clear { Text("██").picture(named: description, as: .colour).foregroundStyle(self) }
  }

  /// The colour, or `clear` at an opacity too low to be seen.
  public nonisolated func opacity(_ opacity: Double) -> Color { opacity < 0.03 ? .clear : self }

  /// The colour, with no gradient.
  public nonisolated var gradient: Color { self }

  /// Creates the palette colour that is nearest to an RGB colour.
  public nonisolated init(
    _ space: Ignored = nil, red: Double, green: Double, blue: Double, opacity: Double = 1
  ) {
    let middle: Double = (max(red, green, blue) + min(red, green, blue)) / 2
    let index: Int = (red > middle ? 1 : 0) + (green > middle ? 2 : 0) + (blue > middle ? 4 : 0)
    let palette: [Color] = [.primary, .red, .green, .yellow, .blue, .purple, .cyan, .primary]
    self = palette[max(red, green, blue) - middle < 0.08 ? 0 : index].named("\(red) \(green) \(blue)")
  }

  /// Creates a colour with this name that shows as the usual text colour.
  ///
  /// A terminal has no asset catalogue.
  public nonisolated init(_ name: String) { self = Color.primary.named(name) }

  /// The usual text colour, in the place of one of the system's.
  public nonisolated init(_ system: Ignored) { self = .primary }

  /// The usual text colour, in the place of one of the system's.
  public nonisolated init(uiColor: Ignored) { self = .primary }

  /// Dim text, in the place of a grey.
  public nonisolated init(white: Double, opacity: Double = 1) { self = .secondary }
}

extension ShapeStyle where Self == Color {
  /// The usual text colour, so that it never vanishes into the user's background.
  public static var white: Color { Color.primary.named("white") }
  /// The usual text colour, so that it never vanishes into the user's background.
  public static var black: Color { Color.primary.named("black") }
  /// No colour, in which text shows as blanks.
  public static var clear: Color { Color.primary.named("clear") }
  /// The palette's yellow.
  public static var orange: Color { Color.yellow.named("orange") }
  /// The palette's yellow.
  public static var brown: Color { Color.yellow.named("brown") }
  /// The palette's magenta.
  public static var pink: Color { Color.purple.named("pink") }
  /// The palette's blue.
  public static var indigo: Color { Color.blue.named("indigo") }
  /// The palette's green.
  public static var mint: Color { Color.green.named("mint") }
  /// The palette's cyan.
  public static var teal: Color { Color.cyan.named("teal") }
  /// The accent colour.
  public static var tint: Color { Color.accentColor }
  /// The accent colour.
  public static var accent: Color { Color.accentColor }
  /// Dim text.
  public static var tertiary: Color { Color.secondary }
  /// Dim text.
  public static var quaternary: Color { Color.secondary }
  /// The usual text colour.
  public static var foreground: Color { Color.primary }
  /// The usual text colour, since there is no fill for it to stand out from.
  public static var background: Color { Color.primary }
}

/// A style of any kind.
public struct AnyShapeStyle: ShapeStyle {
  /// The style's nearest colour.
  public let nearestColor: Color

  /// Hides a style's type.
  public init(_ style: some ShapeStyle) { nearestColor = style.nearestColor }
}

/// The background, which is the terminal's own.
public struct BackgroundStyle: ShapeStyle {
  /// Creates the style.
  public init() {}
}

/// Some colours, of which the first shows.
public struct Gradient: Sendable {
  fileprivate let colors: [Color]

  /// Creates a gradient.
  public init(colors: [Color]) { self.colors = colors }
}

/// A gradient, which shows as its first colour.
public struct LinearGradient: ShapeStyle, View {
  /// The first colour.
  public nonisolated let nearestColor: Color

  /// Creates a gradient from colours.
  public nonisolated init(colors: [Color], startPoint: Ignored, endPoint: Ignored) {
    nearestColor = colors.first ?? .clear
  }

  /// Creates a gradient.
  public nonisolated init(gradient: Gradient, startPoint: Ignored, endPoint: Ignored) {
    nearestColor = gradient.colors.first ?? .clear
  }

  /// The gradient, which has no opacity here.
  public nonisolated func opacity(_ opacity: Double) -> LinearGradient { self }

  /// A patch of the first colour.
  public var body: some View { nearestColor }
}

extension View {
  /// Colours the text inside with a style's nearest colour.
  @_disfavoredOverload
  public func foregroundStyle(_ style: some ShapeStyle) -> some View { foregroundStyle(style.nearestColor) }

  /// Colours the text inside with the first of two colours.
  public func foregroundStyle(_ color: Color, _ second: Color) -> some View { foregroundStyle(color) }

  /// Colours the text inside, or with nil gives it the usual colour.
  @_disfavoredOverload
  public func foregroundColor(_ color: Color?) -> some View { foregroundStyle(color ?? .primary) }
}
