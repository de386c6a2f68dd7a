/// The node of a stack.
///
/// Every change of the stack, whoever makes it, passes through `perform`.
final class Navigator: ViewNode {
  enum Move {
    /// Pushes a value, with a `link` that identifies it after a relaunch if it is not Codable.
    case push(any Hashable, onto: Int, link: StandIn? = nil)
    case pop(to: Int)
    /// Pops a screen and clears the forward history, since the screen may have deleted what it showed.
    case dismiss(StackLevel)
    /// Pops every screen above a depth, and clears the forward history.
    case clear(above: Int)
    case forward(to: Int)
    /// Replaces the path with a link's, keeping the screens at the bottom whose values are equal.
    case replace(NavigationPath)
    /// Pushes a link's screens.
    case append(NavigationPath)
    /// Switches to another saved stack: a place, or a hidden tab.
    case show(SavedStack, among: SavedStack.Tabs?)
    /// Opens a tab that takes over the live screens, and leaves a copy of them as the old tab.
    case openTab
    /// Writes as much of a saved path to the app's binding as can be restored so far.
    case resume(SavedStack.Paths)
    /// Catches up with changes that the app has made to its own path.
    case follow
  }

  /// Who asks for a move.
  ///
  /// A screen can block the user's moves and a link's, but not the app's. A router's read-only path blocks
  /// only the user's.
  enum Mover {
    case user, link, app
  }

  let id: ViewID
  /// Holds the entries and their screens' state.
  let saved: SavedStack
  let store: Store?
  /// The screen that the stack is on.
  let host: Screen
  private(set) var source: PathSource
  /// Set by `.navigationTabs()`.
  private(set) var offersTabs: Bool = false
  /// In a split view: the column that this one's links open in, and how to bring that to the front.
  var next: (navigator: Navigator, activate: () -> Void)?
  /// Called before a link in the previous column replaces this column's content.
  var willReplaceRoot: () -> Void = {}
  /// The saved paths, until they have been offered to the app.
  var due: SavedStack.Paths?
  /// The screens that the user's last consent covers.
  var consented: Set<ObjectIdentifier> = []
  /// Sets the stack's places apart from those before it last appeared late, which may be another person's.
  let era: String?
  /// How many events and presses there had been when the stack appeared.
  let start: (events: Int, presses: Int)
  /// The current and version 2 ids under which the stack's places are saved, or `[nil]` for a router's file.
  let owners: [ViewID?]
  let screens: StackScreens
  let reconciler: PathReconciler
  var rootSigns: RootSigns?
  private var hasSeenPress: Bool = false
  private let tabKeys: [String]
  /// The explicit ids around the stack.
  let identity: String

  /// Returns the navigator for a stack, creating it on first use or when its router's file has changed.
  ///
  /// - Parameter version: Change this to get a new navigator, created from the state saved under `id`.
  static func at(_ id: ViewID, source: PathSource?, version: Int = 0, in context: Context) -> Navigator {
    let file: ObjectIdentifier? = source?.router?.store.map(ObjectIdentifier.init)
    let navigator: Navigator = context.node(id.hashValue ^ (file?.hashValue ?? version)) {
      Navigator(id, source: source ?? .own(), in: context)
    }
    if let source { navigator.source = source }
    navigator.offersTabs = context.environment[.offersTabs] && !navigator.source.refusesWrites
    navigator.store.map(context.graph.stores.use)
    if let log = source?.router?.log { context.graph.moves.log = log }
    if context.screen.isRunning {
      navigator.saved.root[\.identity] = navigator.identity
      navigator.saved.root[\.era] = navigator.era
    }
    if navigator.hasOwnFile, let name = navigator.store?.name { context.saved[\.routerFiles].insert(name) }
    // Store the stack on every walk, because starting anew clears the saved screen that contains it.
    if !navigator.hasOwnFile { context.saved[\.stacks][id] = navigator.saved }
    return navigator
  }

  private init(_ id: ViewID, source: PathSource, in context: Context) {
    self.id = id
    self.source = source
    host = context.screen
    if let router = source.router, router.store != nil {
      saved = router.stack
      store = router.store
    } else {
      let isOutermost: Bool = host.isRunning && host.nesting == 0
      let found: SavedStack? = context.saved[\.stacks][id]
      saved = found ?? (isOutermost ? context.graph.stores.takeUnnamedStack() : nil) ?? SavedStack()
      store = context.store
    }
    let ids: [ViewID] = [
      ViewID((context.environment[.tabKeys] + [id.text]).joined(separator: "/")), context.id(of: "stack"),
    ]
    owners = source.router?.store == nil ? ids : [nil]
    (tabKeys, identity) = (context.environment[.tabKeys], context.ids)
    start = (context.graph.user.events, context.graph.user.presses)
    if host.isRunning { Self.claim(saved, in: store, for: context) }
    era = context.isLate ? String(UInt32.random(in: 0 ... .max), radix: 36) : saved.root[\.era]
    screens = StackScreens(of: saved, store: store, on: host)
    due = exchange(&saved.root[\.awaitsApp], with: false) ? nil : saved.awaited ?? saved.paths
    reconciler = PathReconciler(saved, following: source)
    store?.keep(saved, as: owners[0], hasPlaces: host.layer.presenter == nil)
  }

