import PlainFormats
import Terminal

/// Draws the rows of a list that are in view, and moves through them.
final class ListNode: Control {
  private final class Row {
    let node: Node
    let height: Int
    let controls: [Control]
    /// The row's cells from the last frame, cached because moving the selection changes only two rows.
    var line: [Cell]?

    init(_ node: Node, height: Int, controls: [Control]) {
      self.node = node
      self.height = height
      self.controls = controls
    }
  }

  let rows: ListRows
  let chooser: ListChooser?
  let ticks: ListTicks?
  let menu: SelectionMenu?
  private let scrolls: Bool
  private let tableKeys: () -> [KeyBinding]
  let followsEnd: Bool
  let isBelowField: Bool
  let currentID: ((String) -> String?)?
  private(set) var selection: Int?
  /// The index of the focused control among those of the selected row.
  private(set) var stop: Int = 0
  private var measured: [Int: Row] = [:]
  private var visible: Range<Int> = 0..<0

  init(_ rows: ListRows, chooser: ListChooser?, ticks: ListTicks?, context: Context) {
    self.rows = rows
    self.ticks = ticks
    menu = context.environment[.selectionMenu]
    tableKeys = context.environment[.tableKeys]
    followsEnd = context.environment[.followsEnd]
    self.chooser = chooser
    scrolls = !context.environment[.isScrollDisabled]
    isBelowField = context.screen.hasField
    currentID = context.environment[.currentRowID]
    super.init(.list, at: context.site(for: .list))
    if chooser != nil { rows.findPassages(in: Size(width: context.width, height: context.graph.size.height)) }
    if context.screen.isRunning { chooser?.reconcile(with: self, in: context) }
    ticks?.prune(rows)
    if let id = context.environment[.linkedRow], let near = rememberedSelection().index {
      _ = rows.node(at: find(id, near: near) ?? near, width: rowWidth(in: context.width))
    }
    if let request = context.environment[.scrollRequest], let index = rows.index(for: request) {
      context.graph.later { [self] in
        let top: Int = request.top(showing: index..<index + 1, height: frame.height, now: visible.lowerBound)
        if let chooser { chooser.scrolledTop = max(top, 0) } else { select(index, top: max(top, 0)) }
        context.graph.invalidate()
      }
    }
  }

  /// The columns before a row, for the selection marker and any checkbox.
  var indent: Int { Canvas.gutter + (ticks == nil ? 0 : ListTicks.width) }

  func rowWidth(in width: Int) -> Int { width - indent - 1 }

  /// The offset of the selected row's element in the list's data.
  var selectedElement: Int? { selection.flatMap(rows.element) }

  override var inView: [Control] {
    let inner: [Control] = visible.flatMap { row($0).controls }.flatMap(\.inView)
    return inner.isEmpty && !isEmpty ? [self] : inner
  }

  override var isEmpty: Bool { rows.count == 0 }
  override var isFocusable: Bool { super.isFocusable && (!isEmpty || isBelowField) }
  override var canMove: Bool { rows.count > 1 || stops.count > 1 || selection.map(overflow) ?? 0 > 0 }
  override var target: Control { isTargetInSight ? selectedControl ?? self : self }
  override var stops: [Control] { selection.flatMap { measured[$0]?.controls } ?? [] }
  override var holdsOnlyText: Bool { rows.holdsOnlyText }
  /// False once scrolling has left the selection behind, so that no key acts on a row that cannot be seen.
  private var isTargetInSight: Bool { chooser?.scrolledTop == nil || selection.map(visible.contains) == true }
  private var selectedControl: Control? { stops.prefix(stop + 1).last }

  /// The action for Enter, which first writes the row to the `selection` binding if there is one.
  override var action: (() -> Void)? {
    guard let selection, isTargetInSight, selectedControl?.kind != .field,
      chooser != nil || ticks != nil || menu != nil
    else { return nil }
    let open: (() -> Void)? = selectedControl?.action ?? rowAction(at: selection)
    guard let chooser else { return selectedControl == nil ? open : nil }
    return { [self] in if chooser.choose(row: selection, of: rows) { open?() } }
  }

  override var holderBindings: [KeyBinding] { (isTargetInSight ? rowBindings : []) + tableKeys() }

  override func grows(_ axis: Axis) -> Bool { true }

  override func size(fitting offer: Size) -> Size {
    offer.height < Self.unbounded ? offer : Size(width: offer.width, height: rows.count)
  }

