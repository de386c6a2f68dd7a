// Navigation from one column of a split view into the next. With no next column, it stays in this stack.
extension Navigator {
  /// Returns the entry that the screen at `depth` has opened, in this stack or in the next column.
  func entry(above depth: Int) -> Entry? {
    saved.path.entry(atDepth: depth + 1)
      ?? next.flatMap { $0.navigator.floor == 1 ? $0.navigator.saved.path.entry(atDepth: 1) : nil }
  }

  /// Opens a value from the screen at `depth`, replacing whatever that screen had opened.
  func open(_ value: some Hashable, from depth: Int, link: StandIn? = nil, by mover: Mover) {
    guard let next else {
      _ = perform(.push(value, onto: depth, link: link), by: mover)
      return
    }
    if !next.navigator.shows(value) {
      let retry: () -> Void = { self.open(value, from: depth, link: link, by: mover) }
      guard mover == .app || graph.leaving.allows(removing: laterScreens, retry: retry) else { return }
      next.navigator.replaceRoot(with: value, link: link)
    }
    next.activate()
  }

  /// The screens of every column after this one.
  var laterScreens: [Screen] { next.map { $0.navigator.ownedScreens + $0.navigator.laterScreens } ?? [] }

  /// Closes whatever the screen at a depth has opened.
  func dismiss(above depth: Int) {
    if depth < self.depth {
      perform(.clear(above: depth), by: .app)
    } else {
      next?.navigator.perform(.clear(above: 0), by: .app)
    }
  }

  /// Closes a pushed view and the screens that it opened, unless another has taken its place.
  ///
  /// Values that the closing action appended to the path stay. They have not shown yet, so they have no title.
  func close(_ pushed: Entry?, above depth: Int) {
    guard entry(above: depth) === pushed else { return }
    let added: [Entry] = saved.path.entries(above: depth + 1).reversed().prefix { $0.screen[\.title] == nil }
    dismiss(above: depth)
    guard !added.isEmpty else { return }
    var kept: NavigationPath = saved.path
    for entry in added.reversed() { kept.append(copyOf: entry, screen: entry.screen) }
    perform(.replace(kept), by: .app)
  }

  /// Pops to the root and resets its selection, scroll position and focus, and then rewinds the later
  /// columns.
  func rewind() {
    let root: Screen = screens.root
    perform(.clear(above: 0), by: .app)
    // Keep the text of the root's fields, because its views stay on screen.
    var start = ScreenState()
    start.fields = root.saved[\.fields]
    root.copyControls(of: start)
    for container in root.declared.containers { container.rewind() }
    next?.navigator.rewind()
  }

  /// Whether a link in the previous column has already opened `value` in this one.
  private func shows(_ value: some Hashable) -> Bool {
    guard floor == 1, let shown = saved.path.entry(atDepth: 1) else { return false }
    if let view = value as? PushedView { return shown.pushedView?.showsSame(as: view) == true }
    return shown.value(as: type(of: value)) == value
  }

  private func replaceRoot(with value: some Hashable, link: StandIn?) {
    willReplaceRoot()
    rewind()
    saved.root[\.isReplaced] = true
    perform(.push(value, onto: 0, link: link), by: .app)
  }
}
