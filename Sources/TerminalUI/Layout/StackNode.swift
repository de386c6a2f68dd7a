import Terminal

/// Lays nodes out in a row or a column.
final class StackNode: Node {
  private let nodes: [Node]
  private let axis: Axis
  private var spacing: Int
  /// The alignment perpendicular to `axis`.
  private let alignment: HorizontalAlignment
  /// The last layout, cached because a node is usually measured and then drawn at the same size.
  private var lastLayout: (offer: Size, sizes: [Size])?

  init(_ nodes: [Node], along axis: Axis, spacing: Int? = nil, alignment: HorizontalAlignment = .leading) {
    self.nodes = nodes
    self.axis = axis
    self.spacing = max(spacing ?? (axis == .horizontal ? 1 : 0), 0)
    self.alignment = alignment
  }

  override var children: [Node] { nodes }

  override func grows(_ axis: Axis) -> Bool { nodes.contains { $0.grows(axis) } }

  override func size(fitting offer: Size) -> Size {
    extent(of: sizes(fitting: offer))
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let measured: [Size]? = lastLayout.flatMap { extent(of: $0.sizes) == rect.size ? $0.sizes : nil }
    let sizes: [Size] = measured ?? sizes(fitting: rect.size)
    let tallest: Int = alignment == .leading ? 0 : extent(of: sizes).height
    var offset: Int = 0
    for (node, size) in zip(nodes, sizes) {
      let x: Int = axis == .horizontal ? offset : alignment.offset(of: size.width, in: rect.width)
      let y: Int = axis == .horizontal ? alignment.offset(of: size.height, in: tallest) : offset
      node.draw(in: Rect(x: rect.x + x, y: rect.y + y, width: size.width, height: size.height), on: canvas)
      offset += size.length(axis) + spacing
    }
  }

  override func tighten() {
    if axis == .vertical { spacing = 0 }
    lastLayout = nil
    super.tighten()
  }

  private var gaps: Int { spacing * max(nodes.count - 1, 0) }

  private func extent(of sizes: [Size]) -> Size {
    Size(
      along: axis, sizes.reduce(gaps) { $0 + $1.length(axis) },
      across: sizes.reduce(0) { max($0, $1.breadth(axis)) })
  }

  private func sizes(fitting offer: Size) -> [Size] {
    if let lastLayout, lastLayout.offer == offer { return lastLayout.sizes }
    var sizes: [Size] = []
    var growers: [Int] = []
    var room: Int = offer.length(axis) - gaps
    sizes.reserveCapacity(nodes.count)
    for node in nodes {
      let grows: Bool = offer.length(axis) < Self.unbounded && node.grows(axis)
      if grows { growers.append(sizes.count) }
      sizes.append(grows ? Size(width: 0, height: 0) : node.size(fitting: offer))
      room -= sizes[sizes.count - 1].length(axis)
    }
    // Shrink the gaps only if they take over a third of the width, so that rows of columns stay aligned.
    if axis == .horizontal, room < 0, gaps > offer.width / 3, spacing > 1 {
      room += gaps - (nodes.count - 1)
      spacing = 1
    }
    if room < 0, axis == .horizontal { narrow(&sizes, toFit: offer) }
    for (served, index) in growers.enumerated() {
      var share: Int = max(room, 0) / (growers.count - served)
      // Give a list at least one line, or the user could not see that it has the focus.
      if share == 0, axis == .vertical, nodes[index].needsALine { share = 1 }
      sizes[index] = nodes[index].size(fitting: Size(along: axis, share, across: offer.breadth(axis)))
      room -= sizes[index].length(axis)
    }
    lastLayout = (offer, sizes)
    return sizes
  }

  /// Fits a row to its width by serving rigid nodes and then narrow ones first, so that the widest shrink.
  private func narrow(_ sizes: inout [Size], toFit offer: Size) {
    var room: Int = offer.width - gaps
    let claims: [Int] = sizes.indices.map { nodes[$0].isRigid ? 0 : sizes[$0].width }
    for (served, index) in sizes.indices.sorted(by: { claims[$0] < claims[$1] }).enumerated() {
      let share: Int = max(room, 0) / (nodes[index].isRigid ? 1 : sizes.count - served)
      if sizes[index].width > share {
        sizes[index] = nodes[index].size(fitting: Size(width: share, height: offer.height))
      }
      room -= sizes[index].width
    }
  }
}
