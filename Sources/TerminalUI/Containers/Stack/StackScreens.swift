import Synchronization

/// The screens of one stack, which follow its path.
///
/// A walk visits the root, the top, and only those covered screens that need it, so its cost does not grow
/// with the depth.
@MainActor
final class StackScreens {
  /// The depths of the screens on which something has changed.
  ///
  /// Any thread can add to them.
  private final class ChangedDepths: Sendable {
    let set: Mutex<Set<Int>> = Mutex([])
  }

  /// How many screens below the top are kept up to date because they supply a pushed view's content.
  private static let refreshedLinks: Int = 8
  /// When code pushes many entries at once, how many at the top get their titles then rather than on Back.
  static let titledOnArrival: Int = 32

  let root: StackLevel
  /// The visible path: the entries below any closed gate, followed by an entry for the gate's view.
  private(set) var path: NavigationPath = NavigationPath()
  let gates: GateFinder = GateFinder()
  /// The levels above the root that have a screen, bottom first.
  private(set) var levels: [StackLevel] = []
  /// The entries that have been searched for destinations.
  var searched: NavigationPath = NavigationPath()
  /// The arguments of the last `update`, kept so that screens can be inspected later.
  ///
  /// `outer` is the enclosing stack's level, or the top level of the previous column in a split view.
  private(set) var site: (navigator: Navigator, context: Context, column: Int, outer: StackLevel?)?
  /// The whole path, including any entries behind a closed gate.
  private var wanted: NavigationPath = NavigationPath()
  /// The depths of the screens that have a gate or `.confirmsLeaving`, which every walk visits.
  private var guarded: Set<Int> = []
  private let host: Screen
  private let store: Store?
  private let changed: ChangedDepths = ChangedDepths()
  /// The depths of covered screens that the next walk must visit, whether or not they have changed.
  private var due: Set<Int> = []
  private var untitled: [Entry] = []
  /// The screen that the last launch ended on, until the path first changes.
  private var restoredTop: Entry?

  init(of saved: SavedStack, store: Store?, on host: Screen) {
    self.host = host
    self.store = store
    root = StackLevel(nil, screen: Screen(ScreenMemory(saved: saved.root, store: store), inside: host))
    restoredTop = saved.path.top
  }

  var top: StackLevel { level(of: path.top) }

  var isGated: Bool { gates.closed != nil }

  /// The root, and the other screens of the path that may have gates.
  var guardedLevels: [StackLevel] {
    [root] + guarded.sorted().compactMap { wanted.entry(atDepth: $0).flatMap(existingLevel) }
  }

  /// Follows a path, as far as the gates allow.
  func move(to new: NavigationPath) {
    wanted = new
    show(gates.visiblePart(of: new, guardedBy: guardedLevels))
  }

  /// Makes the next walk visit an entry's screen, even if it is covered.
  func wake(_ entry: Entry) {
    due.insert(entry.depth)
    (existingLevel(of: entry)?.screen ?? host).observer.markChanged()
  }

  /// Returns the screens that popping to `depth` would close.
  func screens(above depth: Int) -> [Screen] {
    levels[index(ofDepth: depth + 1)...].map(\.screen)
  }

  /// Closes the screens that were popped, and notes which of the others the next walk must visit.
  private func show(_ new: NavigationPath) {
    guard new.top !== path.top else { return }
    let kept: Int = new.depthShared(with: path)
    while let level = levels.last, level.depth > kept { levels.removeLast().close() }
    if kept == path.count, top.screen.isWatching { due.insert(kept) }
    let added: [Entry] = new.entries(above: kept)
    path = new
    searched = searched.truncated(to: kept)
    guarded = guarded.filter { $0 <= kept }
    untitled = (untitled.filter { $0.depth <= kept } + added).suffix(Self.titledOnArrival)
    for entry in added {
      if entry.isPushedView { due.insert(entry.depth - 1) }
      let state: ScreenState = entry.screen.state
      if state.isGuarded { guarded.insert(entry.depth) }
      if host.graph.restorer.restoresNavigation && state.holdsAppState || !state.results.isEmpty {
        due.insert(entry.depth)
      }
    }
    top.screen.memory.arrival = arrival(byPush: !added.isEmpty)
    if top.screen.memory.arrival == .firstShowing { host.graph.addressResults() }
  }