  override func move(_ motion: Motion) -> Bool {
    guard let selection else { return false }
    chooser?.scrolledTop = nil
    let page: Int = overflow(of: selection) > 0 ? max(frame.height - 1, 1) : max(visible.count, 1)
    switch motion {
    case .up: return read(by: -1) || select(rows.selectable(from: selection - 1, step: -1))
    case .down: return read(by: 1) || select(rows.selectable(from: selection + 1, step: 1))
    case .pageUp: return scroll(by: -page)
    case .pageDown: return scroll(by: page)
    case .halfPageUp: return scroll(by: -max(page / 2, 1))
    case .halfPageDown: return scroll(by: max(page / 2, 1))
    case .start:
      defer { linesRead = 0 }
      return select(rows.nearestSelectable(to: 0))
    case .end:
      let last: Int? = rows.nearestSelectable(to: rows.count, step: -1)
      defer { linesRead = last.map(overflow) ?? 0 }
      return select(last)
    }
  }

  override func tab(by step: Int) -> Bool {
    guard stops.indices.contains(stop + step) else { return false }
    state.stop = stops.choice(at: stop + step)
    return true
  }

  override func avoidText() -> Bool {
    if super.avoidText() { return true }
    let others: [Int] = visible.filter { row($0).controls.first.map { $0.kind != .field } == true }
    return select(others.first { $0 > selection ?? 0 } ?? others.last)
  }

  override func reveal(_ control: Control) -> Bool {
    for index in rows.builtRows {
      guard let stop = row(index).controls.firstIndex(where: { $0 === control }) else { continue }
      takeFocus()
      focus(row: index, stop: stop)
      return true
    }
    return super.reveal(control)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    frame = rect
    rows.findPassages(in: Size(width: rowWidth(in: rect.width), height: rect.height))
    selectedControl?.isFocused = false
    let (found, isStandIn, wantedTop) = rememberedSelection()
    let selected: Int = found ?? 0
    selection = found
    guard rows.count > 0 else { return }
    // Build the selected row even if the window is too small to show it, so that Enter works.
    let state: ListState = state
    stop = row(selected).controls.index(of: isFollowingField ? ControlChoice() : state.stop)
    for (index, control) in stops.enumerated() {
      control.focusInHolder = { [weak self] in self?.focus(row: selected, stop: index) }
    }
    selectedControl?.isFocused = isFocused
    let needsSaving: Bool =
      selected != state.row || state.elementID == nil || stops.count > 1
      || state.elementID != rows.id(at: selected)
    if !isStandIn, needsSaving { canvas.findings.append { self.follow(selected, top: wantedTop) } }
    guard rect.height > 0 else { return }
    var y: Int = rect.y - min(linesRead, overflow(of: selected))
    let top: Int =
      chooser?.scrolledTop.map { min($0, highestRow(above: rows.count - 1, limit: 0)) }
      ?? firstVisibleRow(showing: selected, wanted: wantedTop)
    visible = top..<top
    canvas.clipped(to: rect) {
      while visible.upperBound < rows.count, y < rect.maxY {
        y += drawRow(visible.upperBound, at: y, on: canvas)
        visible = top..<visible.upperBound + 1
      }
    }
    screen.showsAllRows = screen.showsAllRows != false && visible.count == rows.count
    if takesInput { canvas.onClick(in: rect.inset(bottom: max(rect.maxY - y, 0)), clickRow) }
    if takesInput, scrolls { canvas.onWheel(in: rect, turnWheel) }
    if visible.count < rows.count || y > rect.maxY, isFocused || isDrivenByField || canvas.position == nil {
      canvas.position = "\((selected + 1).grouped)/\(rows.count.grouped)"
    }
    if let count = ticks?.count, count > 0 {
      canvas.position = "\(count.grouped) ticked" + (canvas.position.map { " · " + $0 } ?? "")
    }
  }

  private func drawRow(_ index: Int, at y: Int, on canvas: Canvas) -> Int {
    let row: Row = row(index)
    let area = Rect(x: frame.x, y: y, width: frame.width, height: row.height)
    let isPlain: Bool =
      index != selection && row.controls.count <= 1 && row.controls.first?.kind ?? .button == .button
    canvas.draw(line: area, keepingIn: &row.line, if: isPlain) {
      row.node.draw(in: area.inset(left: indent, right: 1), on: canvas)
      ticks?.drawBox(for: rows.tags(at: index), at: Point(x: area.x + Canvas.gutter, y: y), on: canvas)
    }
    if index == selection {
      let shown: Rect = area.intersection(frame)
      // Highlight only the first visible line of a row taller than the list, to keep its text readable.
      var whole: Rect = overflow(of: index) > 0 ? shown.inset(bottom: shown.height - 1) : area
      if let editor = selectedControl as? EditorNode {
        whole = Rect(x: area.x, y: area.y, width: editor.frame.x - area.x, height: 1)
      }
      let highlight: Rect? = row.controls.count > 1 ? selectedControl?.frame : whole
      canvas.select(shown, highlighting: takesInput && (isFocused || isDrivenByField) ? highlight : nil)
    }
    return row.height
  }

