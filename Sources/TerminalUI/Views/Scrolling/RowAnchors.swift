import Terminal

/// Keeps the rows that a scroll view shows in place, while others come and go above them.
final class RowAnchors: ViewNode {
  /// Some rows of a `ForEach`, each one line below the last, and the line of the first when it was last drawn.
  private typealias Run = (y: Int, count: Int, id: (Int) -> String)

  /// The first row in view in the last frame, how far below the view's top it was, and that top.
  private var anchor: (id: String, below: Int, top: Int)?
  private var runs: [Run] = []

  func marking(_ row: Node, as id: String) -> Node {
    MarkNode(row) { [self] in runs.append(($0, 1, { _ in id })) }
  }

  func marking(_ run: Node, of rows: DeferredRows) -> Node {
    MarkNode(run) { [self] in runs.append(($0, rows.count, { savedName(of: rows.id($0)) })) }
  }

  /// Returns the top line that shows the same rows as the last frame, unless the user has scrolled since.
  ///
  /// - Parameter layOut: Draws the content out of sight, with its first line at 0.
  func top(inPlaceOf top: Int, layOut: () -> Void) -> Int {
    guard let anchor, anchor.top == top, top > 0 else { return top }
    runs = []
    layOut()
    for run in runs {
      // Rows seldom move far, and mostly up.
      let near: Int = max(min(top + anchor.below - run.y, run.count - 1), 0)
      let order: [any Sequence<Int>] = [(0...near).reversed(), near..<run.count]
      for offsets in order {
        if let offset = offsets.first(where: { run.id($0) == anchor.id }) {
          return max(run.y + offset - anchor.below, 0)
        }
      }
    }
    return top
  }

  /// Draws the content, and notes the first row at or below line `y` of the window.
  func remember(top: Int, at y: Int, draw: () -> Void) {
    runs = []
    draw()
    anchor = runs.first { $0.y + $0.count > y }.map { ($0.id(max(y - $0.y, 0)), max($0.y - y, 0), top) }
    runs = []
  }
}

private final class MarkNode: WrapperNode {
  private let report: (_ y: Int) -> Void

  init(_ content: Node, report: @escaping (_ y: Int) -> Void) {
    self.report = report
    super.init(content)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    report(rect.y)
    content.draw(in: rect, on: canvas)
  }
}

extension LibraryKey<RowAnchors?> {
  static let rowAnchors: LibraryKey = LibraryKey(nil, reach: .screen)
}
