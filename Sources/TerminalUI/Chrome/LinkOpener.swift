/// Opens a link as a shared place, or through the app's patterns or its `onOpenURL`.
@MainActor
struct LinkOpener {
  /// The window's root screen.
  let app: Screen

  var isAvailable: Bool { patterns != nil || !urlHandlers.isEmpty || graph.sharedPlaces != nil }

  var patterns: LinkPatterns? { declared?.patterns }

  private var graph: ViewGraph { app.graph }
  private var declaringScreen: Screen? { graph.screens.first { $0.declared.links != nil } }
  private var declared: (patterns: LinkPatterns, pushes: Bool)? { declaringScreen?.declared.links }
  /// The layer that links open in: the window's, unless the patterns are declared in a sheet.
  private var base: Screen { declaringScreen?.layer ?? app }

  private var urlHandlers: [(URL) -> Void] { graph.screens.flatMap(\.declared.urlHandlers) }

  private var scheme: String {
    patterns?.scheme
      ?? StateDirectory.executableName.lowercased().filter { $0.isASCII && ($0.isLetter || $0.isNumber) }
  }

  /// Every sheet and dialog over `base`, lowest first.
  private var modals: [any Modal] {
    func over(_ layer: Screen) -> [any Modal] { layer.declared.modals.flatMap { [$0] + over($0.front) } }
    return over(base)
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
    if let (patterns, pushes) = declared {
      do throws(LinkError) {
        let (path, tab) = try patterns.target(of: text)
        return try go(
          pushes && !path.isEmpty ? .append(path) : .replace(path), inTabs: tab.map { [$0] } ?? [])
      } catch { if actions.isEmpty { throw error } }
    }
    guard !actions.isEmpty else { throw LinkError("this app has no links") }
    let hasScheme: Bool = URL(string: text)?.scheme != nil
    guard let url = URL(string: hasScheme ? text : patterns.map { "\($0.scheme)://\(text)" } ?? "") else {
      throw LinkError("\"\(text)\" is not a URL; the form is scheme://host/path")
    }
    for screen in app.chain { screen.endRestoring() }
    for action in actions { action(url) }
  }

  /// Closes all sheets, selects each of `tabs` in turn, and applies `move` to the stack in the last one.
  private func go(_ move: Navigator.Move, inTabs tabs: [String])
    throws(LinkError)
  {
    let tab: (screen: Screen, choose: () -> Void)? = try tabs.first.map { (name) throws(LinkError) in
      try self.tab(named: name, in: base)
    }
    let stack: Navigator? = (tab?.screen ?? base).stacks.first
    guard !modals.contains(where: \.front.declared.refusesDismissal) else {
      throw LinkError("a sheet has to be left by its own buttons first")
    }
    var removed: [Screen] = modals.map(\.front)
    if let stack, tabs.count <= 1 {
      removed += stack.screens.screens(above: stack.depthKept(by: move))
    }
    let retry: () -> Void = {
      do throws(LinkError) { try go(move, inTabs: tabs) } catch { refuse(error) }
    }
    guard graph.leaving.allows(removing: removed, retry: retry) else { return }
    for modal in modals.reversed() { modal.closeByUser() }
    try finish(move, inTabs: tabs[...], from: base)
  }

  private func finish(
    _ move: Navigator.Move, inTabs tabs: ArraySlice<String>, from screen: Screen
  )
    throws(LinkError)
  {
    guard let name = tabs.first else {
      guard let stack = screen.stacks.first else {
        throw LinkError("there is no stack to open it on")
      }
      stack.host.endRestoring()
      stack.perform(move, by: .link)
      return
    }
    let tab: (screen: Screen, choose: () -> Void) = try tab(named: name, in: screen)
    tab.choose()
    graph.afterRestoring = { [isConfirmed = graph.leaving.isConfirmed] in
      // The app's `selection` may have refused the tab.
      guard base.chain.contains(where: { $0 === tab.screen }) else { return }
      graph.leaving.asConfirmed(isConfirmed) {
        do throws(LinkError) { try finish(move, inTabs: tabs.dropFirst(), from: tab.screen) } catch {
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
