import Terminal

/// A great many rows of text in a scroll view, of which only those in view are built.
///
/// Each row counts as one line of the scroll, however many it takes on screen.
final class LongRunNode: Node {
  /// Fewer rows than this are all built, and scroll line by line.
  static let threshold: Int = 1000
  /// How many rows are looked at for controls, which have to be built to be reached.
  private static let sampleSize: Int = 20

  private let rows: DeferredRows
  private let viewport: Int
  private var built: [Int: Node] = [:]
  private var lastSize: Size?

  init?(_ rows: DeferredRows, in context: Context) {
    guard (0..<Self.sampleSize).allSatisfy({ rows.inspect($0, \.controls.isEmpty) }) else { return nil }
    self.rows = rows
    viewport = context.graph.size.height
  }

  /// The extra lines of the last rows count too, so that the end comes into view.
  override func size(fitting offer: Size) -> Size {
    if let lastSize, lastSize.width == offer.width { return lastSize }
    var (index, lines): (Int, Int) = (rows.count, 0)
    while index > 0, lines < viewport {
      index -= 1
      lines += rows.inspect(index) { height(of: $0, width: offer.width) }
    }
    let size = Size(width: offer.width, height: index + lines)
    lastSize = size
    return size
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let visible: Rect = rect.intersection(canvas.clip)
    var (index, y): (Int, Int) = (min(visible.y - rect.y, rows.count - 1), visible.y)
    while index < rows.count, y < visible.maxY {
      let row: Node = built[index] ?? rows.build(index, rect.width)
      let area = Rect(x: rect.x, y: y, width: rect.width, height: height(of: row, width: rect.width))
      built[index] = row
      canvas.clipped(to: visible) { row.draw(in: area, on: canvas) }
      (index, y) = (index + 1, area.maxY)
    }
  }

  private func height(of row: Node, width: Int) -> Int {
    max(row.size(fitting: Size(width: width, height: Self.unbounded)).height, 1)
  }
}
