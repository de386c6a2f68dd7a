// Finds the view for an entry, and inspects screens that are not visible.
extension StackScreens {
  private static let keptAfterInspection: Int = 32

  /// An entry's title.
  ///
  /// The entry's screen is inspected only if no title has been saved for it.
  func title(of entry: Entry) -> String {
    entry.screen[\.title] ?? inspect(entry) { $0.shownTitle }
  }

  /// Inspects a run of new screens, up to the first that a walk must visit before those above it can be built.
  func inspectUpToGate(from first: Entry) {
    for entry in path.entries(above: first.depth - 1).dropLast() where entry.screen[\.title] == nil {
      guard !entry.isPushedView, inspect(entry, { $0.gates.isEmpty }) else { return }
    }
  }

  /// The part of another path, such as a place's, that is not behind a closed gate.
  ///
  /// The gates of a screen that is not running are unknown, and count as closed.
  func ungatedPart(of other: NavigationPath, above depth: Int = 0) -> NavigationPath {
    let closed: [Gate] = gatedLevels.flatMap(\.gates).filter { !$0.isOpen }
    let stopped: Entry? = other.entries(above: depth).first { entry in
      closed.contains { $0.applies(entry) }
        || other.entry(atDepth: entry.depth - 1).map { $0.screen[\.isGuarded] && !path.contains($0) } == true
    }
    return other.below(stopped)
  }

  /// Returns the title of the `ContentUnavailableView` on the screen for another path's entry, if it has one.
  ///
  /// Only entries whose destination is declared on the root are checked.
  func unavailability(of entry: Entry) -> String? {
    root.destinations.named(entry.typeName).isEmpty || entry.json == nil && entry.value == nil
      ? nil : inspect(entry) { $0.declared.unavailability }
  }

  /// Walks an entry's screen without starting its tasks, and returns the result of calling `question` on it.
  ///
  /// The screen is kept afterwards if it declares destinations, or if it is near the top, so that Back can
  /// reuse the models that it created.
  func inspect<Result>(_ entry: Entry, _ question: (StackLevel) -> Result) -> Result {
    let existing: StackLevel? = existingLevel(of: entry)
    let level: StackLevel = existing ?? makeLevel(entry)
    if !level.isRunning { update(level, as: view(for: entry), .inspected) }
    guard existing == nil else { return question(level) }
    let isWanted: Bool = entry.depth > path.count - Self.keptAfterInspection || !level.destinations.isEmpty
    let isKept: Bool = isWanted && path.contains(entry)
    defer { if isKept { keep(level) } else { level.close() } }
    return question(level)
  }

  /// The view for an entry, or a placeholder that says why there is none.
  func view(for entry: Entry) -> DeclaredView {
    if let closed = gates.closed, closed.shown.top === entry { return gates.view(of: closed.gate) }
    guard entry.isPushedView else { return destinations(for: entry).resolve(entry) }
    if let pushed = level(of: path.entry(atDepth: entry.depth - 1)).pushed, pushed.entry === entry {
      return pushed.view
    }
    if entry.depth == site?.navigator.floor, let offered = site?.outer?.offered { return offered.view }
    let name: String = entry.screen[\.title] ?? entry.pushedView?.label ?? "this screen"
    return .placeholder(for: name, reason: "What opened it is not on the screen below.")
  }

  /// The destinations for an entry's type name, from the lowest screen that has any.
  private func destinations(for entry: Entry) -> [Destination] {
    let fromRoot: [Destination] = root.destinations.named(entry.typeName)
    guard fromRoot.isEmpty else { return fromRoot }
    // After a relaunch the lower screens have not been walked, so each is inspected once. Screens of equal
    // values have the same destinations.
    var tried: Set<[String?]> = []
    for lower in path.entries.prefix(entry.depth - 1) {
      var declared: [Destination] = levels[lower.depth]?.destinations.named(entry.typeName) ?? []
      if declared.isEmpty, lower.depth > searchedDepth {
        searchedDepth = lower.depth
        guard lower.json == nil || tried.insert([lower.typeName, lower.json]).inserted else { continue }
        let isKnown: Bool = lower.screen[\.isGuarded] || !root.isRunning
        declared = inspect(lower) { level in
          // A gate that has just been found must run before the screens above it.
          if level.isGuarded, !isKnown { level.graph.restorer.afterPass {} }
          return level.destinations.named(entry.typeName)
        }
      }
      if !declared.isEmpty { return declared }
    }
    return []
  }
}
