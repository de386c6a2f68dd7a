/// Makes sure that typed text is either finished or kept, by writing what is about to be lost to a file.
@MainActor
final class TextKeeper {
  /// False while no screen is known to have text, so that a frame need not look through the saved tree.
  var mayHaveText: Bool = true
  private unowned let graph: ViewGraph
  /// The screens that had text at the last look, each with the way to it.
  private var watched: [(way: [SavedStep], store: Store)] = []
  /// The texts that are in a file already, and that the user has been told of.
  private var kept: Set<String> = []

  init(graph: ViewGraph) {
    self.graph = graph
  }

  /// Starts to watch the text of a file that has just been opened.
  func watch(_ store: Store) {
    store.window.visit { way in
      if way.screen.holds({ !$0.ownTexts().isEmpty }) { watched.append((way, store)) }
    }
    mayHaveText = !watched.isEmpty
  }

  /// Keeps the text of each screen that has left the saved tree since the last look.
  func review() {
    guard mayHaveText, graph.stores.savesAll else { return }
    let old: [(way: [SavedStep], store: Store)] = exchange(&watched, with: [])
    graph.stores.all.forEach(watch)
    let present: Set<ObjectIdentifier> = Set(watched.map { ObjectIdentifier($0.way.screen) })
    let gone = old.filter { !present.contains(ObjectIdentifier($0.way.screen)) }
    guard let first = gone.first else { return }
    let elsewhere: [String] = watched.flatMap { $0.way.screen.state.ownTexts() }
    let texts: [String] = gone.flatMap { $0.way.screen.state.ownTexts(all: false) }
    lose(texts.filter { !elsewhere.contains($0) }, in: first.store, within: first.way.map(\.screen))
  }

  /// Keeps texts that a screen is about to lose, and says where, unless the app has them itself.
  func lose(_ texts: [String], on screen: Screen) {
    if let store = screen.store { lose(texts, in: store, within: screen.savedAround) }
  }

  /// Writes texts to a file, and returns the end of a sentence that says where they are.
  ///
  /// - Parameter screens: The saved screens around the text, whose erasure must take the file too.
  func keep(_ texts: [String], in store: Store, within screens: [SavedScreen]) -> (
    file: String?, place: String
  ) {
    kept.formUnion(texts)
    do {
      let file: String = try store.keep(texts: texts)
      let name = String(file.dropFirst(store.path?.count ?? 0))
      for screen in screens where !screen[\.keptFiles].contains(name) {
        screen[\.keptFiles] = screen[\.keptFiles].suffix(99) + [name]
      }
      return (file, "is in \(file)")
    } catch {
      return (nil, "could not be kept: \(error). It was “\(texts.joined(separator: " ").prefix(400))”")
    }
  }

  /// Deletes a file whose texts have come back after all.
  func discard(_ file: String, of texts: [String], in store: Store) {
    kept.subtract(texts)
    store.discardKept(file)
  }

  /// Forgets the text of a screen that has done its job, so that neither Forward nor a place offers it again.
  func finish(_ screen: SavedScreen, in store: Store?) {
    let texts: [String] = screen.texts
    screen.visit { $0.screen.forgetOwnInput() }
    guard !texts.isEmpty else { return }
    store?.forgetInPlaces(texts)
    store?.save()
  }

  /// Forgets each draft that the app had and a press has removed, so that Forward does not write it back.
  func finishRemoved(since before: AppState) {
    lazy var now: AppState = AppState(of: graph.root)
    for (way, _) in watched where !graph.screens.contains(where: { $0.saved === way.screen }) {
      for (id, field) in way.screen[\.fields] {
        guard let draft = field.draft, draft.isWithApp, before.contains(text: draft.text),
          !now.contains(text: draft.text)
        else { continue }
        way.screen[\.fields][id] = nil
      }
    }
  }

  func close() {
    watched = []
  }

  private func lose(_ texts: [String], in store: Store, within screens: [SavedScreen]) {
    guard !texts.isEmpty, graph.stores.savesAll else { return }
    let app = AppState(of: graph.root)
    let lost: [String] = texts.filter {
      !kept.contains($0) && !app.secrets.contains($0) && !app.contains(text: $0)
    }
    guard !lost.isEmpty else { return }
    graph.notices.post("What you had typed \(keep(lost, in: store, within: screens).place)", isProblem: true)
    graph.invalidate()
  }
}

extension Screen {
  /// This screen's saved state, and that of each stack, tab and screen around it.
  var savedAround: [SavedScreen] {
    var around: [SavedScreen] = []
    store?.window.visit { if $0.screen === saved { around = $0.map(\.screen) } }
    return around
  }
}
