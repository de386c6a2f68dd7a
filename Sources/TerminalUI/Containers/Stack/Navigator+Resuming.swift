// Brings back a stack's screens, each once its value, its state and the user's consent have been found.
extension Navigator: Resumable {
  /// Takes a saved stack for the view at `context`, without whatever may be another person's.
  ///
  /// Only a router's stack can be another's, since any other is saved under the ids around its view.
  static func claim(_ saved: SavedStack, in store: Store?, for context: Context) {
    let wasDetached: Bool = exchange(&saved.root[\.isDetached], with: false)
    let isOthers: Bool = saved.root[\.identity] ?? context.ids != context.ids || context.isLate
    if saved === store?.window.stack, isOthers {
      var taken = ScreenState()
      taken.stacks[ViewID("")] = saved.copy()
      if !wasDetached { context.screen.refuse(SavedScreen(taken)) }
      var own = NavigationPath()
      for entry in saved.path.entries where !entry.screen[\.isUsed] {
        own.append(copyOf: entry, screen: entry.screen)
      }
      // This is no sign-out, so the files of lost text stay.
      saved.visit { $0.screen[\.keptFiles] = [] }
      store?.wipe(saved)
      saved.move(to: own, future: own)
    }
    if wasDetached { saved.move(to: saved.path, future: saved.path) }
  }

  func restoration(by restorer: Restorer) -> Restorer.Step {
    if let paths = due { return offer(paths) }
    guard let paths = saved.awaited, !screens.isGated else { return .nothing }
    guard let entry = paths.path.entry(atDepth: saved.path.count + 1) else {
      saved.awaited = nil
      reportResumed()
      return .nothing
    }
    // The screen beneath has to have run, since it has the rows and the state that the entry stands on.
    guard restorer.isWalkOver else { return .afterWalk }
    let app = AppState(of: graph.root)
    guard entry.needsCheck, let renewed = renewing(entry, of: paths, from: app),
      app.lost(of: entry.screen[\.opening.changes], comparing: .ids).isEmpty
    else {
      return .missing(.part(texts: paths.path.entries(above: saved.path.count).flatMap(\.screen.texts)))
    }
    let goOn: () -> Void = { [self] in
      entry.screen[\.isReturning] = false
      perform(.resume(renewed), by: .app)
    }
    guard entry.screen[\.opening].needsConsent, !hasConsent(for: entry) else { return .write(goOn) }
    graph.leaving.ask(toRepeat: entry.screen[\.opening], titled: entry.screen[\.title], on: host) { [self] in
      consented = Set(paths.path.entries.map { ObjectIdentifier($0.screen) })
      goOn()
    } refuse: { [self] in
      stopReporting()
    }
    return .nothing
  }

  /// Stops waiting for the rest of the stack, which Forward can still try to open.
  func stopReporting() {
    guard let paths = saved.awaited.take() else { return }
    let lost: Entry? = paths.future.entries(above: saved.path.count).first {
      !source.accepts($0) && !$0.isPushedView && !$0.needsCheck
    }
    saved.move(to: saved.path, future: paths.future.below(lost))
    store?.saveSoon()
  }

  /// Records whether the app accepted the whole of some saved paths, and waits for the rest if it did not.
  func noteResumed(_ paths: SavedStack.Paths, isWhole: Bool) {
    due = nil
    if isWhole, saved.path.top === paths.path.top, saved.future.top !== paths.future.top {
      saved.move(to: saved.path, future: paths.future)
    }
    saved.awaited = isWhole ? nil : paths
    if !isWhole, let entry = paths.path.entry(atDepth: saved.path.count + 1) {
      store?.log?.record("resumed up to a \(entry.typeName)")
    }
  }

  /// Has the window say "Resumed", if the user has yet to act and the stack stays where it is.
  func reportResumed() {
    guard graph.user.events == start.events, saved.awaited == nil, !saved.path.isEmpty else { return }
    graph.restorer.reportResumed { [saved, top = saved.path.top] in saved.path.top?.screen === top?.screen }
  }

  /// Shows the saved path, but not past an entry that must be checked first, as one that code has put back.
  func showPath(because cause: Moves.Cause) {
    let added: ArraySlice<Entry> = saved.path.entries(above: saved.path.depthShared(with: screens.wanted))
    guard host.isRunning else { return screens.move(to: saved.path, because: cause) }
    noteNew(added.filter { $0.screen.holds { !$0.isUsed && !$0.isNoted } })
    let unchecked: Entry? = added.first(where: \.needsCheck)
    screens.move(to: saved.path.below(unchecked), because: cause)
    if unchecked != nil { resumeAfterPass(saved.paths) }
  }

  /// Returns the next awaited entry, if it is waiting for a value from a link on the screen at `depth`.
  func awaitedEntry(above depth: Int) -> (entry: Entry, stack: Navigator)? {
    guard let (entry, stack) = entryOpened(from: depth), !stack.saved.path.contains(entry), entry.value == nil
    else { return nil }
    return (entry, stack)
  }

  /// Returns the entry that the screen at `depth` pushed, if the link that did so has yet to be checked.
  func doubtedEntry(above depth: Int) -> (entry: Entry, stack: Navigator)? {
    entryOpened(from: depth).flatMap { $0.entry.screen[\.linkCheck] == .passed ? nil : $0 }
  }

  /// Goes on restoring the stack, with the value that a link has supplied for `entry`.
  func resume(_ entry: Entry, with value: any Hashable) {
    entry.value = value
    saved.awaited.map(resumeAfterPass)
  }

