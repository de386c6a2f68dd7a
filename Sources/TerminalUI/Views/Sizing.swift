import Terminal

extension View {
  /// Gives the view a fixed number of columns, of lines, or of both.
  @_disfavoredOverload
  public func frame(width: Int? = nil, height: Int? = nil, alignment: HorizontalAlignment = .leading)
    -> some View
  {
    wrapping { FrameNode($0, width: width, height: height, isFlexible: false, alignment: alignment) }
  }

  /// Lets the view grow up to a number of columns; `.infinity` takes whatever is left.
  @_disfavoredOverload
  public func frame(maxWidth: Double, alignment: HorizontalAlignment = .leading) -> some View {
    let width: Int = maxWidth < Double(Node.unbounded) ? Int(max(maxWidth, 0)) : Node.unbounded
    return wrapping { FrameNode($0, width: width, height: nil, isFlexible: true, alignment: alignment) }
  }

  /// Gives the view at least a number of columns, and never cuts it off.
  @_disfavoredOverload
  public func frame(minColumns: Int, alignment: HorizontalAlignment = .leading) -> some View {
    wrapping {
      LimitNode(
        $0, minWidth: minColumns, maxHeight: nil, alignment: Alignment(horizontal: alignment, vertical: .top))
    }
  }

  /// Lets the view grow up to a number of lines, and of columns; `.infinity` takes whatever is left.
  @_disfavoredOverload
  public func frame(maxWidth: Double? = nil, maxHeight: Double, alignment: Alignment = .topLeading)
    -> some View
  {
    let height: Int = maxHeight < Double(Node.unbounded) ? Int(max(maxHeight, 0)) : Node.unbounded
    let wide: AnyView =
      maxWidth.map { AnyView(frame(maxWidth: $0, alignment: alignment.horizontal)) } ?? AnyView(self)
    return wide.wrapping { LimitNode($0, minWidth: 0, maxHeight: height, alignment: alignment) }
  }
}

private final class LimitNode: WrapperNode {
  private let minWidth: Int
  private let maxHeight: Int?
  private let alignment: Alignment

  init(_ content: Node, minWidth: Int, maxHeight: Int?, alignment: Alignment) {
    self.minWidth = minWidth
    self.maxHeight = maxHeight
    self.alignment = alignment
    super.init(content)
  }

  override func grows(_ axis: Axis) -> Bool { axis == .vertical && maxHeight != nil || content.grows(axis) }

  override func size(fitting offer: Size) -> Size {
    let room: Int = min(offer.height, maxHeight ?? offer.height)
    let size: Size = content.size(fitting: Size(width: offer.width, height: room))
    let height: Int = maxHeight != nil && offer.height < Self.unbounded ? max(size.height, room) : size.height
    return Size(width: max(size.width, min(minWidth, offer.width)), height: height)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let size: Size = content.size(fitting: rect.size)
    let top: Int = alignment.vertical.turned.offset(of: size.height, in: rect.height)
    content.draw(
      in: rect.inset(top: top, left: alignment.horizontal.offset(of: size.width, in: rect.width)), on: canvas)
  }
}

private final class FrameNode: WrapperNode {
  private let width: Int?
  private let height: Int?
  private let isFlexible: Bool
  private let alignment: HorizontalAlignment

  init(_ content: Node, width: Int?, height: Int?, isFlexible: Bool, alignment: HorizontalAlignment) {
    self.width = width
    self.height = height
    self.isFlexible = isFlexible
    self.alignment = alignment
    super.init(content)
  }

  override var isRigid: Bool { width != nil && !isFlexible }

  override func grows(_ axis: Axis) -> Bool {
    axis == .horizontal
      ? isFlexible || width == nil && content.grows(axis) : height == nil && content.grows(axis)
  }

  override func size(fitting offer: Size) -> Size {
    let inner = Size(width: min(width ?? offer.width, offer.width), height: height ?? offer.height)
    let size: Size = content.size(fitting: inner)
    return Size(width: width == nil ? size.width : inner.width, height: height ?? size.height)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let rect: Rect = rect.inset(right: max(rect.width - (width ?? rect.width), 0))
    let offset: Int =
      alignment == .leading ? 0 : alignment.offset(of: content.size(fitting: rect.size).width, in: rect.width)
    canvas.clipped(to: rect) { content.draw(in: rect.inset(left: offset), on: canvas) }
  }
}

extension AnyView {
  /// A view that depends on the columns and the lines that its screen has.
  package init(inRoom content: @escaping (_ columns: Int, _ lines: Int) -> some View) {
    self.init { context, nodes in
      let room = Size(width: context.width, height: context.graph.size.height)
      let view: AnyView = .deferred(key: room.width << 16 + room.height) { content(room.width, room.height) }
      context.build(view, into: &nodes)
    }
  }
}
