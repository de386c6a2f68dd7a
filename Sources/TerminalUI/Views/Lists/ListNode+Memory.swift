// How a list remembers its selection, and finds it again when the rows have changed.
extension ListNode {
  var state: ListState {
    get { self[\.lists] ?? ListState() }
    set { self[\.lists] = newValue }
  }

  var scrollState: ScrollState {
    get { self[\.scrolls] ?? ScrollState() }
    set { self[\.scrolls] = newValue == ScrollState() ? nil : newValue }
  }

  /// The number of lines scrolled past within a selected row that is taller than the list.
  var linesRead: Int {
    get { scrollState.top }
    set { scrollState.top = newValue }
  }

  /// Whether typing in a field above has sent the list back to its start.
  var isFollowingField: Bool { screen.followsFirstRow && isBelowField }

  /// Finds the remembered row by id, or else by index, and the top row that keeps it in place on screen.
  ///
  /// `isStandIn` is true if the rows around it are missing too. They may still be loading, so the caller must
  /// not overwrite the remembered row.
  func rememberedSelection() -> (index: Int?, isStandIn: Bool, top: Int) {
    if followsEnd, !scrollState.hasLeftEnd {
      return (rows.nearestSelectable(to: rows.count, step: -1), false, 0)
    }
    let state: ListState = isFollowingField ? ListState() : state
    let near: Int = min(state.row, rows.count - 1)
    let found: Int? =
      state.elementID.flatMap { find($0, near: near) } ?? rows.index(ofControlIn: state)
    guard let index = found ?? rows.nearestSelectable(to: state.row) else { return (nil, true, 0) }
    if state.elementID != nil, found == nil, rows.element(at: state.row) == nil {
      return (index, true, state.top)
    }
    return (index, false, max(state.top + index - state.row, 0))
  }

  /// Remembers a row by its id, so that the selection stays with it as the data changes.
  func follow(_ index: Int, top: Int) {
    var state: ListState = state
    state.row = index
    state.top = top
    state.elementID = rows.id(at: index)
    let control: Control? = state.elementID == nil ? rows.control(at: index) : nil
    state.controlID = control?.id
    // Do not save the first row's name unless it is a field. An untouched list then starts on its first row,
    // even if an app update has put another row there.
    state.controlName = index > 0 || control?.kind == .field ? control?.name : nil
    state.stop = index == selection && stops.count > 1 ? stops.choice(at: stop) : ControlChoice()
    self.state = state
  }

  /// Runs `find`, unless the search for `key` has already failed with the current number of rows.
  func search(for key: some Hashable, _ find: () -> Int?) -> Int? {
    let key: [AnyHashable] = [id, key]
    guard screen.missingRows[key] != rows.count else { return nil }
    let found: Int? = find()
    if screen.missingRows.count > 32 { screen.missingRows = [:] }
    screen.missingRows[key] = found == nil ? rows.count : nil
    return found
  }

  func find(_ id: String, near number: Int) -> Int? {
    if rows.id(at: number) == id { return number }
    return search(for: id) {
      (currentID.map { $0(id) } ?? id).flatMap { id in rows.index(near: number) { rows.id(at: $0) == id } }
    }
  }
}