  /// Moves the marker with the rows, unless it stands for the app's `selection`.
  private func turnWheel(by lines: Int) {
    guard let chooser else {
      _ = scroll(by: lines)
      return
    }
    chooser.scrolledTop = max(visible.lowerBound + lines, 0)
  }

  private func clickRow(at point: Point) {
    var bottom: Int = frame.y
    let clicked: Int? = visible.first { index in
      bottom += row(index).height
      return point.y < bottom
    }
    guard let index = clicked, rows.selectable(from: index, step: 1) == index else { return }
    let stop: Int = row(index).controls.lastIndex { $0.frame.contains(point) } ?? 0
    focus(row: index, stop: stop)
    if let ticks, point.x < frame.x + indent { return ticks.toggle(rows.tags(at: index)) }
    guard let control = row(index).controls.dropFirst(stop).first else {
      return rowAction(at: index)?() ?? ()
    }
    control.click(at: point)
  }

  private func focus(row index: Int, stop: Int) {
    if !isDrivenByField { takeFocus() }
    select(index)
    state.stop = row(index).controls.choice(at: stop)
  }

  private func row(_ index: Int) -> Row {
    if let row = measured[index] { return row }
    let offer = Size(width: rowWidth(in: frame.width), height: Self.unbounded)
    let node: Node = rows.node(at: index, width: offer.width)
    let row = Row(node, height: max(node.size(fitting: offer).height, 1), controls: node.controls)
    measured[index] = row
    return row
  }

  @discardableResult
  private func select(_ index: Int?, top: Int? = nil) -> Bool {
    guard let index else { return false }
    screen.followsFirstRow = false
    chooser?.scrolledTop = nil
    if let selection, index != selection { linesRead = index < selection ? overflow(of: index) : 0 }
    if followsEnd { scrollState.hasLeftEnd = rows.selectable(from: index + 1, step: 1) != nil }
    follow(index, top: top ?? visible.lowerBound)
    chooser?.choose(row: index, of: rows)
    return index != selection
  }

  @discardableResult
  private func scroll(by count: Int) -> Bool {
    guard let selection, count != 0, !read(by: count) else { return selection != nil }
    let top: Int = max(min(visible.lowerBound + count, rows.count - visible.count), 0)
    let passed: StrideTo<Int> = stride(
      from: selection + count.signum(), to: selection + count, by: count.signum())
    let tall: Int? = passed.first {
      (measured[$0] != nil || rows.passages.contains($0)) && overflow(of: $0) > 0
    }
    return select(tall ?? rows.nearestSelectable(to: selection + count, step: count.signum()), top: top)
  }

  /// How many of a row's lines do not fit in the list.
  private func overflow(of index: Int) -> Int {
    frame.height > 0 ? max(row(index).height - frame.height, 0) : 0
  }

  /// Scrolls within a selected row that is taller than the list, and returns whether it moved.
  private func read(by lines: Int) -> Bool {
    guard let most = selection.map(overflow), most > 0 else { return false }
    let old: Int = min(linesRead, most)
    linesRead = max(min(old + lines, most), 0)
    return linesRead != old
  }

  /// Returns the top row that shows the selection with the least scrolling.
  ///
  /// On the first or last selectable row, it also shows the unselectable rows beyond it.
  private func firstVisibleRow(showing selected: Int, wanted: Int) -> Int {
    let isFirst: Bool = rows.selectable(from: selected - 1, step: -1) == nil
    let isLast: Bool = rows.selectable(from: selected + 1, step: 1) == nil
    let limit: Int = isFirst ? 0 : min(wanted, selected)
    let top: Int = min(highestRow(above: isLast ? rows.count - 1 : selected, limit: limit), selected)
    // After the window grew or the data shrank, fill the room below the last row.
    guard rows.count - top < frame.height else { return top }
    let used: Int = (top..<rows.count).reduce(0) { $0 + row($1).height }
    return used < frame.height ? highestRow(above: rows.count - 1, limit: 0) : top
  }

  /// The first row, no earlier than `limit`, that fits on screen together with `last`.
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
