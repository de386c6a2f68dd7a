// A view that appears after a press may be another person's, as the view behind a sign-in is.
extension Context {
  /// Whether a view that first shows here now must get none of what an earlier launch saved.
  var isLate: Bool { ids.isEmpty && !isInForEach && screen.isRunning && screen.isPastPress }

  /// Notes that the walk has reached a name, and drops its saved state if its view has just appeared late.
  func noteSighting(of name: SavedName) {
    guard let id = name.id, screen.isRunning else { return }
    let last: Int = exchange(&name.lastWalk, with: screen.walks)
    guard last < screen.walks - 1 else { return }
    name.firstWalk = screen.walks
    guard isLate else { return }
    screen.saved[\.lists][id]?.isChosen = false
    screen.saved[\.lists][id]?.otherChoice = nil
    screen.refuse(screen.saved.take(id))
  }
}

extension Screen {
  /// Keeps the text of saved state that is not to be restored, and says why it is not.
  func refuse(_ saved: SavedScreen) {
    var hasPlace: Bool = false
    saved.visit { way in
      if way.last?.stack?.path.isEmpty == false { hasPlace = true }
    }
    let texts: [String] = saved.texts
    guard graph.stores.savesAll else { return }
    if hasPlace { graph.notices.post(Notices.anotherAccount, isProblem: true) }
    guard !texts.isEmpty else { return }
    graph.later { [self] in graph.keeper.lose(texts, on: self) }
  }
}
