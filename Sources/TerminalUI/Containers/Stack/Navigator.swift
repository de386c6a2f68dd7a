/// The node of a stack.
///
/// Every change of the stack, whoever makes it, passes through `perform`.
final class Navigator: ViewNode {
  enum Move {
    /// `link` finds a value that is not Codable again after a relaunch.
    case push(any Hashable, onto: Int, link: StandIn? = nil)
    case pop(to: Int)
    /// Pops a screen for good, since one that is done may have deleted what it showed.
    case dismiss(StackLevel)
    /// Pops for good whatever is above a depth.
    case clear(above: Int)
    case forward(to: Int)
    /// Goes to the screens of a link, and keeps those at the bottom that have equal values.
    case replace(NavigationPath)
    /// Becomes another stack: a place, or a tab that was hidden.
    case show(SavedStack, among: SavedStack.Tabs?)
    /// Gives the app as much of a saved path as it can take so far.
    case resume(SavedStack.Paths)
    /// Goes wherever the app's path has gone by itself.
    case follow
  }

  /// Who asks for a move.
  ///
  /// A screen can refuse the user, but not the app.
  enum Mover {
    case user, app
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
  /// Called before a link in the column before replaces what this one shows.
  var willReplaceRoot: () -> Void = {}
  /// The saved paths, for as long as the stack has come back only in part.
  var incomplete: SavedStack.Paths?
  /// Whether the saved path has yet to be offered to the app.
  var awaitsResume: Bool = true
  /// What the stack's places are filed under, now and in format version 2; nil for a router's own file.
  let owners: [ViewID?]
  let screens: StackScreens
  private let reconciler: PathReconciler

  /// The navigator of the stack at a place, made if this is its first frame or its router has another file now.
  ///
  /// - Parameter version: A new one makes a new navigator, from whatever is saved under the id.
  static func at(_ id: ViewID, source: PathSource?, version: Int = 0, in context: Context) -> Navigator {
    let file: ObjectIdentifier? = source?.router?.store.map(ObjectIdentifier.init)
    let navigator: Navigator = context.node(id.hashValue ^ (file?.hashValue ?? version)) {
      Navigator(id, source: source ?? .own(), in: context)
    }
    if let source { navigator.source = source }
    navigator.offersTabs = context.environment[.offersTabs] && !navigator.source.refusesWrites
    navigator.store.map(context.graph.stores.use)
    // Starting anew empties the screen that the stack is saved in.
    if file == nil { context.memory[\.stacks][id] = navigator.saved }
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
      let found: SavedStack? = context.memory[\.stacks][id]
      saved = found ?? (isOutermost ? context.graph.stores.takeUnnamedStack() : nil) ?? SavedStack()
      store = context.memory.store
    }
    let ids: [ViewID] = [
      ViewID((context.environment[.tabKeys] + [id.text]).joined(separator: "/")), context.id(of: "stack"),
    ]
    owners = source.router?.store == nil ? ids : [nil]
    screens = StackScreens(of: saved, store: store, on: host)
    reconciler = PathReconciler(saved, following: source)
  }

  var graph: ViewGraph { host.graph }

  /// The store, if it is that of the app's own router.
  var routerStore: Store? { source.router?.store }

  var owner: ViewID? { owners[0] }

  var path: NavigationPath { screens.path }

  var depth: Int { path.count }

  /// The depth that Back stops at: 1 in a column whose placeholder a link has replaced.
  var floor: Int { saved.root[\.isReplaced] && !path.isEmpty ? 1 : 0 }

  /// Asks the app's path to make a move, and then shows wherever that path has gone.
  ///
  /// The app's binding may refuse. Returns false if a screen did, or is asking the user.
  @discardableResult
  func perform(_ move: Move, by mover: Mover) -> Bool {
    var isPlace: Bool = false
    var given: SavedStack.Paths?
    switch move {
    case .follow: break
    case .resume(let paths): given = paths
    case .show(let other, let tabs):
      guard mover == .app || (tabs == nil ? mayRemove(above: 0, by: move) : mayLeave()) else { return false }
      if tabs == nil { remember(saved.snapshot) }
      screens.root.screen.adoptControls(of: other.root.state)
      saved.move(to: other.path, future: other.future, tabs: tabs)
      given = other.paths
      store?.save()
      isPlace = true
    case .push, .pop, .dismiss, .clear, .forward, .replace:
      // The action that asks may already have changed the app's path.
      perform(.follow, by: .app)
      guard let target = path(after: move) else { return true }
      let kept: Int = target.depthShared(with: path)
      guard mover == .app || kept == depth || mayRemove(above: kept, by: move) else { return false }
      if let refused = reconciler.propose(target, to: source) {
        graph.notices.post("This stack's array cannot hold a \(refused.typeName)", isProblem: true)
      }
    }
    let isWhole: Bool = given.map { reconciler.give($0, to: source) } ?? true
    let before: SavedStack.Paths = saved.paths
    let isFollowing: Bool = if case .follow = move { true } else { false }
    if reconciler.follow(source, keepsProposal: !isFollowing), !isPlace { graph.restorer.reportResumed() }
    if saved.path.top !== before.path.top {
      // The move that the user was asked about was from a stack that has now changed.
      graph.leaving.withdraw()
      saved.cutOff(from: before).map(remember)
      store?.save()
    }
    if let given { noteResumed(given, isWhole: isWhole) }
    forgetForward(after: move)
    nameEnumCases()
    screens.move(to: saved.path)
    if !isFollowing { host.observer.markChanged() }
    return true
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
    if incomplete != nil || screens.isGated { host.layer.declared.isIncomplete = true }
    reportOmissions()
  }