  func update(
    _ navigator: Navigator, root content: AnyView, in context: Context, mode: Screen.Mode, column: Int,
    outer: StackLevel?
  ) {
    site = (navigator, context, column, outer)
    root.inheritedDestinations = outer?.destinations ?? context.environment[.outerDestinations]
    root.inheritedGates =
      context.environment[.gates] + (outer?.navigator?.screens.guardedLevels.flatMap(\.gates) ?? [])
    if !root.inheritedGates.isEmpty { host.isGuarded = true }
    let searchField: AnyView? = host.declared.searchField.take()
    let searchable: AnyView = content.adjusting { $0.screen.declared.searchField = searchField }
    let rootView = DeclaredView(view: searchable, environment: nil, revision: context.revision)
    update(root, as: rootView, path.isEmpty ? mode : .covered)
    guard !path.isEmpty, !context.graph.isHeld else { return }
    move(to: wanted)
    updateCoveredScreens()
    guard let entry = path.top, !context.graph.isHeld else { return }
    update(top, as: view(for: entry), mode)
  }

  /// Walks one level's screen, with the environment that its place on the stack gives it.
  func update(_ level: StackLevel, as declared: DeclaredView, _ mode: Screen.Mode) {
    guard let (navigator, outer, column, _) = site else { return }
    var context: Context = outer
    context.revision = declared.revision
    context.environment[.stackLevel] = level
    if level.entry != nil {
      declared.environment.map { context.environment.adoptAppValues(of: $0) }
      for (type, object) in root.screen.declared.objects where context.environment[object: type] == nil {
        context.environment[object: type] = object
      }
      context.environment[.storageScreen] = level.screen
      context.environment[.dismiss] = level.dismiss
    }
    level.update(declared.view, in: context, mode: mode, column: column, of: navigator)
    guard let entry = level.entry, !context.graph.isHeld, path.contains(entry) else { return }
    if !level.screen.isGuarded {
      guarded.remove(entry.depth)
    } else if guarded.insert(entry.depth).inserted, mode == .inspected, host.isRunning {
      // The screen may gate those above it, so restart the pass and run this screen before them.
      context.graph.hold {}
    }
  }

  /// Returns an entry's level, creating and storing it if necessary.
  func level(of entry: Entry?) -> StackLevel {
    guard let entry else { return root }
    if let level = existingLevel(of: entry) { return level }
    let level: StackLevel = makeLevel(entry)
    keep(level)
    return level
  }

  func existingLevel(of entry: Entry) -> StackLevel? {
    levels.dropFirst(index(ofDepth: entry.depth)).first.flatMap { $0.entry === entry ? $0 : nil }
  }

  func makeLevel(_ entry: Entry) -> StackLevel {
    let screen = Screen(ScreenMemory(saved: entry.screen, store: store), inside: host) {
      [changed, depth = entry.depth] in changed.set.withLock { _ = $0.insert(depth) }
    }
    return StackLevel(entry, screen: screen)
  }

  func keep(_ level: StackLevel) {
    levels.insert(level, at: index(ofDepth: level.depth))
  }

  func close() {
    for level in exchange(&levels, with: []) + [root] { level.close() }
    site = nil
  }

  /// Walks the covered screens that need it, bottom first, so that each gate is known before the screens that
  /// it blocks.
  private func updateCoveredScreens() {
    guard let top = path.top else { return }
    // A pushed view's content comes from the screen below, which may itself be a pushed view.
    let linked: [Int] = sequence(first: top, next: \.parent).prefix(Self.refreshedLinks)
      .prefix(while: \.isPushedView).map { $0.depth - 1 }
    let watching: Set<Int> = changed.set.withLock { exchange(&$0, with: []) }.filter {
      path.entry(atDepth: $0).flatMap(existingLevel)?.screen.isWatching == true
    }
    let running: Set<Int> = exchange(&due, with: []).union(watching).union(linked).union(guarded)
    for depth in running.union(untitled.map(\.depth)).sorted() where depth < path.count {
      guard let entry = path.entry(atDepth: depth) else { continue }
      guard running.contains(depth) else {
        if !host.graph.isHeld { _ = title(of: entry) }
        continue
      }
      let level: StackLevel = level(of: entry)
      update(level, as: view(for: entry), .covered)
      // Covered screens are walked only sometimes, so drop their URL handlers to keep links predictable.
      level.screen.declared.urlHandlers = []
      if host.graph.isHeld || level.screen.isPresenting { due.insert(depth) }
      if !host.graph.isHeld { move(to: wanted) }
    }
    if !host.graph.isHeld { untitled = [] }
  }

  /// Where in `levels` the level of a depth is, or would be.
  private func index(ofDepth depth: Int) -> Int {
    levels.partitionPoint { $0.depth >= depth }
  }

  private func arrival(byPush isPush: Bool) -> ScreenMemory.Arrival? {
    let restored: Entry? = restoredTop.take()
    guard isPush else { return .backOrForward }
    guard path.top?.screen[\.title] != nil else { return .firstShowing }
    // A restored screen gets no arrival, so that its focus stays where the user left it.
    return path.top === restored ? nil : .backOrForward
  }
}
