import Terminal

/// A list with a preview of its selection beside it.
final class PreviewNode: Node {
  /// The content's width in a window of 120 columns.
  static let minimumWidth: Int = 120 - 2 * Canvas.margin

  private let list: ListNode
  /// The list with its header.
  private let table: Node
  private let preview: (Int) -> Node

  init(_ list: ListNode, in table: Node, preview: @escaping (Int) -> Node) {
    self.list = list
    self.table = table
    self.preview = preview
  }

  static func listWidth(in width: Int) -> Int { width - width / 3 - 1 }

  override var children: [Node] { [table] }

  override func grows(_ axis: Axis) -> Bool { true }

  override func size(fitting offer: Size) -> Size { table.size(fitting: offer) }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let side: Rect = rect.inset(left: Self.listWidth(in: rect.width) + 1)
    table.draw(in: rect.inset(right: side.width + 1), on: canvas)
    guard let element = list.selectedElement else { return }
    canvas.clipped(to: side) {
      canvas.fill(side.inset(right: side.width - 1), with: Cell("│", Canvas.faint))
      preview(element).draw(in: side.inset(left: 2), on: canvas)
    }
  }
}
