import Terminal

/// What surrounds every screen: breadcrumbs above it, and notices and key hints below.
@MainActor
struct Chrome {
  /// The number of lines taken by the breadcrumbs, the hints and their two horizontal rules.
  static let height: Int = 4

  /// The room left for the screen.
  let content: Rect
  /// The area for the router pane, to the right of `content`.
  let side: Rect
  private let canvas: Canvas
  private let inner: Rect
  private let statusLines: [ArraySlice<Cell>]

  /// Lays out the window, giving a persistent `status` its own lines so that it never hides a row.
  init(on canvas: Canvas, header: Node?, status: Notices.Notice?, sideWidth: Int) {
    let whole: Rect = canvas.buffer.bounds.inset(left: Canvas.margin, right: Canvas.margin)
    let inner: Rect = whole.inset(top: header == nil ? 0 : 1)
    header?.draw(in: whole.inset(bottom: whole.height - 1), on: canvas)
    self.canvas = canvas
    self.inner = inner
    statusLines =
      status.map {
        [Cell]($0.text, $0.isProblem ? Style(.red, .bold) : Style(.yellow))[...].wrapped(
          to: inner.width, limit: inner.height / 5)
      }
      ?? []
    let middle: Rect = inner.inset(top: 2, bottom: 2 + statusLines.count)
    content = middle.inset(right: sideWidth)
    side = middle.inset(left: content.width)
  }

  func draw(trail: Trail, heading: String?) {
    trail.draw(in: inner, on: canvas)
    drawRule(
      y: inner.y + 1,
      label: Array([Cell](heading ?? "", Style(.standard, .bold))[...].firstLine(width: inner.width - 4)))
  }

  /// - Parameter words: The app's status, which shows while there is no notice.
  func draw(hints: HintLine, for keys: KeyMap, notices: [Notices.Notice], words: String) {
    guard inner.height > 3 else { return }
    let ruleY: Int = inner.maxY - 2
    let position: [Cell] = canvas.position.map { [Cell](" \($0) ", Canvas.faint) } ?? []
    let texts: [[Cell]] = notices.map { [Cell]($0.text, Style($0.isProblem ? .yellow : .green, .bold)) }
    let fitsRule: Bool = texts.count == 1 && texts[0].count + position.count + 4 <= inner.width
    drawRule(
      y: ruleY,
      label: fitsRule
        ? texts[0] : Array([Cell](words)[...].firstLine(width: inner.width - position.count - 4)))
    canvas.write(position[...], x: inner.maxX - position.count, y: ruleY)
    // Notices too long for the rule are drawn over the content, so that it does not shift when they clear.
    // They leave the content's first line visible.
    let lines: [ArraySlice<Cell>] = fitsRule ? [] : texts.flatMap { $0[...].wrapped(to: inner.width) }
    let block: [ArraySlice<Cell>] = lines.prefix(max(content.height - 1, 1)) + statusLines
    if !lines.isEmpty, lines.count < content.height - 1 { drawRule(y: ruleY - block.count - 1, label: []) }
    for (index, line) in block.enumerated() {
      let y: Int = ruleY - block.count + index
      canvas.fill(Rect(x: inner.x, y: y, width: inner.width, height: 1), with: .blank)
      canvas.write(line, x: inner.x, y: y)
    }
    hints.draw(at: Point(x: inner.x, y: inner.maxY - 1), on: canvas, keys: keys)
  }

  private func drawRule(y: Int, label: [Cell]) {
    canvas.fill(Rect(y: y, width: canvas.buffer.size.width, height: 1), with: Cell("─", Canvas.faint))
    if !label.isEmpty { canvas.write([.blank] + label + [.blank], x: inner.x + 1, y: y) }
  }
}
