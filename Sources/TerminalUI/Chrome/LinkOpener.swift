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

  /// Opens a link, now or once it can be, or else posts a notice with the reason and returns false.
  @discardableResult
  func open(_ text: String) -> Bool {
    graph.pendingLink = (text, true)
    graph.moves.user = .link
    do { try deliver(text) } catch {
      refuse(error)
      return false
    }
    return true
  }

  /// After a frame, opens a link that was waiting for a sign-in, or forgets one whose screen has shown.
  func followPendingLink() {
    guard let (text, isDelivered) = graph.pendingLink, graph.afterRestoring == nil else {
      app.saved[\.pendingLink] = graph.pendingLink?.text
      return
    }
    if isAvailable, base.stacks.contains(where: \.screens.isGated) {
      graph.pendingLink?.isDelivered = true
    } else if isDelivered {
      graph.pendingLink = nil
    } else if isAvailable, modals.isEmpty, hasStack(for: text) {
      open(text)
      graph.invalidate()
    }
    app.saved[\.pendingLink] = graph.pendingLink?.text
  }

  /// Whether a link would now get further than to wait again, which must not move the user.
  private func hasStack(for text: String) -> Bool {
    guard let target = try? patterns?.target(of: text) else {
      return !urlHandlers.isEmpty || !base.stacks.isEmpty
    }
    guard let name = target.tab else { return !base.stacks.isEmpty }
    return tab(named: name, in: base).map { $0.screen.walks == 0 || !$0.screen.stacks.isEmpty } == true
  }

  private func wait(because reason: String) {
    graph.pendingLink?.isDelivered = false
    graph.notices.post("That link is waiting, since \(reason)", isProblem: true)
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
    graph.pendingLink = nil
    graph.notices.post("Cannot open that link: \(error)", isProblem: true)
  }

  private func deliver(_ text: String) throws(LinkError) {
    if let scope = graph.sharedPlaces, let place = try PlaceLink(text, scheme: scheme, scope: scope) {
      return go(.show(place.stack, among: nil), inTabs: place.tabs)
    }
    let actions: [(URL) -> Void] = urlHandlers
    if let (patterns, pushes) = declared {
      do throws(LinkError) {
        let (path, tab) = try patterns.target(of: text)
        return go(
          pushes && !path.isEmpty ? .append(path) : .replace(path), inTabs: tab.map { [$0] } ?? [])
      } catch { if actions.isEmpty { throw error } }
    }
    guard !actions.isEmpty else { return wait(because: "nothing here opens links yet") }
    let hasScheme: Bool = text.contains("://") || URL(string: text)?.scheme != nil
    guard let url = URL(typed: hasScheme ? text : patterns.map { "\($0.scheme)://\(text)" } ?? "") else {
      throw LinkError("\"\(text)\" is not a URL; the form is scheme://host/path")
    }
    for screen in app.chain { screen.endRestoring() }
    graph.user.endPress()
    for action in actions { action(url) }
  }

  /// Closes all sheets, selects each of `tabs` in turn, and applies `move` to the stack in the last one.
  private func go(_ move: Navigator.Move, inTabs tabs: [String]) {
    let tab: (screen: Screen, choose: () -> Void)? = tabs.first.flatMap { self.tab(named: $0, in: base) }
    let stack: Navigator? = (tab?.screen ?? base).stacks.first
    guard tabs.isEmpty ? stack != nil : tab != nil else { return finish(move, inTabs: tabs[...], from: base) }
    guard !modals.contains(where: \.front.declared.refusesDismissal) else {
      return wait(because: "a sheet has to be left by its own buttons first")
    }
    var removed: [Screen] = modals.map(\.front)
    if let stack, tabs.count <= 1 {
      removed += stack.screens.screens(above: stack.depthKept(by: move))
    }
    guard graph.leaving.allows(removing: removed, retry: { go(move, inTabs: tabs) }) else { return }
    graph.user.endPress()
    // Forward will lead to the link's screens, and so not back to these sheets.
    for modal in modals where !graph.leaving.isConfirmed {
      let (texts, host): ([String], Screen) = (modal.front.saved.texts, modal.front.presenter ?? base)
      graph.later { [graph] in graph.keeper.lose(texts, on: host) }
    }
    for modal in modals.reversed() { modal.closeByUser() }
    finish(move, inTabs: tabs[...], from: base)
  }

  private func finish(_ move: Navigator.Move, inTabs tabs: ArraySlice<String>, from screen: Screen) {
    guard let name = tabs.first else {
      guard let stack = screen.stacks.first else {
        return wait(because: "the screen that it leads from is not showing yet")
      }
      stack.host.endRestoring()
      stack.perform(move, by: .link)
      return
    }
    guard let tab = tab(named: name, in: screen) else { return wait(because: "its tab is not there") }
    tab.choose()
    graph.afterRestoring = { [isConfirmed = graph.leaving.isConfirmed] in
      // The app's `selection` may have refused the tab.
      guard base.chain.contains(where: { $0 === tab.screen }) else { return }
      graph.leaving.asConfirmed(isConfirmed) { finish(move, inTabs: tabs.dropFirst(), from: tab.screen) }
      graph.invalidate()
    }
    graph.invalidate()
  }

  private func tab(named name: String, in screen: Screen) -> (screen: Screen, choose: () -> Void)? {
    screen.chain.flatMap(\.declared.containers).lazy.compactMap { $0.tab(named: name) }.first
  }
}

extension URL {
  /// Creates a URL from text that may have both escapes and characters that need them.
  fileprivate init?(typed text: String) {
    let escaped: [String] = text.utf8.map { byte in
      byte > 0x20 && byte < 0x7F && !#""<>\^`{|}"#.utf8.contains(byte)
        ? String(Unicode.Scalar(byte)) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }
    self.init(string: escaped.joined())
  }
}
