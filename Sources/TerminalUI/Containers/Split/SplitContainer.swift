import Terminal

/// The node of a split view.
///
/// Each column is a stack, whose links open in the next.
final class SplitContainer: ViewNode, Container {
  let id: ViewID
  private let host: Screen
  /// The host's saved state, or a throwaway if the host is only being inspected.
  private let hostState: SavedScreen
  private var columns: [Navigator] = []
  /// The width that each column has asked for.
  private(set) var wishes: [Int?] = []
  private var isWide: Bool = false
  /// Which column has the keyboard, which is also the one that a narrow window shows.
  private var active: Int = 0
  /// Each column's list state in the last walk, and so from before the current key moved the selection.
  private var lastLists: [[ViewID: ListState]] = []
  /// Incremented by `reopen`, so that the later columns get new navigators from their saved copies.
  private var reopenings: Int = 0

  init(_ id: ViewID, in context: Context) {
    self.id = id
    host = context.screen
    hostState = context.saved
  }

  var front: Screen { columns[active].front }
  var children: [Screen] { isWide ? columns.map(\.front) : [front] }

  var trail: [TrailPart] {
    columns[...active].enumerated().flatMap { index, column in
      column.trail.map { part in
        TrailPart(count: part.count, title: part.title) { [self] crumb in
          guard index == active || columns[active].mayLeave() else { return }
          go(to: index)
          part.jump(crumb)
        }
      }
    }
  }

  var bindings: [KeyBinding] {
    let column: Navigator = columns[active]
    guard active > 0 else { return column.bindings }
    let back = KeyBinding(.back, front.declared.hidesBack ? nil : .essential) { [self, active] key in
      guard column.mayLeave() else { return }
      go(to: active - 1)
      front.arrival = .backOrForward
      if key == .escape { host.graph.undoEscape = { self.go(to: active) } }
    }
    let root = KeyBinding(.root) { [self] _ in if column.mayLeave() { go(to: 0) } }
    return column.bindings + [back, root]
  }

  /// Finds each column's stack, and restores it.
  func findColumns(_ count: Int, in context: Context) {
    if columns.isEmpty {
      wishes = Array(repeating: nil, count: count)
      active = max(min(hostState[\.panes][id]?.chosen.flatMap { Int($0) } ?? 0, count - 1), 0)
      let former: String = context.id(of: "split\(count)").text
      for index in 0..<count {
        hostState.update { $0.migrate(ViewID("\(former).\(index)"), to: columnID(index)) }
        host.names.claim([ViewID("\(former).\(index)"), columnID(index)])
      }
    }
    columns = (0..<count).map { index in
      Navigator.at(columnID(index), source: nil, version: index == 0 ? 0 : reopenings, in: context)
    }
    for column in columns { context.restore(column) }
  }

  func update(_ roots: [AnyView], in outer: Context) {
    for (index, column) in columns.enumerated().dropFirst() {
      columns[index - 1].next = (column, { [weak self] in self?.go(to: index) })
      column.willReplaceRoot = { [weak self] in self?.keepEditors(after: index - 1) }
      column.screens.root.fallbackTitle = "Details"
      // The screen that a link opened in this column was dismissed, so return to an earlier column.
      if column.path.isEmpty, column.saved.awaited == nil,
        exchange(&column.saved.root[\.isReplaced], with: false)
      {
        go(to: min(active, index - 1))
      }
    }
    let widths: [Int]? =
      outer.environment[.showsOneColumn] ? nil : ColumnsNode.widths(for: wishes, in: outer.width)
    isWide = widths != nil
    for (index, column) in columns.enumerated() {
      var context: Context = outer
      context.width = widths?[index] ?? outer.width
      context.environment[.isInSplitView] = true
      context.environment.reset(.showsOneColumn)
      context.environment[.goToNextColumn] = column.next?.activate
      context.environment[.changeSelection] = { [weak self] in
        self?.changeSelection(in: index, by: $0) ?? false
      }
      column.update(
        root: roots[index], in: context, mode: isWide || index == active ? .shown : .covered, column: index,
        after: index > 0 ? columns[index - 1].screens.top : nil)
    }
    let asked: [Int?] = columns.map(\.screens.root.declared.columnWidth)
    if !host.graph.restorer.hasWrites, exchange(&wishes, with: asked) != asked { host.observer.markChanged() }
    lastLists = columns.map { $0.saved.root[\.lists] }
    if let closed = hostState[\.sheets][id.closed], let closing = closed.closing {
      host.layer.declared.closed.append(
        ClosedScreen(closing: closing, isUrgent: false) { self.reopen(closed) })
    }
  }

  func activate(_ child: Screen) {
    go(to: columns.firstIndex { $0.front === child } ?? active)
  }

  func rewind() {
    columns.first?.rewind()
  }

  override var isContainer: Bool { true }

  override func remove(_ reason: Removal) {
    guard reason != .stateWaits else { return }
    hostState[\.panes][id] = nil
    if host.graph.erases(reason) { hostState[\.sheets][id.closed].map { host.store?.wipe($0.screen) } }
    hostState[\.sheets][id.closed] = nil
  }

  /// Changes a column's selection and resets the later columns, or returns false if one needs confirmation.
  private func changeSelection(in column: Int, by write: @escaping () -> Void) -> Bool {
    let retry: () -> Void = { _ = self.changeSelection(in: column, by: write) }
    guard host.graph.leaving.allows(removing: columns[column].laterScreens, retry: retry) else {
      return false
    }
    keepEditors(after: column)
    write()
    columns[column].next?.navigator.rewind()
    return true
  }

  private func columnID(_ index: Int) -> ViewID { ViewID("\(id.text)\n.\(index)") }

  /// Saves a copy of every column for Forward, if a later column is about to lose a screen with typed text.
  private func keepEditors(after column: Int) {
    let stacks: [SavedStack] = columns.dropFirst(column + 1).flatMap {
      [$0.saved] + $0.saved.root[\.stacks].values
    }
    guard stacks.contains(where: { $0.path.holdsText() }), lastLists.count == columns.count,
      !host.graph.leaving.isConfirmed
    else { return }
    let copy = SavedScreen()
    for (index, stack) in columns.enumerated() {
      copy[\.stacks][columnID(index)] = stack.saved.copy()
    }
    copy[\.stacks][columnID(column)]?.root[\.lists] = lastLists[column]
    hostState[\.sheets][id.closed] = SavedSheet(
      item: nil, screen: copy, closing: host.closing(staysHere: false))
  }

  /// Restores the first column's selection, and recreates the other columns from their saved copies.
  private func reopen(_ closed: SavedSheet) {
    guard host.graph.leaving.allows(removing: columns[0].laterScreens, retry: { self.reopen(closed) }) else {
      return
    }
    let copies: [ViewID: SavedStack] = closed.screen[\.stacks]
    hostState[\.sheets][id.closed] = nil
    keepEditors(after: 0)
    columns[0].next?.navigator.rewind()
    if let first = copies[columnID(0)] { columns[0].screens.root.adoptControls(of: first.root.state) }
    for index in columns.indices.dropFirst() {
      hostState[\.stacks][columnID(index)] = copies[columnID(index)]
    }
    reopenings += 1
    go(to: columns.count - 1)
  }

  private func go(to column: Int) {
    guard exchange(&active, with: column) != column else { return }
    hostState[\.panes][id, default: SavedPanes()].chosen = String(column)
    host.store?.save()
    host.observer.markChanged()
  }
}
