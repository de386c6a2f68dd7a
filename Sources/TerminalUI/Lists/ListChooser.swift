/// Keeps a list's `selection` and its selected row the same.
final class ListChooser: ViewNode, Resumable {
  /// Goes on to the next column of a split view.
  private(set) var advance: (() -> Void)?
  private var current: AnyHashable?
  /// The selection as it was at the end of the last walk.
  private var previous: AnyHashable??
  /// The first of some tags that is of the selection's type.
  private var value: ([any Hashable]) -> AnyHashable? = { _ in nil }
  private var write: (AnyHashable) -> Void = { _ in }
  /// Makes a write of the user's, and returns false if a screen that it would remove is asking first.
  private var change: (@escaping () -> Void) -> Bool = { _ in false }
  private var valueType: ValueType?
  private weak var list: ListNode?

  /// The chooser of the list at a place, with this frame's binding.
  static func of<Value: Hashable>(_ selection: Binding<Value?>, in context: Context) -> ListChooser {
    let chooser: ListChooser = context.node(context.id(of: "selection")) { ListChooser() }
    chooser.advance = context.environment[.goToNextColumn]
    chooser.valueType = ValueType.of(Value.self)
    chooser.current = selection.wrappedValue.map { AnyHashable($0) }
    chooser.value = { tags in tags.lazy.compactMap { $0 as? Value }.first.map { AnyHashable($0) } }
    chooser.write = { selection.wrappedValue = $0.base as? Value }
    chooser.change = { [graph = context.graph, change = context.environment[.changeSelection]] write in
      graph.invalidate()
      return change(write)
    }
    return chooser
  }

  override var watchesWhileCovered: Bool { true }

  func accepts(_ tags: [any Hashable]) -> Bool { value(tags) != nil }

  /// Returns false if the user is asked first.
  @discardableResult
  func choose(row: Int, of rows: ListRows) -> Bool {
    guard let chosen = value(rows.tags(at: row)), chosen != current else { return true }
    return change { [write] in write(chosen) }
  }

  /// Gives the app the row that the last launch had chosen.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard restorer.restoresNavigation, let list else { return .nothing }
    let state: ListState = list.state
    var saved: AnyHashable? = (state.otherChoice.flatMap { valueType?.decode($0) } as? any Hashable).map {
      AnyHashable($0)
    }
    if saved == nil, state.isChosen, let index = list.rememberedSelection().index,
      list.rows.id(at: index) == state.elementID
    {
      saved = value(list.rows.tags(at: index))
    }
    guard let saved else {
      // Rows may still be loading, and another row must not be chosen in the place of one that is gone.
      return state.isChosen && (current == nil || list.rows.element(at: state.row) == nil)
        ? .notYet : .nothing
    }
    previous = saved
    return saved == current ? .nothing : .write { [write] in write(saved) }
  }

  /// Restores the selection, and from then on moves to the row that the app has.
  func reconcile(with list: ListNode, in context: Context) {
    self.list = list
    context.restore(self)
    guard isRestored else { return }
    let (index, _, top) = list.rememberedSelection()
    var shown: AnyHashable? = index.flatMap { value(list.rows.tags(at: $0)) }
    // The user may rest on a row that cannot be chosen, or on a search's first result.
    let mayRest: Bool = (shown == nil || list.memory.followsFirstRow) && previous == .some(current)
    if let current, current != shown, !mayRest, let found = row(of: current, in: list, near: index ?? 0) {
      list.follow(found, top: top)
      shown = current
    }
    list.state.isChosen = current != nil && current == shown
    list.state.otherChoice = current == shown ? nil : current.flatMap { valueType?.encode($0.base) }
    previous = .some(current)
  }

  /// Tries the ids first, since finding any other tag means building each row.
  private func row(of wanted: AnyHashable, in list: ListNode, near start: Int) -> Int? {
    list.search(for: wanted) {
      let (rows, name): (ListRows, String) = (list.rows, String(describing: wanted.base))
      return rows.index(near: start) { rows.id(at: $0) == name && value(rows.tags(at: $0)) == wanted }
        ?? rows.index(near: start) { value(rows.tags(at: $0)) == wanted }
    }
  }
}

extension LibraryKey<Bool> {
  /// Set inside a list that has a `selection`.
  static let listSelects: LibraryKey = LibraryKey(false, reach: .layer)
}

// What the lists in a column do for the split view around them.
extension LibraryKey<(() -> Void)?> {
  static let goToNextColumn: LibraryKey = LibraryKey(nil, reach: .layer)
}

extension LibraryKey<(@escaping () -> Void) -> Bool> {
  static let changeSelection: LibraryKey = LibraryKey(
    { write in
      write()
      return true
    }, reach: .layer)
}
