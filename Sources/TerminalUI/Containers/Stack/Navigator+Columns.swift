// The moves that reach from one column of a split view into the next. Without one, they stay in this stack.
extension Navigator {
  /// The entry that the screen at a depth has opened.
  func entry(above depth: Int) -> Entry? {
    saved.path.entry(atDepth: depth + 1)
      ?? next.flatMap { $0.navigator.floor == 1 ? $0.navigator.saved.path.entry(atDepth: 1) : nil }
  }

  /// Opens a value from the screen at a depth, in the place of whatever that had open.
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

  /// Goes back to the start of the root screen.
  func rewind() {
    let root: Screen = screens.root.screen
    perform(.clear(above: 0), by: .app)
    // The root's views stay, and so does the text in them.
    var start = ScreenState()
    start.fields = root.memory[\.fields]
    root.memory.adoptControls(of: start)
    for container in root.declared.containers { container.rewind() }
    next?.navigator.rewind()
  }

  /// Whether a link in the column before has opened a value here already.
  private func shows(_ value: some Hashable) -> Bool {
    guard floor == 1, let shown = saved.path.entry(atDepth: 1) else { return false }
    if let view = value as? PushedView { return shown.pushedView?.source == view.source }
    return shown.value(as: type(of: value)) == value
  }

  private func replaceRoot(with value: some Hashable, link: StandIn?) {
    willReplaceRoot()
    rewind()
    saved.root[\.isReplaced] = true
    perform(.push(value, onto: 0, link: link), by: .app)
  }
}
