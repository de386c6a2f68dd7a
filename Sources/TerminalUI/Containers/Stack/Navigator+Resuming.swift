// How a stack comes back after a relaunch, even when its values are not Codable.
extension Navigator: Resumable {
  func restoration(by restorer: Restorer) -> Restorer.Step {
    if exchange(&awaitsResume, with: false), routerStore != nil || restorer.restoresNavigation {
      let paths: SavedStack.Paths = saved.paths
      let isWithApp: Bool = routerStore != nil && paths.future.withValues.top === paths.future.top
      if isWithApp, !paths.path.isEmpty, routerStore?.didRestore == true { restorer.reportResumed() }
      if isWithApp || paths.path.isEmpty {
        noteResumed(paths, isWhole: true)
      } else {
        return .write { [self] in
          // An app that has gone somewhere by itself, as for a link, stays there.
          if routerStore != nil || source.read(nil).added.isEmpty { perform(.resume(paths), by: .app) }
        }
      }
    }
    if isLossReported { incomplete = nil }
    guard let incomplete else { return .nothing }
    guard !screens.isGated else { return .notYet }
    return .missing(incomplete.path.holdsText(above: depth) ? .text : .screen)
  }

  /// Notes how much of some saved paths the app has taken.
  func noteResumed(_ paths: SavedStack.Paths, isWhole: Bool) {
    let wasCutShort: Bool = saved.root[\.isCutShort]
    incomplete = isWhole && !wasCutShort ? nil : paths
    if isWhole { saved.root[\.isCutShort] = false }
    let future: NavigationPath = isWhole ? paths.future.withValues : saved.path
    if saved.path.top === paths.path.top || !isWhole, saved.future.top !== future.top {
      saved.move(to: saved.path, future: future)
    }
    guard incomplete != nil else { return }
    isRestored = false
    isLossReported = false
    // The next save leaves out the screens that have not come back.
    if paths.path.holdsText(above: saved.path.count) { store?.keepPrevious() }
    if let entry = paths.path.entry(atDepth: saved.path.count + 1) {
      store?.log?.record("resumed up to a \(entry.typeName)")
    }
  }

  /// The saved entry that a link on the screen at a depth could give its value to.
  func awaitedEntry(above depth: Int) -> (entry: Entry, stack: Navigator)? {
    let isInNext: Bool = next?.navigator.saved.root[\.isReplaced] == true && next?.navigator.depth == 0
    guard let stack = isInNext ? next?.navigator : self, isInNext || depth == self.depth,
      let entry = stack.incomplete?.path.entry(atDepth: stack.depth + 1), entry.parent === stack.path.top,
      entry.value == nil
    else { return nil }
    return (entry, stack)
  }

  /// Goes on restoring, now that a link has the value of an entry.
  func resume(_ entry: Entry, with value: any Hashable) {
    guard let incomplete else { return }
    entry.value = value
    perform(.resume(incomplete), by: .app)
  }

  /// Gives a stand-in to each enum that has just been pushed and is not Codable.
  func nameEnumCases() {
    guard graph.restorer.restoresNavigation, saved.path.top !== path.top, saved.path.firstUnencodable != nil
    else { return }
    for entry in saved.path.entries(above: saved.path.depthShared(with: path)) where entry.json == nil {
      if case .enumCase = entry.screen[\.standIn] { continue }
      guard let value = entry.value, let json = ValueType.of(type(of: value)).encodeOrName(value) else {
        continue
      }
      entry.screen[\.standIn] = .enumCase(json)
      store?.save()
    }
  }
}

extension StandIn {
  /// What finds a value again through the link that pushed it.
  init(_ value: any Hashable, ofLink words: String) {
    let text: String = [ValueType.of(type(of: value)).name, ValueType.describe(value), words].joined(
      separator: "\n")
    self = .link(StableHash(text).description)
  }
}
