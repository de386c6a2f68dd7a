import Terminal

/// Views on top of one another.
///
/// A layer that appears with a dialog's controls, a dimming colour or a screen covers the rest, and takes the
/// focus. Other layers go one below another, since overlapping text would be unreadable. Pictures are left out
/// if there are other views.
public struct ZStack: View, PrimitiveView {
  /// The layers.
  public let body: AnyView

  /// Creates the layers, back first.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> some View) {
    let content = AnyView(content())
    body = AnyView { context, nodes in
      var inner: Context = context
      inner.axis = .vertical
      let all: [Node] = inner.nodes(of: content).filter { !$0.isBlank }
      var layers: [Node] = all.indices.sorted { (all[$0].zIndex, $0) < (all[$1].zIndex, $1) }.map { all[$0] }
      let isInRow: Bool = context.list != nil || context.environment[.isScrolled]
      if !isInRow,
        let start = layers.indices.last(where: { layers.covers(from: $0, isCentred: alignment == .center) })
      {
        context.cover(layers[..<start], with: Array(layers[start...]))
        layers.removeSubrange(start...)
      }
      nodes.append(LayersNode(layers.stacked(alignment: alignment), backdrop: layers.first?.picture))
    }
  }
}

extension View {
  /// Puts the view in front of the layers of a ``ZStack`` that have a lower index.
  public func zIndex(_ index: Double) -> some View {
    AnyView { context, nodes in
      let start: Int = nodes.count
      context.build(self, into: &nodes)
      for node in nodes[start...] { node.zIndex = index }
    }
  }
}

/// A `ZStack`, which may itself be a layer that starts with a dimming colour.
private final class LayersNode: WrapperNode {
  let backdrop: PictureNode?

  init(_ content: Node, backdrop: PictureNode?) {
    self.backdrop = backdrop
    super.init(content)
  }
}

@MainActor
extension [Node] {
  /// Whether the layers from an index on hide some content beneath them.
  fileprivate func covers(from index: Int, isCentred: Bool) -> Bool {
    let layer: Node = self[index]
    guard self[..<index].contains(where: { $0.picture == nil }) else { return false }
    if layer.hostedScreens.contains(where: { $0.environment[.input] == .open }) { return true }
    if layer.startsWithColour { return self[index...].contains { $0.isConditional && $0.picture == nil } }
    // A lone button that floats over a list is no dialog, and nor is a bar that a spacer holds at an edge.
    let controls: [Control] = layer.controls
    let isDialog: Bool = controls.count > 1 || controls.first.map { $0.plainText != layer.plainText } == true
    return layer.isConditional && isCentred && isDialog && !self[index - 1].startsWithColour
      && (!layer.grows(.vertical) || layer.hasScrollingPart)
  }

  /// The layers one below another, where a picture over the others only marks them.
  func stacked(alignment: Alignment) -> Node {
    guard let first = firstIndex(where: { !$0.isDecoration }) else { return last ?? Node() }
    let wanted: [Node] = filter { !$0.isDecoration }
    // A spacer in one layer must not take lines from a list in another.
    let hasList: Bool = wanted.contains(where: \.hasScrollingPart)
    let side: HorizontalAlignment = alignment.horizontal == .center ? .leading : alignment.horizontal
    var whole: Node = StackNode(
      wanted.map { hasList && !$0.hasScrollingPart ? UngrowingNode($0) : $0 }, along: .vertical,
      alignment: side)
    for (index, layer) in enumerated() where layer.isDecoration {
      guard let picture = layer.picture else { continue }
      if picture.kind == .glyph, index > first, layer.isConditional {
        whole = StackNode([whole, layer], along: .horizontal)
      } else if picture.kind == .shape || picture.kind == .outline, index > first,
        layer.isConditional || picture.style.hue != .standard
      {
        whole = TintNode(whole, Style(.standard, .underline))
      } else if picture.kind == .shape || picture.kind == .colour, index < first {
        whole = TintNode(whole, filledWith: picture.style)
      }
    }
    return whole
  }
}

extension Node {
  fileprivate var hasScrollingPart: Bool { controls.contains { $0.grows(.vertical) } }

  /// Whether a layer shows nothing, as a transparent one does, or a stack that waits to cover the others.
  fileprivate var isBlank: Bool {
    guard controls.isEmpty, pictureName == nil, plainText.isEmpty else { return false }
    return hostedScreens.allSatisfy { $0.environment[.input] != .open }
      && (!hostedScreens.isEmpty || isObscured)
  }

  fileprivate var startsWithColour: Bool {
    if let layers = self as? LayersNode { return layers.backdrop?.kind == .colour }
    return picture?.kind == .colour || (self as? WrapperNode)?.content.startsWithColour == true
  }
}

/// Takes only the lines that its content needs.
private final class UngrowingNode: WrapperNode {
  override func grows(_ axis: Axis) -> Bool { axis == .horizontal && content.grows(axis) }

  override func size(fitting offer: Size) -> Size {
    content.size(fitting: Size(width: offer.width, height: Self.unbounded))
  }
}
