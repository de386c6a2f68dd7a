// Gives a screen that stays the state of another, as going to a place or switching a stack's tab does.
extension Screen {
  /// Copies the selections, scroll positions, fields and focus from another state of this screen.
  func copyControls(of other: ScreenState) {
    saved[\.lists] = other.lists
    saved[\.scrolls] = other.scrolls
    saved[\.fields] = other.fields
    saved[\.focus] = other.focus
    followsFirstRow = false
  }

  /// Copies the controls' state from `other`, and has their text and selections restored to the app.
  func adoptControls(of other: ScreenState) {
    let needsWalk: Bool = mode == .shown || other.holdsAppState || saved.state.holdsAppState
    var merged: ScreenState = other
    // The screen's views stay, and with them whatever the user has typed or chosen there.
    for (id, field) in saved[\.fields] where field.draft != nil && id != ScreenState.searchField {
      merged.fields[id] = field
    }
    copyControls(of: merged)
    names.migrateAll()
    guard needsWalk || isWatching else { return }
    for node in allNodes { node.savedStateDidChange() }
    observer.markChanged()
  }

  /// Takes on all of another state of this screen.
  func adopt(_ other: ScreenState) {
    saved[\.self] = other
    attach(saved, in: store)
    for node in allNodes { node.savedStateDidChange() }
  }
}
