/// A shape, which shows as a single glyph, and is omitted when it is behind other views.
public protocol Shape: View {}

extension Shape {
  /// A square mark.
  public var body: some View { Text("■").picture(named: "shape", as: .shape) }

  /// The mark in a colour.
  public func fill(_ color: Color) -> some View { foregroundStyle(color) }

  /// The mark in a style's nearest colour.
  @_disfavoredOverload
  public func fill(_ style: some ShapeStyle) -> some View { foregroundStyle(style.nearestColor) }

  /// An outline, which takes no room, and which in a colour underlines a line that it is over.
  public func stroke(_ color: Color = .primary, lineWidth: CGFloat = 1) -> some View {
    Text("").frame(width: 0, height: 0, alignment: HorizontalAlignment.leading).picture(
      named: "", as: .outline
    )
    .foregroundStyle(lineWidth > 0 ? color : .clear)
  }

  /// An outline, as `stroke` draws it.
  public func strokeBorder(_ color: Color = .primary, lineWidth: CGFloat = 1) -> some View {
    stroke(color, lineWidth: lineWidth)
  }
}

/// A rectangle.
public struct Rectangle: Shape {
  /// Creates the shape.
  public nonisolated init() {}

  /// Creates a rectangle, ignoring the corner radius.
  public nonisolated init(cornerRadius: CGFloat, style: Ignored = nil) {}

  /// Creates a rectangle, ignoring the corner size.
  public nonisolated init(cornerSize: CGSize, style: Ignored = nil) {}

  /// Creates a rectangle, ignoring the corner radii.
  public nonisolated init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: Ignored = nil
  ) {}
}

/// A rectangle, since a terminal cannot round its corners.
public typealias RoundedRectangle = Rectangle
/// A rectangle.
public typealias UnevenRoundedRectangle = Rectangle

/// A circle.
public struct Circle: Shape {
  /// Creates the shape.
  public nonisolated init(style: Ignored = nil) {}

  /// A round mark.
  public var body: some View { Text("●").picture(named: "circle", as: .shape) }
}

/// A round shape.
public typealias Capsule = Circle
/// A round shape.
public typealias Ellipse = Circle
