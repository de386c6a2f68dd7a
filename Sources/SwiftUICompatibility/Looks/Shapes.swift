/// A shape, which shows as a single glyph, and is omitted when it is behind other views.
public protocol Shape: View {}

extension Shape {
  /// A square mark.
  public var body: some View { Text("■").picture(named: "shape") }

  /// The mark in a colour.
  public func fill(_ color: Color) -> some View { foregroundStyle(color) }

  /// The mark in a style's nearest colour.
  @_disfavoredOverload
  public func fill(_ style: some ShapeStyle) -> some View { foregroundStyle(style.nearestColor) }

  /// Returns an empty view, since an outline only decorates other content.
  public func stroke(_ color: Color = .primary, lineWidth: CGFloat = 1) -> some View { EmptyView() }

  /// Returns an empty view, since a border only decorates other content.
  public func strokeBorder(_ color: Color = .primary, lineWidth: CGFloat = 1) -> some View { EmptyView() }
}

/// A rectangle.
public struct Rectangle: Shape {
  /// Creates the shape.
  public nonisolated init() {}

  /// Creates a rectangle, ignoring the corner radius.
  public nonisolated init(cornerRadius: CGFloat, style: Ignored = nil) {}
}

/// A rectangle, since a terminal cannot round its corners.
public typealias RoundedRectangle = Rectangle

/// A circle.
public struct Circle: Shape {
  /// Creates the shape.
  public nonisolated init(style: Ignored = nil) {}

  /// A round mark.
  public var body: some View { Text("●").picture(named: "circle") }
}

/// A round shape.
public typealias Capsule = Circle
/// A round shape.
public typealias Ellipse = Circle
