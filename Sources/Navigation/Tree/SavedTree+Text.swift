// Finds and forgets what the user has typed.
extension ScreenState {
  /// The texts typed on this screen alone, other than a search.
  ///
  /// - Parameter all: Whether to include those that the app has too, and keeps once the screen is gone.
  package func ownTexts(all: Bool = true) -> [String] {
    guard !fields.isEmpty || !typedKeys.isEmpty else { return [] }
    let drafts: [SavedDraft] = fields.filter { $0.key != Self.searchField }.sorted {
      $0.key.text < $1.key.text
    }.compactMap(\.value.draft)
    let stored: [String] = typedKeys.subtracting(secretKeys).sorted().compactMap { storage[$0] }
    return (drafts.filter { !$0.isChoice && (all || !$0.isWithApp) }.map(\.text) + stored).filter {
      !$0.isEmpty
    }
  }

  /// The texts typed in one of the screen's views, or on the screens that it shows.
  package func texts(in id: ViewID) -> [String] {
    var part = ScreenState()
    part.fields[id] = fields[id]
    part.stacks[id] = stacks[id]
    part.panes[id] = panes[id]
    part.sheets[id] = sheets[id]
    return SavedScreen(part).texts
  }
}

extension SavedScreen {
  /// The texts typed on this screen and those inside it.
  package var texts: [String] {
    var found: [String] = []
    visit { way in found += way.screen.storage.withLock { $0.ownTexts() } }
    return found
  }

  /// Forgets the texts and the choices of this screen alone, apart from a search.
  package func forgetOwnInput() {
    self[\.fields] = self[\.fields].filter { $0.key == ScreenState.searchField }
    self[\.storage] = self[\.storage].filter { !self[\.typedKeys].contains($0.key) }
    self[\.alterations] = [:]
  }
}