  var graph: ViewGraph { host.graph }

  /// Whether this is the stack of a router with a file, which lasts without its view.
  var hasOwnFile: Bool { saved === store?.window.stack }

  var owner: ViewID? { owners[0] }

  var path: NavigationPath { screens.path }

  var depth: Int { path.count }

  /// The lowest depth that Back can reach: 1 in a column where a link replaced the placeholder, otherwise 0.
  var floor: Int { saved.root[\.isReplaced] && !path.isEmpty ? 1 : 0 }

  /// Writes a move to the app's path binding, and then shows the path that the binding holds.
  ///
  /// The binding may ignore the write. Returns false if a screen blocked the move or is asking the user to
  /// confirm it.
  @discardableResult
  func perform(_ move: Move, by mover: Mover) -> Bool {
    let isFollowing: Bool = if case .follow = move { true } else { false }
    // Catch up first, because the calling action may already have changed the app's path.
    switch move {
    case .follow, .resume: break
    default: perform(.follow, by: .app)
    }
    guard mover == .app || isAllowed(move, by: mover) else { return false }
    if graph.user.presses != start.presses, !hasSeenPress {
      hasSeenPress = true
      reconciler.endRestoring()
    }
    let before: Entry? = saved.path.top
    let isResuming: Bool = if case .resume = move { true } else { false }
    saved.discardingHistory(if: graph.leaving.isConfirmed || isResuming) {
      let given: SavedStack.Paths? = write(move, by: mover)
      let isWhole: Bool = given.map { reconciler.give($0, to: source) } ?? true
      let isResumed: Bool = reconciler.follow(source, keepsProposal: !isFollowing)
      if let given { noteResumed(given, isWhole: isWhole) }
      if isResumed || isResuming { reportResumed() }
    }
    // Cancel any pending confirmation, because it was about the previous path.
    if saved.path.top !== before { graph.leaving.withdraw() }
    reportRefusal()
    forgetForward(after: move)
    showPath(
      because: isResuming ? .restore : mover == .user ? graph.moves.user : mover == .link ? .link : .app)
    if !isFollowing { host.observer.markChanged() }
    return true
  }

  /// Makes a move, or returns the saved paths that are to take the place of the app's.
  private func write(_ move: Move, by mover: Mover) -> SavedStack.Paths? {
    switch move {
    case .follow: break
    case .resume(let paths): return paths
    case .show(let other, let tabs):
      if tabs == nil { remember(saved.snapshot) }
      screens.root.adoptControls(of: other.root.state)
      graph.keeper.mayHaveText = true
      saved.move(to: other.path, future: other.future, tabs: tabs)
      store?.save()
      return other.paths
    case .openTab:
      var hidden: [SavedStack] = saved.tabs.hidden
      hidden.insert(saved.duplicate, at: saved.tabs.current)
      saved.move(to: saved.path, tabs: SavedStack.Tabs(hidden: hidden, current: hidden.count))
      store?.save()
    case .forward(let depth) where saved.future.truncated(to: depth).ready.count < depth:
      return (saved.future.truncated(to: depth), saved.future)
    case .push, .pop, .dismiss, .clear, .forward, .replace, .append:
      guard let target = path(after: move) else { break }
      guard saved.admits(target) else {
        saved.isRefusing = true
        break
      }
      if let refused = reconciler.propose(target, to: mover == .link ? source.writable : source) {
        graph.notices.post(Notices.cannotHold + refused.typeName, isProblem: true)
      }
    }
    return nil
  }

  /// Says that a push was too deep, and takes it off the app's own path if the app made it there.
  private func reportRefusal() {
    for stack in [saved, source.router?.stack] where stack?.isRefusing == true {
      stack?.isRefusing = false
      graph.notices.post("Cannot open that: \(SavedStack.limitMessage)", isProblem: true)
      if reconciler.isAppAhead {
        graph.later { [self] in perform(.show(saved.snapshot, among: saved.tabs), by: .app) }
      }
    }
  }

  /// Follows the app's path, and walks the screens that show or need it.
  ///
  /// - Parameter previous: In a split view, the top screen of the column before.
  func update(
    root: AnyView, in context: Context, mode: Screen.Mode = .shown, column: Int = 0,
    after previous: StackLevel? = nil
  ) {
    perform(.follow, by: .app)
    if saved.hasTransient { host.layer.declared.hasTransient = true }
    screens.update(
      self, root: root, in: context, mode: mode, column: column, outer: previous ?? context.stackLevel)
    if saved.awaited != nil || screens.isGated { host.layer.declared.isIncomplete = true }
    watchRoot()
    reportOmissions()
  }