  /// Goes back beneath a returning entry whose link is disabled, or on to it once that is enabled.
  func noteLink(to entry: Entry, isEnabled: Bool) {
    let old: LinkCheck = exchange(&entry.screen[\.linkCheck], with: isEnabled ? .passed : .disabled)
    if (old == .disabled) == isEnabled { resumeAfterPass(saved.awaited ?? saved.paths) }
  }

  /// Gives a returning entry the value of a link that is at the same row, under a new id.
  func renew(_ entry: Entry, with value: any Hashable) {
    let paths: SavedStack.Paths = saved.awaited ?? saved.paths
    entry.screen[\.linkCheck] = .passed
    guard ValueType.of(type(of: value)).names.contains(entry.typeName) else { return }
    if entry.screen[\.standIn] != nil { entry.screen[\.standIn] = standIn(for: value) }
    resumeAfterPass(replacing(entry, of: paths, with: value))
  }

  private func resumeAfterPass(_ paths: SavedStack.Paths) {
    graph.restorer.afterPass { [self] in perform(.resume(paths), by: .app) }
  }

  /// The first step of a launch, which gives the app as much of the saved paths as is ready.
  private func offer(_ paths: SavedStack.Paths) -> Restorer.Step {
    let window: SavedScreen? =
      host.nesting == 0 && graph.user.events == 0 ? store.flatMap(graph.stores.formerWindow) : nil
    let isThere: Bool =
      hasOwnFile && saved.path.top === paths.path.top && paths.path.ready.count == paths.path.count
    if window == nil, paths.path.isEmpty || isThere {
      noteResumed(paths, isWhole: true)
      if store?.didRestore == true { reportResumed() }
      return .nothing
    }
    return .write { [self] in
      due = nil
      if let window { host.adopt(window.state) }
      // If the app has already navigated, for example to open a link, keep its path.
      guard
        hasOwnFile
          ? saved.awaited != nil || saved.path.top === paths.path.top : source.read(nil).added.count <= depth
      else { return }
      perform(.resume(paths), by: .app)
    }
  }

  /// One answer does for all the screens of a path that plain buttons opened.
  private func hasConsent(for entry: Entry) -> Bool {
    entry.screen[\.opening.opener] == .button && consented.remove(ObjectIdentifier(entry.screen)) != nil
  }

  /// Returns the paths with today's records in an entry, or nil if it cannot be shown yet.
  private func renewing(_ entry: Entry, of paths: SavedStack.Paths, from app: AppState) -> SavedStack.Paths? {
    guard entry.screen[\.linkCheck] != .disabled else { return nil }
    if let view = entry.pushedView, let reference = view.record {
      return app.resolve(reference).map(view.take).map { paths }
    }
    guard case .record(let reference) = entry.screen[\.standIn] else {
      return entry.json == nil && entry.value == nil ? nil : paths
    }
    switch app.resolve(reference) {
    case .record(let record): return (record as? any Hashable).map { replacing(entry, of: paths, with: $0) }
    case .json(let json): return replacing(entry, of: paths, json: json, value: nil)
    case nil: return nil
    }
  }

  private func replacing(_ entry: Entry, of paths: SavedStack.Paths, with value: any Hashable)
    -> SavedStack.Paths
  {
    replacing(entry, of: paths, json: ValueType.of(type(of: value)).encode(value), value: value)
  }

  private func replacing(_ entry: Entry, of paths: SavedStack.Paths, json: String?, value: (any Hashable)?)
    -> SavedStack.Paths
  {
    let future: NavigationPath = paths.future.replacing(entry, json: json, value: value)
    return (future.truncated(to: paths.path.count), future)
  }

  /// The entry, shown or awaited, that the screen at `depth` opened in this stack or in the next column.
  private func entryOpened(from depth: Int) -> (entry: Entry, stack: Navigator)? {
    if let entry = (saved.awaited?.path ?? saved.path).entry(atDepth: depth + 1) { return (entry, self) }
    guard let column = next?.navigator, column.saved.root[\.isReplaced] else { return nil }
    return (column.saved.awaited?.path ?? column.saved.path).entry(atDepth: 1).map { ($0, column) }
  }

  /// Saves with entries that have just been pushed how they were opened, and what stands for their values.
  private func noteNew(_ entries: [Entry]) {
    guard !entries.isEmpty else { return }
    var opening: Opening = graph.user.opening()
    for entry in entries {
      opening.showsRecord = entry.pushedView?.record != nil
      entry.screen[\.isNoted] = true
      entry.screen[\.opening] = opening
      // The lowest of them answers for the state and the link, since the others cannot come back without it.
      (opening.changes, opening.link) = ([:], nil)
      guard !entry.isPushedView, let standIn = entry.value.flatMap({ standIn(for: $0) }) else { continue }
      entry.screen[\.standIn] = standIn
    }
    if store?.isDormant == false { store?.save() }
  }

  /// What to save for a value that holds records, or that is an enum which is not Codable.
  private func standIn(for value: any Hashable) -> StandIn? {
    if let reference = graph.user.reference(to: value, in: graph.root) { return .record(reference) }
    return value is any Codable
      ? nil : ValueType.of(type(of: value)).encodeOrName(value).map(StandIn.enumCase)
  }
}

extension StandIn {
  /// Creates a hash of a value and its link's label, which identifies the link after a relaunch.
  init(_ value: any Hashable, ofLink words: String) {
    let text: String = [ValueType.of(type(of: value)).name, ValueType.describe(value), words].joined(
      separator: "\n")
    self = .link(StableHash(text).description)
  }
}
