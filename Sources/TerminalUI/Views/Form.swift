import Terminal

/// Fields, toggles, pickers and buttons, one to a row, with their labels in a column at the left.
public struct Form: View, PrimitiveView {
  /// The rows.
  public let body: AnyView

  /// Creates a form.
  public init(@ViewBuilder content: () -> some View) {
    body = List(content: content).adjusting { $0.environment[.formColumns] = SharedColumns(widest: 24) }
  }
}

/// The widths of columns that several rows line up in.
@MainActor
final class SharedColumns {
  private let widest: Int
  private var widths: [Int: Int] = [:]

  init(widest: Int) {
    self.widest = widest
  }

  /// Pads `content` to the width of the widest cell in its column, plus one blank column.
  func cell(_ content: Node, in column: Int, context: Context) -> Node {
    let width: Int = content.size(fitting: Size(width: context.width, height: Node.unbounded)).width
    // A lazy row must not widen the column: it is built during drawing, after the rows above were drawn.
    if context.rowID == nil, width <= widest { widths[column] = max(widths[column] ?? 0, width) }
    return SharedCellNode(content) { [self] in widths[column] ?? 0 }
  }
}

private final class SharedCellNode: WrapperNode {
  private let columnWidth: () -> Int

  init(_ content: Node, columnWidth: @escaping () -> Int) {
    self.columnWidth = columnWidth
    super.init(content)
  }

  override func grows(_ axis: Axis) -> Bool { false }

  override func size(fitting offer: Size) -> Size {
    // The rest of the row needs room too.
    let room: Int = offer.width * 2 / 3
    let size: Size = content.size(fitting: Size(width: room, height: Self.unbounded))
    return Size(width: min(max(size.width, columnWidth()), room) + 1, height: size.height)
  }
}

extension Context {
  /// A control's label, which in a form lines up with the others.
  func formLabel(_ label: some View) -> Node {
    guard !environment[.hidesLabels] else { return Node() }
    let node: Node = self.node(of: label, along: .horizontal)
    guard !node.words.isEmpty else { return node }
    return environment[.formColumns]?.cell(node, in: 0, context: self) ?? node
  }
}

extension View {
  /// Makes the rows inside that have `gridCells()` line up.
  package func sharingGridColumns() -> some View {
    adjusting { $0.environment[.gridColumns] = SharedColumns(widest: .max) }
  }

  /// Puts each of these views in the next column of the grid around them.
  package func gridCells() -> some View {
    AnyView { context, nodes in
      for (column, cell) in context.nodes(of: self).enumerated() {
        nodes.append(context.environment[.gridColumns]?.cell(cell, in: column, context: context) ?? cell)
      }
    }
  }
}

extension LibraryKey<SharedColumns?> {
  static let formColumns: LibraryKey = LibraryKey(nil, reach: .screen)
  fileprivate static let gridColumns: LibraryKey = LibraryKey(nil, reach: .screen)
}
