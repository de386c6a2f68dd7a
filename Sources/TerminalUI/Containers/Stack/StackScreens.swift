/// The screens of one stack, which follow its path.
///
/// A walk visits the root and the top, and of the covered screens only those that `needsWalk` picks.
@MainActor
final class StackScreens {
  /// Within a walk, Observation copies all that was read so far for each screen, which takes quadratic time.
  private static let mostInspections: Int = 100

  let root: StackLevel
  /// The visible path: the entries below any closed gate, followed by an entry for the gate's view.
  private(set) var path: NavigationPath = NavigationPath()
  let gates: GateFinder = GateFinder()
  /// The screens above the root, by depth.
  ///
  /// An entry has none until something needs it.
  private(set) var levels: [Int: StackLevel] = [:]
  /// The depth up to which the screens have been searched for destinations.
  var searchedDepth: Int = 0
  /// The arguments of the last `update`, kept so that screens can be inspected later.
  ///
  /// `outer` is the enclosing stack's level, or the top level of the previous column in a split view.
  private(set) var site: (navigator: Navigator, context: Context, column: Int, outer: StackLevel?)?
  /// The whole path, including any entries behind a closed gate.
  private(set) var wanted: NavigationPath = NavigationPath()
  /// What pushed each entry of `wanted`.
  private(set) var causes: [Moves.Cause] = []
  private let host: Screen
  private let store: Store?
  /// The screen that the last launch ended on, until it shows or the user goes somewhere else.
  private var restoredTop: SavedScreen?

  init(of saved: SavedStack, store: Store?, on host: Screen) {
    self.host = host
    self.store = store
    root = StackLevel(nil, saved: saved.root, in: store, on: host)
    restoredTop = (saved.awaited?.path ?? saved.path).top?.screen
  }

  var top: StackLevel { level(of: path.top) }

  var isGated: Bool { gates.closed != nil }

  /// The screens that have gates, bottom first.
  var gatedLevels: [StackLevel] {
    ([root] + levels.values).filter { !$0.gates.isEmpty }.sorted { $0.depth < $1.depth }
  }

  /// Follows a path, as far as the gates allow.
  func move(to new: NavigationPath, because cause: Moves.Cause = .gate) {
    let kept: Int = wanted.depthShared(with: new)
    let popped: ArraySlice<Entry> = wanted.entries(above: kept)
    let stopped: Entry? = gates.closed?.stopped
    wanted = new
    show(gates.visiblePart(of: new, guardedBy: gatedLevels, root: root))
    record(popped: popped, pushed: new.entries(above: kept), because: cause)
    if isGated ? stopped == nil : stopped.map(new.contains) == true, host.isRunning {
      host.graph.moves.record(gates.closed.map { "stop \($0.stopped.kindName)" } ?? "let through", .gate)
    }
    for entry in popped where new.entry(atDepth: entry.depth)?.screen !== entry.screen {
      entry.screen.update { $0.noteReturning() }
      if host.graph.user.press?.finishes(entry.screen) == true {
        host.graph.keeper.finish(entry.screen, in: store)
      }
    }
  }

  /// Makes the next walk visit an entry's screen, even if it is covered.
  func wake(_ entry: Entry) {
    (existingLevel(of: entry) ?? host).observer.markChanged()
  }

  /// Returns the screens that popping to `depth` would close.
  func screens(above depth: Int) -> [Screen] {
    path.entries(above: depth).compactMap { levels[$0.depth] }
  }

  private func record(popped: ArraySlice<Entry>, pushed: ArraySlice<Entry>, because given: Moves.Cause) {
    // A router with a file has its path already, so the stack only follows it.
    let isRestored: Bool = !host.graph.user.hasActed && pushed.first?.screen[\.isReturning] == true
    let cause: Moves.Cause = given == .app && isRestored ? .restore : given
    causes.replaceSubrange((causes.count - popped.count)..., with: repeatElement(cause, count: pushed.count))
    for (verb, entries) in [("pop", popped), ("push", pushed)] where host.isRunning {
      guard let first = entries.first else { continue }
      host.graph.moves.record(
        "\(verb) \(entries.count == 1 ? first.kindName : "\(entries.count) screens")", cause)
    }
  }

  /// Closes the screens that were popped, from the top down.
  private func show(_ new: NavigationPath) {
    guard new.top !== path.top else { return }
    let kept: Int = new.depthShared(with: path)
    for entry in path.entries(above: kept).reversed() {
      levels.removeValue(forKey: entry.depth)?.close(
        isGated && wanted.contains(entry) && host.graph.user.hasActed ? .erased : .stateWaits)
    }
    path = new
    searchedDepth = min(searchedDepth, kept)
    top.arrival = arrival(byPush: new.count > kept)
    if top.arrival == .firstShowing { host.graph.addressResults() }
  }