  /// Whether the user may leave the top screen; if not, a notice says so.
  func mayLeave() -> Bool {
    if front.declared.hidesBack { graph.notices.post(Notices.backRefusal, isProblem: true) }
    return !front.declared.hidesBack
  }

  /// Whether the user may remove the screens above a depth.
  ///
  /// If one of them asks first, Leave makes the move.
  private func mayRemove(above depth: Int, by move: Move) -> Bool {
    mayLeave()
      && graph.leaving.allows(removing: screens.screens(above: depth)) { self.perform(move, by: .user) }
  }

  /// Adds a stack to the recent places, unless the user has just agreed to discard it.
  func remember(_ stack: SavedStack) {
    if !graph.leaving.isConfirmed { store?.places.remember(stack, of: owner) }
  }

  override var ownedScreens: [Screen] { [screens.root.screen] + screens.screens(above: 0) }

  /// A stack that comes back in this run is not restored, though equal values find their screens again.
  override func remove(_ reason: Removal) {
    screens.close()
    next = nil
    willReplaceRoot = {}
    guard routerStore == nil else { return }
    graph.later { [saved, store] in
      saved.move(to: NavigationPath())
      store?.saveSoon()
    }
  }

  /// How many screens stay when the stack goes to those of a link.
  func depthKept(by other: NavigationPath) -> Int {
    let shared: Int = saved.path.depthShared(with: other)
    let pairs = zip(
      saved.path.truncated(to: other.count).entries(above: shared), other.entries(above: shared))
    return shared + pairs.prefix { $0.hasSameValue(as: $1) }.count
  }

  /// Nil if the move leads nowhere.
  private func path(after move: Move) -> NavigationPath? {
    let path: NavigationPath = saved.path
    switch move {
    case .push(let value, let depth, let link):
      var next: NavigationPath = path.truncated(to: depth)
      next.append(value)
      if graph.restorer.restoresNavigation, next.top?.json == nil { next.top?.screen[\.standIn] = link }
      return next
    case .pop(let depth): return depth < self.depth ? path.truncated(to: depth) : nil
    case .clear(let depth): return path.truncated(to: depth)
    case .dismiss(let level): return level.screen.isClosed ? nil : path.truncated(to: level.depth - 1)
    case .forward(let depth): return saved.future.truncated(to: depth)
    case .replace(let other):
      var next: NavigationPath = path.truncated(to: depthKept(by: other))
      for entry in other.entries(above: next.count) { next.append(copyOf: entry, screen: entry.screen) }
      return next
    case .show, .resume, .follow: return nil
    }
  }

  /// Drops the forward history once a move that is for good has been made.
  private func forgetForward(after move: Move) {
    switch move {
    case .dismiss(let level) where saved.path.count < level.depth: break
    case .clear(let depth) where saved.path.count <= depth: break
    case _ where graph.leaving.isConfirmed: break
    default: return
    }
    saved.move(to: saved.path, future: saved.path)
    store?.saveSoon()
  }

  private func reportOmissions() {
    // Without either, the file holds only screen state, so a value that it cannot encode is no fault.
    if routerStore != nil || graph.restorer.restoresNavigation, let entry = saved.path.firstUnsaved {
      graph.stores.report(omission: ValueType.notCodable(entry.pushedView?.unsavedTypeName ?? entry.typeName))
    }
    if let fault = source.router?.fault { graph.stores.report(omission: fault.description) }
    if let name = screens.root.destinations.contestedName {
      graph.stores.report(omission: ValueType.clash(over: name))
    }
  }
}
