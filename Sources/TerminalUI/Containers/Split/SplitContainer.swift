import Terminal

/// The node of a split view. Each column is a stack, whose links open in the next.
final class SplitContainer: ViewNode, Container, Resumable {
  let id: ViewID
  private let host: Screen
  private let memory: ScreenMemory
  private var columns: [Navigator] = []
  private var isWide: Bool = false
  /// Which column has the keyboard, which is also the one that a narrow window shows.
  private var active: Int = 0

  init(_ id: ViewID, in context: Context) {
    self.id = id
    host = context.screen
    memory = context.memory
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
      front.memory.arrival = .backOrForward
      if key == .escape { host.graph.undoEscape = { self.go(to: active) } }
    }
    let root = KeyBinding(.root) { [self] _ in if column.mayLeave() { go(to: 0) } }
    return column.bindings + [back, root]
  }

  /// Finds each column's stack, and restores it.
  func findColumns(_ count: Int, in context: Context) {
    columns = (0..<count).map { Navigator.at(ViewID("\(id.text).\($0)"), source: nil, in: context) }
    for column in columns { context.restore(column) }
  }

  func restoration(by restorer: Restorer) -> Restorer.Step {
    let saved: Int? = restorer.restoresNavigation ? memory[\.panes][id]?.chosen.flatMap { Int($0) } : nil
    active = max(min(saved ?? 0, columns.count - 1), 0)
    return .nothing
  }

  func update(_ roots: [AnyView], in outer: Context) {
    for (index, column) in columns.enumerated().dropFirst() {
      columns[index - 1].next = (column, { [weak self] in self?.go(to: index) })
      column.screens.root.screen.fallbackTitle = "Details"
      // What a link had opened here has been dismissed.
      if column.path.isEmpty, exchange(&column.saved.root[\.isReplaced], with: false) {
        go(to: min(active, index - 1))
      }
    }
    let widths: [Int]? = ColumnsNode.widths(of: roots.count, in: outer.width)
    isWide = widths != nil
    for (index, column) in columns.enumerated() {
      var context: Context = outer
      context.width = widths?[index] ?? outer.width
      context.environment[.isInSplitView] = true
      context.environment[.goToNextColumn] = column.next?.activate
      context.environment[.selectionDidChange] = { [weak next = column.next?.navigator] in next?.rewind() }
      column.update(
        root: roots[index], in: context, mode: isWide || index == active ? .shown : .covered, column: index,
        after: index > 0 ? columns[index - 1].screens.top : nil)
    }
  }

  func activate(_ child: Screen) {
    go(to: columns.firstIndex { $0.front === child } ?? active)
  }

  func rewind() {
    columns.first?.rewind()
  }

  override func remove(_ reason: Removal) {
    host.graph.later { self.go(to: 0) }
  }

  private func go(to column: Int) {
    guard exchange(&active, with: column) != column else { return }
    memory[\.panes][id, default: SavedPanes()].chosen = String(column)
    memory.store?.save()
    host.observer.markChanged()
  }
}

extension LibraryKey<Bool> {
  static let isInSplitView: LibraryKey = LibraryKey(false, reach: .layer)
}
