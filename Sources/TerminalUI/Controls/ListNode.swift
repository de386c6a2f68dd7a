import Terminal

/// Keeps a list's selection and scroll position, and draws the rows in view.
final class ListNode: Control {
  private typealias Row = (node: Node, height: Int, controls: [Control])

  /// Whether keys reach the list through a focused text field above it.
  var isDrivenByField: Bool = false
  private(set) var selection: Int?
  private let rows: ListRows
  private let isBelowField: Bool
  /// Which of the selected row's controls has the keys.
  private var stop: Int = 0
  private var built: [Int: Row] = [:]
  private var visible: Range<Int> = 0..<0

  init(_ rows: ListRows, context: Context) {
    self.rows = rows
    isBelowField = context.page.hasField
    super.init(.list, context: context)
  }

  override var controls: [Control] { rows.count > 0 ? [self] : [] }
  override var canMove: Bool { rows.count > 1 || stops.count > 1 }
  override var target: Control { selectedControl ?? self }

  private var stops: [Control] { selection.flatMap { built[$0]?.controls } ?? [] }
  private var selectedControl: Control? { stops.prefix(stop + 1).last }

  override func grows(_ axis: Axis) -> Bool { true }

  override func size(fitting offer: Size) -> Size {
    offer.height < Self.unbounded ? offer : Size(width: offer.width, height: rows.count)
  }

  override func move(_ motion: Motion) -> Bool {
    guard let selection else { return false }
    let page: Int = max(visible.count, 1)
    switch motion {
    case .up: return select(rows.selectable(from: selection - 1, step: -1))
    case .down: return select(rows.selectable(from: selection + 1, step: 1))
    case .pageUp: return scroll(by: -page)
    case .pageDown: return scroll(by: page)
    case .start: return select(rows.nearestSelectable(to: 0))
    case .end: return select(rows.nearestSelectable(to: rows.count, step: -1))
    }
  }

  override func tab(by step: Int) -> Bool {
    guard stops.indices.contains(stop + step) else { return false }
    memory[number: "stop"] = stop + step
    return true
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    frame = rect
    selectedControl?.isFocused = false
    let (index, isStandIn): (Int?, Bool) = rememberedSelection()
    (selection, stop) = (index, memory[number: "stop"])
    let selected: Int = selection ?? 0
    guard rows.count > 0 else { return }
    // Built even in a window too small to show it, so that Enter works.
    _ = row(selected)
    selectedControl?.isFocused = isFocused
    guard rect.height > 0 else { return }
    var y: Int = rect.y
    let top: Int = firstVisibleRow(showing: selected)
    visible = top..<top
    canvas.clipped(to: rect) {
      while visible.upperBound < rows.count, y < rect.maxY {
        y += drawRow(visible.upperBound, at: y, on: canvas)
        visible = top..<visible.upperBound + 1
      }
    }
    if !isStandIn { memory[number: "top"] = top }
    canvas.onWheel(in: rect) { self.scroll(by: $0) }
    if visible.count < rows.count { canvas.position = "\((selected + 1).grouped)/\(rows.count.grouped)" }
  }

  private func drawRow(_ index: Int, at y: Int, on canvas: Canvas) -> Int {
    let row: Row = row(index)
    let area: Rect = Rect(x: frame.x, y: y, width: frame.width, height: row.height)
    row.node.draw(in: area.inset(left: Canvas.gutter, right: 1), on: canvas)
    canvas.onClick(in: area) { self.click(row: index, stop: 0) }
    for (stop, control) in row.controls.enumerated().dropFirst() {
      canvas.onClick(in: control.frame) { self.click(row: index, stop: stop) }
    }
    if index == selection {
      let highlight: Rect? = row.controls.count > 1 ? selectedControl?.frame : area
      canvas.select(area, highlighting: isFocused || isDrivenByField ? highlight : nil)
    }
    return row.height
  }

  private func click(row index: Int, stop: Int) {
    guard rows.selectable(from: index, step: 1) == index else { return }
    if !isDrivenByField { takeFocus() }
    select(index)
    memory[number: "stop"] = stop
    (row(index).controls.dropFirst(stop).first as? ButtonNode)?.action?()
  }

  private func row(_ index: Int) -> Row {
    if let row = built[index] { return row }
    let offer: Size = Size(width: frame.width - Canvas.gutter - 1, height: Self.unbounded)
    let node: Node = rows.node(at: index, width: offer.width)
    let row: Row = (node, max(node.size(fitting: offer).height, 1), node.controls)
    built[index] = row
    return row
  }

  /// Finds the remembered row by its id, or else by its number, and keeps it at its height on screen.
  ///
  /// When the rows around it are missing too, they may be loading, and another row only stands in.
  private func rememberedSelection() -> (index: Int?, isStandIn: Bool) {
    let memory: Memory = memory
    let isReset: Bool = screen.followsFirstRow && isBelowField
    let number: Int = isReset ? 0 : memory[number: "row"]
    let id: String? = isReset ? nil : memory["id"]
    let found: Int? = id.flatMap { rows.index(ofID: $0, near: min(number, rows.count - 1)) }
    guard let index = found ?? rows.nearestSelectable(to: number) else { return (nil, true) }
    if id != nil, found == nil, rows.id(at: number) == nil { return (index, true) }
    memory[number: "top"] += index - number
    remember(index)
    return (index, false)
  }

  private func remember(_ index: Int) {
    let memory: Memory = memory
    memory[number: "row"] = index
    memory["id"] = rows.id(at: index)
  }

  @discardableResult
  private func select(_ index: Int?) -> Bool {
    guard let index else { return false }
    screen.followsFirstRow = false
    remember(index)
    // The rows' controls share these, having no names of their own.
    if index != selection { (memory["stop"], screen.memory["field.cursor"]) = (nil, nil) }
    return index != selection
  }

  @discardableResult
  private func scroll(by count: Int) -> Bool {
    memory[number: "top"] = min(visible.lowerBound + count, rows.count - visible.count)
    return select(rows.nearestSelectable(to: (selection ?? 0) + count, step: count.signum()))
  }

  /// Scrolls as little as will show the selection, and any plain rows between it and an end.
  private func firstVisibleRow(showing selected: Int) -> Int {
    let isFirst: Bool = rows.selectable(from: selected - 1, step: -1) == nil
    let isLast: Bool = rows.selectable(from: selected + 1, step: 1) == nil
    let wanted: Int = isFirst ? 0 : min(memory[number: "top"], selected)
    let top: Int = min(highestRow(above: isLast ? rows.count - 1 : selected, limit: wanted), selected)
    // After the window grew or the data shrank, fill the room below the last row.
    guard rows.count - top < frame.height else { return top }
    let used: Int = (top..<rows.count).reduce(0) { $0 + row($1).height }
    return used < frame.height ? highestRow(above: rows.count - 1, limit: 0) : top
  }

  /// The highest row, no higher than `limit`, that fits on screen together with `last`.
  private func highestRow(above last: Int, limit: Int) -> Int {
    var top: Int = last
    var room: Int = frame.height - row(last).height
    while top > limit, room > 0, row(top - 1).height <= room {
      top -= 1
      room -= row(top).height
    }
    return top
  }
}