  func update(
    _ navigator: Navigator, root content: AnyView, in context: Context, mode: Screen.Mode, column: Int,
    outer: StackLevel?
  ) {
    site = (navigator, context, column, outer)
    root.inheritedDestinations = outer?.destinations ?? context.environment[.outerDestinations]
    root.inheritedGates =
      context.environment[.gates] + (outer?.navigator?.screens.gatedLevels.flatMap(\.gates) ?? [])
    if !root.inheritedGates.isEmpty { host.isGuarded = true }
    let searchField: AnyView? = host.declared.searchField.take()
    let searchable: AnyView = content.adjusting { $0.screen.declared.searchField = searchField }
    let rootView = DeclaredView(view: searchable, environment: nil, revision: context.revision)
    let rootWalks: Int = root.walks
    update(root, as: rootView, path.isEmpty ? mode : .covered)
    guard !path.isEmpty, !context.graph.restorer.hasWrites else { return }
    move(to: wanted)
    updateCoveredScreens(afterNewRoot: root.walks != rootWalks)
    guard let entry = path.top, !context.graph.restorer.hasWrites, admits(entry) else { return }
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
      for (type, object) in root.declared.objects where context.environment[object: type] == nil {
        context.environment[object: type] = object
      }
      context.environment[.storageScreen] = level
      context.environment[.dismiss] = level.dismiss
    }
    level.update(declared.view, in: context, mode: mode, column: column, of: navigator)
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
    levels[entry.depth].flatMap { $0.entry === entry ? $0 : nil }
  }

  func makeLevel(_ entry: Entry) -> StackLevel {
    StackLevel(entry, saved: entry.screen, in: store, on: host)
  }

  func keep(_ level: StackLevel) {
    levels[level.depth] = level
  }

  func close(_ reason: ViewNode.Removal) {
    for entry in path.entries { levels.removeValue(forKey: entry.depth)?.close(reason) }
    root.close(reason)
    site = nil
  }

  /// Walks the covered screens that need it, bottom first, so that each gate is known before the screens that
  /// it blocks.
  private func updateCoveredScreens(afterNewRoot isRootNew: Bool) {
    var isBeneathNew: Bool = isRootNew
    var depth: Int = 1
    var inspections: Int = 0
    while depth < path.count, !host.graph.restorer.hasWrites {
      let entry: Entry = path.entries[depth - 1]
      guard admits(entry) else { return }
      // A screen that code pushed past has never been walked, so its title and its gates are not known yet.
      if entry.screen[\.title] == nil {
        inspections += 1
        guard inspections <= Self.mostInspections || !host.isRunning else {
          return host.graph.restorer.afterPass { self.inspectUpToGate(from: entry) }
        }
        _ = title(of: entry)
      }
      let isDue: Bool = needsWalk(entry, isSourceNew: entry.isPushedView ? isBeneathNew : isRootNew)
      isBeneathNew = isDue && updateCovered(level(of: entry), as: view(for: entry))
      depth += 1
    }
  }

  /// Returns false for an entry that a gate has erased, and pops it now that the gate is open again.
  private func admits(_ entry: Entry) -> Bool {
    guard entry.screen[\.isErased], host.isRunning else { return true }
    host.graph.pendingLink?.isDelivered = false
    host.graph.restorer.afterPass { [self] in
      site?.navigator.perform(.clear(above: entry.depth - 1), by: .app)
    }
    return false
  }

  /// Whether a covered screen has anything to do: to guard, present, restore, watch or supply a pushed view.
  ///
  /// - Parameter isSourceNew: Whether the screen that its view comes from has just been walked.
  private func needsWalk(_ entry: Entry, isSourceNew: Bool) -> Bool {
    let above: Entry = path.entries[entry.depth]
    if above.screen[\.linkCheck] == .due, levels[entry.depth]?.doubted?.entry !== above { return true }
    guard let level = levels[entry.depth], level.isRunning else {
      // An awaited entry may stand on the rows or the state of any screen near it.
      return above.isPushedView || site?.navigator.saved.awaited != nil && entry.depth > path.count - 16
        || entry.screen.holds { $0.isGuarded || $0.holdsAppState || !$0.results.isEmpty }
    }
    let hasChanged: Bool = level.observer.hasChanged || level.mode == .shown
    return level.isGuarded || level.isPresenting || hasChanged && (level.isWatching || level.doubted != nil)
      || above.isPushedView && (hasChanged || isSourceNew || level.pushedEntry !== above)
      || entry.screen.holds { !$0.results.isEmpty }
  }

  /// Updates a covered screen, and returns whether that took a new walk of it.
  private func updateCovered(_ level: StackLevel, as view: DeclaredView) -> Bool {
    let walks: Int = level.walks
    update(level, as: view, .covered)
    // Covered screens are walked only sometimes, so drop their URL handlers to keep links predictable.
    level.declared.urlHandlers = []
    if !host.graph.restorer.hasWrites, isGated || !level.gates.isEmpty { move(to: wanted) }
    return level.walks != walks
  }

  private func arrival(byPush isPush: Bool) -> Screen.Arrival? {
    let isRestored: Bool = isPush && path.top?.screen === restoredTop
    if isRestored || host.graph.user.events != site?.navigator.start.events ?? host.graph.user.events {
      restoredTop = nil
    }
    guard isPush, let top = path.top else { return .backOrForward }
    // The file has no title for a view that is named by its link.
    if top.screen.holds({ $0.title == nil && !($0.isUsed && top.isPushedView) }) { return .firstShowing }
    // A restored screen gets no arrival, so that its focus stays where the user left it.
    return isRestored ? nil : .backOrForward
  }
}
