import Terminal

/// The cells of the frame being drawn, and the areas in it that handle clicks and the wheel.
@MainActor
final class Canvas {
  static let accent: Style = Style(.cyan)
  static let faint: Style = Style(.standard, .dim)
  /// The columns that a selection mark takes.
  static let gutter: Int = 2
  /// The blank columns at each side of the window.
  nonisolated static let margin: Int = 1

  var buffer: CellBuffer
  /// Where the user is in the content, such as `14/180`, when it does not all fit.
  var position: String?
  /// What `.help` says of the focused control.
  var tip: String?
  /// State updates to run after drawing, which must not change any state itself.
  var findings: [() -> Void] = []
  /// The furthest column that any write has reached since this was last reset, ignoring clipping.
  var rightmost: Int = 0
  private(set) var clip: Rect
  private var clickTargets: [(area: Rect, action: (Point) -> Void)] = []
  private var wheelTargets: [(area: Rect, action: (Int) -> Void)] = []

  init(size: Size) {
    buffer = CellBuffer(size: size)
    clip = buffer.bounds
  }

  /// Dims everything drawn so far and removes its cursor and mouse targets, before a modal is drawn on top.
  func recede() {
    buffer.flatten(to: Self.faint)
    (buffer.cursor, buffer.focus) = (nil, nil)
    position = nil
    tip = nil
    clickTargets = []
    wheelTargets = []
  }

  /// Blanks an area and draws a border around it, with a title in the top line.
  func drawBox(_ rect: Rect, title: String?) {
    fill(rect.inset(left: -1, right: -1), with: .blank)
    fill(rect, with: Cell("│", Self.accent))
    fill(rect.inset(top: 1, left: 1, bottom: 1, right: 1), with: .blank)
    let line = String(repeating: "─", count: max(rect.width - 2, 0))
    write([Cell]("┌\(line)┐", Self.accent)[...], x: rect.x, y: rect.y)
    write([Cell]("└\(line)┘", Self.accent)[...], x: rect.x, y: rect.maxY - 1)
    guard let title else { return }
    let label: ArraySlice<Cell> = [Cell](title, Style(.standard, .bold))[...].truncated(to: rect.width - 6)
    write([.blank] + label + [.blank], x: rect.x + 2, y: rect.y)
  }

  func write(_ cells: ArraySlice<Cell>, x: Int, y: Int) {
    rightmost = max(rightmost, x + cells.count)
    buffer.write(cells, at: Point(x: x, y: y), clip: clip)
  }

  func fill(_ rect: Rect, with cell: Cell) {
    let area: Rect = rect.intersection(clip)
    let line: ArraySlice<Cell> = ArraySlice(repeating: cell, count: area.width)
    for y in area.y..<area.maxY { write(line, x: area.x, y: y) }
  }

  /// Draws one line, caching its cells in `kept` so that later frames can paste them.
  ///
  /// The cache is used only if `isSteady` is true and the line is wholly visible.
  func draw(line: Rect, keepingIn kept: inout [Cell]?, if isSteady: Bool, _ draw: () -> Void) {
    guard isSteady, line.height == 1, line.intersection(clip) == line else { return draw() }
    if let kept, kept.count == line.width { return buffer.paste(kept, at: Point(x: line.x, y: line.y)) }
    draw()
    kept = Array(buffer.row(line.y).dropFirst(line.x).prefix(line.width))
  }

  func clipped(to rect: Rect, _ draw: () -> Void) {
    let outer: Rect = exchange(&clip, with: rect.intersection(clip))
    draw()
    clip = outer
  }

  /// Marks a row as selected, and highlights the part that Enter would act on.
  func select(_ rect: Rect, highlighting active: Rect?) {
    // Put the marker on the first line that has text, because a padded row starts with a blank line.
    let area: Rect = rect.intersection(clip).intersection(buffer.bounds)
    let firstText: Int? = (area.y..<area.maxY).first { y in
      buffer.row(y).dropFirst(area.x).prefix(area.width).contains { $0.scalar != " " }
    }
    write([Cell("▸", Self.faint)], x: rect.x, y: firstText ?? rect.y)
    guard let active else { return }
    if area.height > 0 {
      buffer.focus = Point(x: max(active.x, area.x), y: max(firstText ?? area.y, active.y))
    }
    buffer.restyle(active.intersection(clip)) { style in
      // A fill may mark what is chosen, so it stays as an underline.
      let mark: Style.Traits = style.fill == .standard ? [.reverse] : [.reverse, .underline]
      style = Style(Self.accent.hue, style.traits.subtracting(.dim).union(mark))
    }
  }

  func onClick(in rect: Rect, _ action: @escaping (Point) -> Void) {
    clickTargets.append((rect.intersection(clip), action))
  }

  func onWheel(in rect: Rect, _ action: @escaping (Int) -> Void) {
    wheelTargets.append((rect.intersection(clip), action))
  }

  func click(at point: Point) {
    clickTargets.last { $0.area.contains(point) }?.action(point)
  }

  /// Scrolls the view under the pointer, or else the last scrollable view that was drawn.
  func turnWheel(by notches: Int, at point: Point) {
    (wheelTargets.last { $0.area.contains(point) } ?? wheelTargets.last)?.action(notches * 3)
  }
}
