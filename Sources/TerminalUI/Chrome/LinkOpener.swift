/// Opens a link as a shared place, or through the app's patterns, its `onOpenURL` or its router.
@MainActor
struct LinkOpener {
  /// The window's root screen.
  let app: Screen

  var handler: (any LinkHandler)? { patterns ?? router?.links }

  var isAvailable: Bool { handler != nil || !urlHandlers.isEmpty || graph.sharedPlaces != nil }

  var patterns: LinkPatterns? { graph.screens.lazy.compactMap(\.declared.linkPatterns).first }

  private var graph: ViewGraph { app.graph }

  private var routerStack: Navigator? { app.stacks.last { $0.source.router != nil } }

  private var router: Router? { routerStack?.source.router }

  private var urlHandlers: [(URL) -> Void] { graph.screens.flatMap(\.declared.urlHandlers) }

  private var scheme: String {
    handler?.scheme
      ?? StateDirectory.executableName.lowercased().filter { $0.isASCII && ($0.isLetter || $0.isNumber) }
  }

  /// Every sheet and dialog, lowest first.
  private var modals: [any Modal] {
    func over(_ layer: Screen) -> [any Modal] { layer.declared.modals.flatMap { [$0] + over($0.front) } }
    return over(app)
  }

  /// Opens a typed link and returns true, or posts a notice with the reason and returns false.
  @discardableResult
  func open(_ text: String) -> Bool {
    do { try deliver(text) } catch {
      refuse(error)
      return false
    }
    return true
  }

  /// Copies a link to the whole stack, leaving out the levels behind a closed gate.
  func copyPlace(of stack: Navigator) {
    guard let scope = graph.sharedPlaces else { return }
    let place: SavedStack = stack.saved.snapshot
    place.move(to: place.path.truncated(to: stack.depth - (stack.screens.isGated ? 1 : 0)))
    do {
      app.environment.copy(
        try PlaceLink(place, inTabs: stack.host.environment[.tabKeys]).text(scheme: scheme, scope: scope))
    } catch {
      graph.notices.post("Cannot copy this place: \(error)", isProblem: true)
    }
  }

  private func refuse(_ error: LinkError) {
    graph.notices.post("Cannot open that link: \(error)", isProblem: true)
  }

  private func deliver(_ text: String) throws(LinkError) {
    if let scope = graph.sharedPlaces, let place = try PlaceLink(text, scheme: scheme, scope: scope) {
      return try go(.show(place.stack, among: nil), inTabs: place.tabs)
    }
    let actions: [(URL) -> Void] = urlHandlers
    if let patterns, actions.isEmpty || (try? patterns.path(for: text)) != nil {
      _ = try patterns.path(for: text)
      let (path, tab) = try patterns.target(of: DeepLink(text, defaultScheme: patterns.scheme))
      return try go(.replace(path), inTabs: tab.map { [$0] } ?? [])
    }
    if actions.isEmpty, let router, let routerStack {
      return try go(.replace(router.path(afterLink: text)), on: routerStack)
    }
    guard !actions.isEmpty else { throw LinkError("this app has no links") }
    let hasScheme: Bool = URL(string: text)?.scheme != nil
    guard let url = URL(string: hasScheme ? text : handler.map { "\($0.scheme)://\(text)" } ?? "") else {
      throw LinkError("\"\(text)\" is not a URL; the form is scheme://host/path")
    }
    for screen in app.chain { screen.memory.endRestoring() }
    for action in actions { action(url) }
  }

  /// Closes all sheets, selects each of `tabs` in turn, and applies `move` to the stack in the last one.
  private func go(_ move: Navigator.Move, inTabs tabs: [String] = [], on known: Navigator? = nil)
    throws(LinkError)
  {
    let tab: (screen: Screen, choose: () -> Void)? = try tabs.first.map { (name) throws(LinkError) in
      try self.tab(named: name, in: app)
    }
    let stack: Navigator? = known ?? (tab?.screen ?? app).stacks.first
    guard !modals.contains(where: \.front.declared.refusesDismissal) else {
      throw LinkError("a sheet has to be left by its own buttons first")
    }
    var removed: [Screen] = modals.map(\.front)
    if let stack, tabs.count <= 1 {
      let kept: Int = if case .replace(let path) = move { stack.depthKept(by: path) } else { 0 }
      removed += stack.screens.screens(above: kept)
    }
    let retry: () -> Void = {
      do throws(LinkError) { try go(move, inTabs: tabs, on: known) } catch { refuse(error) }
    }
    guard graph.leaving.allows(removing: removed, retry: retry) else { return }
    for modal in modals.reversed() { modal.closeByUser() }
    try finish(move, inTabs: tabs[...], from: app, on: known)
  }

  private func finish(
    _ move: Navigator.Move, inTabs tabs: ArraySlice<String>, from screen: Screen, on known: Navigator?
  )
    throws(LinkError)
  {
    guard let name = tabs.first else {
      guard let stack = known ?? screen.stacks.first else {
        throw LinkError("there is no stack to open it on")
      }
      stack.host.memory.endRestoring()
      // A read-only stack refuses the user's moves, so set its router's path directly.
      if case .replace(let path) = move, stack.source.refusesWrites {
        stack.source.router?.path = path
      } else {
        stack.perform(move, by: .user)
      }
      return
    }
    let tab: (screen: Screen, choose: () -> Void) = try tab(named: name, in: screen)
    tab.choose()
    graph.afterRestoring = { [isConfirmed = graph.leaving.isConfirmed] in
      // The app's `selection` may have refused the tab.
      guard app.chain.contains(where: { $0 === tab.screen }) else { return }
      graph.leaving.asConfirmed(isConfirmed) {
        do throws(LinkError) { try finish(move, inTabs: tabs.dropFirst(), from: tab.screen, on: nil) } catch {
          refuse(error)
        }
      }
    }
    graph.invalidate()
  }

  private func tab(named name: String, in screen: Screen) throws(LinkError) -> (
    screen: Screen, choose: () -> Void
  ) {
    let containers: [any Container] = screen.chain.flatMap(\.declared.containers)
    guard let tab = containers.lazy.compactMap({ $0.tab(named: name) }).first else {
      throw LinkError("its tab is not there just now")
    }
    return tab
  }
}
