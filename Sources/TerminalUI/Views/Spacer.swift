import Terminal

/// Empty space that grows along its stack.
public struct Spacer: View, PrimitiveView {
  /// Creates a spacer.
  public init() {}

  /// Creates a spacer, ignoring `minLength`.
  public init(minLength: Double?) {}

  /// The space.
  public var body: some View {
    AnyView { context, nodes in nodes.append(FillNode(along: context.axis, mark: nil)) }
  }
}

/// A line across its stack.
public struct Divider: View, PrimitiveView {
  /// Creates a divider.
  public init() {}

  /// The line.
  public var body: some View {
    AnyView { context, nodes in
      let isUpright: Bool = context.axis == .horizontal
      nodes.append(FillNode(along: isUpright ? .vertical : .horizontal, mark: isUpright ? "│" : "─"))
    }
  }
}

final class FillNode: Node {
  private let axis: Axis
  private let mark: Unicode.Scalar?

  init(along axis: Axis, mark: Unicode.Scalar?) {
    self.axis = axis
    self.mark = mark
  }

  /// A gap of a fixed length in the place of a spacer, or nil if that length is not given.
  func fixed(columns: Int?, lines: Int?) -> Node? {
    guard mark == nil, let length = axis == .horizontal ? columns : lines else { return nil }
    return PaddingNode(Node(), edges: axis == .vertical ? .top : .leading, length: length)
  }

  override func grows(_ axis: Axis) -> Bool { axis == self.axis }

  override func size(fitting offer: Size) -> Size {
    let length: Int = offer.length(axis) < Self.unbounded ? offer.length(axis) : 1
    return Size(along: axis, length, across: mark == nil ? 0 : 1)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    if let mark { canvas.fill(rect, with: Cell(mark, Canvas.faint)) }
  }
}
