/// One screen of a stack, with what its views declared for the screens above it.
final class StackLevel: Screen {
  /// Nil for the root.
  let entry: Entry?
  private(set) weak var navigator: Navigator?
  /// For the root: the destinations that the views around the stack declare.
  var inheritedDestinations: [Destination] = []
  var ownDestinations: [Destination] = []
  /// The gates for the screens above: for the root, also those that the views around the stack declare.
  var inheritedGates: [Gate] = []
  var ownGates: [Gate] = []
  /// The entry above this one, if it is a pushed view whose content this screen must supply.
  private(set) var pushedEntry: Entry?
  /// The returning entry above this one, and its stack, until the link that pushed it has been checked.
  private(set) var doubted: (entry: Entry, stack: Navigator)?
  /// The best content found for `pushedEntry` in the last walk, with its source's id and how well it matched.
  var offered: (view: DeclaredView, source: ViewID, match: PushedView.Match)?
  /// The most recently supplied content, and the entry that it belongs to.
  private(set) var pushed: (entry: Entry, view: DeclaredView)?

  /// Pops this instance of the screen, and never a later one at the same depth.
  private(set) lazy var dismiss: DismissAction = DismissAction { [weak self] result in
    guard let self, !isClosed else { return }
    result.map(sendBeneath)
    navigator?.perform(.dismiss(self), by: .app)
  }

  init(_ entry: Entry?, saved: SavedScreen, in store: Store?, on host: Screen) {
    self.entry = entry
    super.init(saved, in: store, on: host)
  }

  var depth: Int { entry?.depth ?? 0 }

  override var stackPath: NavigationPath { navigator?.path ?? NavigationPath() }

  var destinations: [Destination] { inheritedDestinations + ownDestinations }

  var gates: [Gate] { inheritedGates + ownGates }

  /// Updates the screen, and keeps its title and the content of the view that it has pushed.
  func update(_ view: AnyView, in outer: Context, mode: Screen.Mode, column: Int, of navigator: Navigator) {
    self.navigator = navigator
    let above: Entry? = navigator.entry(above: depth).flatMap { $0.isPushedView ? $0 : nil }
    if exchange(&pushedEntry, with: above) !== above { observer.expire() }
    if exchange(&doubted, with: navigator.doubtedEntry(above: depth))?.entry !== doubted?.entry,
      doubted != nil
    {
      observer.expire()
    }
    var context: Context = outer
    context.environment[.linkedRow] = above?.pushedView?.row
    let content: AnyView = view.adjusting { [self] top in
      if let origin = doubted?.entry.screen[\.opening.link] {
        top.environment[.soughtRow] = SoughtRow(origin)
      }
      ownDestinations = []
      ownGates = []
      offered = nil
    }
    update(content, in: context, mode: mode, column: column)
    guard !graph.restorer.hasWrites else { return }
    if let entry {
      saved[\.isGuarded] = isGuarded
      saved[\.asksToLeave] = isGuarded && askingScreen != nil
      if entry.screen[\.isTransient] { navigator.saved.markTransient(entry) }
      if declared.title == nil { fallbackTitle = entry.shortTitle }
      // Keep the saved title when inspecting, because the real title may depend on a task that has not run.
      if isRunning || entry.screen[\.title] == nil {
        saved[\.title] = shownTitle
        saved[\.hasBorrowedTitle] = declared.title == nil && entry.pushedView?.label != nil
      }
      if hasSecretField, saved[\.digest] != "", saved[\.standIn]?.isRecord != true, entry.mayHoldRecord {
        // Such a value may hold the secret, or others like it.
        saved.withholdValue()
        store?.save()
      }
    }
    keepPushedView()
  }

  /// Takes the user's first key as a sign that the screens above are the right ones.
  override func endRestoring() {
    if isJustRestored { for entry in stackPath.entries { entry.screen.update { $0.linkCheck = .passed } } }
    super.endRestoring()
  }

  /// Closes the screen and releases the declared views, to break their reference cycles with the level.
  override func close(_ reason: ViewNode.Removal = .stateWaits) {
    super.close(reason)
    doubted = nil
    inheritedDestinations = []
    inheritedGates = []
    ownGates = []
    ownDestinations = []
    offered = nil
    pushed = nil
  }

  /// Stores the latest content of the view that the screen has pushed.
  private func keepPushedView() {
    guard let pushedEntry else {
      pushed = nil
      return
    }
    guard let offered else {
      // The link that supplied the view is gone.
      guard isRunning, pushed.take()?.entry === pushedEntry else { return }
      return graph.restorer.afterPass { [navigator, depth] in navigator?.close(pushedEntry, above: depth) }
    }
    pushed = (pushedEntry, offered.view)
    pushedEntry.pushedView?.settle(on: offered.source)
  }
}

/// A screen's view, with the environment and the body revision of the place that declared it.
struct DeclaredView {
  let view: AnyView
  /// Nil for the environment of the stack itself.
  let environment: EnvironmentValues?
  let revision: Int
}

extension Context {
  /// The level whose links and destinations the views here belong to.
  var stackLevel: StackLevel? { environment[.stackLevel] }

  /// Captures a view with this context's environment, to be built only when its screen is walked.
  func declaring(_ content: @escaping () -> some View) -> DeclaredView {
    DeclaredView(view: .deferred(key: identity, content), environment: environment, revision: revision)
  }
}

extension LibraryKey<StackLevel?> {
  static let stackLevel: LibraryKey = LibraryKey(nil, reach: .layer)
}