  /// Returns whether the user may leave the top screen, and posts a notice if not.
  func mayLeave() -> Bool {
    if front.declared.hidesBack { graph.notices.post(Notices.backRefusal, isProblem: true) }
    return !front.declared.hidesBack
  }

  /// Whether the user may make a move.
  ///
  /// If a screen that it removes needs confirmation, this returns false, and the dialog's Leave button makes it.
  private func isAllowed(_ move: Move, by mover: Mover) -> Bool {
    let kept: Int
    switch move {
    case .show(_, among: .some): return mayLeave()
    case .show: kept = 0
    default:
      guard let target = path(after: move), target.depthShared(with: path) < depth else { return true }
      kept = target.depthShared(with: path)
    }
    return mayLeave()
      && graph.leaving.allows(removing: screens.screens(above: kept)) { self.perform(move, by: mover) }
  }

  /// Adds a stack to the recent places, unless the user has just agreed to discard it.
  func remember(_ stack: SavedStack) {
    if !graph.leaving.isConfirmed { store?.places.remember(stack, of: owner) }
  }

  override func followApp() {
    perform(.follow, by: .app)
  }

  override var ownedScreens: [Screen] { [screens.root] + screens.screens(above: 0) }

  override var isContainer: Bool { true }

  override func list(in state: inout AppState) {
    source.list(&state)
  }

  /// Closes the screens, and erases them if the app has removed the stack.
  override func remove(_ reason: Removal) {
    // A stack whose router has been exchanged is still there, and the old router's file is not its to erase.
    let erases: Bool =
      graph.erases(reason) && host.isRunning && !host.declared.containers.contains { $0.id == id }
    screens.close(erases ? .erased : .stateWaits)
    next = nil
    willReplaceRoot = {}
    if erases { graph.pendingLink?.isDelivered = false }
    if erases, hasOwnFile {
      store?.eraseStack()
    } else if erases {
      (source.router?.stack).map { store?.wipe($0) }
      store?.erase(id, on: host.saved, inTabs: tabKeys, identity: identity)
    } else if reason == .viewIsGone, !hasOwnFile {
      // The user chose something else. If the stack appears again, it starts at its root.
      graph.later { [saved, store] in
        saved.move(to: NavigationPath(), future: NavigationPath())
        store?.saveSoon()
      }
    }
  }

  /// Returns how many screens at the bottom of the stack a move would keep.
  func depthKept(by move: Move) -> Int {
    path(after: move)?.depthShared(with: saved.path) ?? 0
  }

  /// Returns how many values at the bottom of the stack are equal to those of another path.
  private func depthEqual(to other: NavigationPath) -> Int {
    let shared: Int = saved.path.depthShared(with: other)
    let pairs = zip(
      saved.path.truncated(to: other.count).entries(above: shared), other.entries(above: shared))
    return shared + pairs.prefix { $0.hasSameValue(as: $1) }.count
  }

  /// Returns the path that a move would produce, or nil if the move does not apply.
  private func path(after move: Move) -> NavigationPath? {
    let path: NavigationPath = saved.path
    switch move {
    case .push(let value, let depth, let link):
      var next: NavigationPath = path.truncated(to: depth)
      next.append(value)
      if next.top?.json == nil { next.top?.screen[\.standIn] = link }
      return next
    case .pop(let depth): return depth < self.depth ? path.truncated(to: depth) : nil
    case .clear(let depth): return path.truncated(to: depth)
    case .dismiss(let level): return level.isClosed ? nil : path.truncated(to: level.depth - 1)
    case .forward(let depth): return saved.future.truncated(to: depth)
    case .replace(let other):
      var next: NavigationPath = path.truncated(to: depthEqual(to: other))
      for entry in other.entries(above: next.count) { next.append(copyOf: entry, screen: entry.screen) }
      return next
    case .append(let other):
      var next: NavigationPath = path
      for entry in other.entries { next.append(copyOf: entry, screen: entry.screen) }
      return next
    case .show, .openTab, .resume, .follow: return nil
    }
  }

  /// Clears the forward history after a dismissal, a clear, or a move that the user confirmed.
  private func forgetForward(after move: Move) {
    switch move {
    case _ where graph.user.press?.kind == .cancel: return
    case .dismiss(let level) where saved.path.count < level.depth: break
    case .clear(let depth) where saved.path.count <= depth: break
    case _ where graph.leaving.isConfirmed: break
    default: return
    }
    saved.move(to: saved.path, future: saved.path)
    store?.saveSoon()
  }

  private func reportOmissions() {
    if let entry = saved.path.firstUnsaved, graph.user.hasActed, !reconciler.isRestoredByApp {
      graph.stores.report(omission: ValueType.notCodable(entry.pushedView?.unsavedTypeName ?? entry.typeName))
    }
    if let fault = source.router?.fault { graph.stores.report(omission: fault.description) }
    if let name = screens.root.destinations.contestedName {
      graph.stores.report(omission: ValueType.clash(over: name))
    }
  }
}
