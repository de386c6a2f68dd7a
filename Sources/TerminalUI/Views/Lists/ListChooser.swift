/// Keeps a list's `selection` binding and its selected row in sync.
final class ListChooser: ViewNode, Resumable {
  /// Goes on to the next column of a split view.
  private(set) var advance: (() -> Void)?
  /// The first row in view, while `scrollTo` or the wheel has scrolled the list without its selection.
  var scrolledTop: Int?
  private var current: AnyHashable?
  /// The selection as it was at the end of the last walk.
  private var previous: AnyHashable??
  /// Returns the first of a row's tags that has the selection's type.
  private var value: ([any Hashable]) -> AnyHashable? = { _ in nil }
  /// Nil if the binding is not safe to read while the list is hidden.
  private var read: (() -> AnyHashable?)?
  private var write: (AnyHashable) -> Void = { _ in }
  /// Performs a write for the user, or returns false if a screen that it would remove asks to confirm first.
  private var change: (@escaping () -> Void) -> Bool = { _ in false }
  /// Whether the saved selection has been written, or needs no writing.
  private var isResumed: Bool = false
  private var valueType: ValueType?
  private weak var list: ListNode?
  /// Where the list's state is saved, since the list's node does not outlast its frame.
  private var place: (saved: SavedScreen, id: ViewID)?

  /// Returns the chooser for the list at this position in the view tree, updated with the current binding.
  static func of<Value: Hashable>(_ selection: Binding<Value?>, in context: Context) -> ListChooser {
    let chooser: ListChooser = context.node(context.id(of: "selection")) { ListChooser() }
    chooser.advance = context.environment[.goToNextColumn]
    chooser.valueType = ValueType.of(Value.self)
    chooser.current = selection.wrappedValue.map { AnyHashable($0) }
    chooser.value = { tags in tags.first(of: Value.self).map { AnyHashable($0) } }
    chooser.read = selection.isSafeToRead ? { selection.wrappedValue.map { AnyHashable($0) } } : nil
    chooser.write = { selection.wrappedValue = $0.base as? Value }
    chooser.change = { [graph = context.graph, change = context.environment[.changeSelection]] write in
      graph.invalidate()
      return change(write)
    }
    return chooser
  }

  override var watchesWhileCovered: Bool { true }

  func accepts(_ tags: [any Hashable]) -> Bool { value(tags) != nil }

  /// Writes the row's value to the binding, and returns false if the user has to confirm first.
  @discardableResult
  func choose(row: Int, of rows: ListRows) -> Bool {
    guard let chosen = value(rows.tags(at: row)), chosen != current else { return true }
    return change { [write] in write(chosen) }
  }

  /// Writes the selection that the last launch saved to the app's binding.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard !isResumed, let list else { return .nothing }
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
      // Wait, because the rows may still be loading. Never select another row in place of a missing one.
      isResumed = !state.isChosen || current != nil && list.rows.element(at: state.row) != nil
      return .nothing
    }
    previous = saved
    isResumed = saved == current
    guard !isResumed else { return .nothing }
    return .write { [self] in
      isResumed = true
      write(saved)
    }
  }

  override func savedStateDidChange() {
    isResumed = false
  }

  /// Restores the saved selection, and after that moves the list to the row that the binding holds.
  func reconcile(with list: ListNode, in context: Context) {
    self.list = list
    place = list.savedID.map { (list.screen.saved, $0) }
    context.restore(self)
    guard isResumed else { return }
    let (index, _, top) = list.rememberedSelection()
    var shown: AnyHashable? = index.flatMap { value(list.rows.tags(at: $0)) }
    // While the binding is unchanged, the marker may stay on a row with no value or a search's first result.
    let mayStay: Bool = (shown == nil || list.screen.followsFirstRow) && previous == .some(current)
    if let current, current != shown, !mayStay, let found = row(of: current, in: list, near: index ?? 0) {
      list.follow(found, top: top)
      shown = current
    }
    if previous != .some(current) { scrolledTop = nil }
    list.state.isChosen = current != nil && current == shown
    list.state.otherChoice = current == shown ? nil : current.flatMap { valueType?.encode($0.base) }
    previous = .some(current)
  }

  override func followApp() {
    guard isResumed, let read, let (saved, id) = place else { return }
    let before: AnyHashable? = exchange(&current, with: read())
    guard current != before else { return }
    saved[\.lists][id]?.isChosen = false
    saved[\.lists][id]?.otherChoice = current.flatMap { valueType?.encode($0.base) }
  }

  /// Finds the row with a value, trying row ids first because reading a tag means building the row.
  private func row(of wanted: AnyHashable, in list: ListNode, near start: Int) -> Int? {
    list.search(for: wanted) {
      let rows: ListRows = list.rows
      let name = String(describing: wanted.base)
      return rows.index(near: start) { rows.id(at: $0) == name && value(rows.tags(at: $0)) == wanted }
        ?? rows.index(near: start) { value(rows.tags(at: $0)) == wanted }
    }
  }
}

extension LibraryKey<Bool> {
  /// Set inside a list that has a `selection`.
  static let listSelects: LibraryKey = LibraryKey(false, reach: .layer)
}

// Callbacks through which a list in a column drives the enclosing split view.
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
