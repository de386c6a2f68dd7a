import Terminal

/// A long run of text rows in a scroll view, of which only the visible ones are built.
///
/// Each row counts as one line of scrolling, however many lines it takes on screen.
final class LongRunNode: Node {
  /// Up to this many rows are all built, and scroll line by line.
  static let threshold: Int = 1000
  /// The number of leading rows checked for controls, which rule out lazy building as they need the focus.
  private static let sampleSize: Int = 20

  /// Returns a row's words.
  lazy var text: (Int) -> String = { [rows] in rows.inspect($0, \.plainText) }
  /// The line of the canvas that it was last drawn from.
  private(set) var top: Int = 0
  let rows: DeferredRows
  private let viewport: Int
  private var built: [Int: Node] = [:]
  private var lastSize: Size?

  init?(_ rows: DeferredRows, in context: Context) {
    guard (0..<Self.sampleSize).allSatisfy({ rows.inspect($0, \.controls.isEmpty) }) else { return nil }
    self.rows = rows
    viewport = context.graph.size.height
  }

  /// Counts one line for each row, but the last screenful at its real height, so that the end can be reached.
  override func size(fitting offer: Size) -> Size {
    if let lastSize, lastSize.width == offer.width { return lastSize }
    var index: Int = rows.count
    var lines: Int = 0
    while index > 0, lines < viewport {
      index -= 1
      lines += rows.inspect(index) { height(of: $0, width: offer.width) }
    }
    let size = Size(width: offer.width, height: index + lines)
    lastSize = size
    return size
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    top = rect.y
    let visible: Rect = rect.intersection(canvas.clip)
    var index: Int = min(visible.y - rect.y, rows.count - 1)
    var y: Int = visible.y
    while index < rows.count, y < visible.maxY {
      let row: Node = built[index] ?? rows.build(index, rect.width)
      let area = Rect(x: rect.x, y: y, width: rect.width, height: height(of: row, width: rect.width))
      built[index] = row
      canvas.clipped(to: visible) { row.draw(in: area, on: canvas) }
      index += 1
      y = area.maxY
    }
  }

  private func height(of row: Node, width: Int) -> Int {
    max(row.size(fitting: Size(width: width, height: Self.unbounded)).height, 1)
  }
}
