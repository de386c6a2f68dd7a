// Restores a stack after a relaunch, including values that are not Codable.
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
          // If the app has already navigated, for example to open a link, keep its path.
          if routerStore != nil || source.read(nil).added.isEmpty { perform(.resume(paths), by: .app) }
        }
      }
    }
    if isLossReported { incomplete = nil }
    guard let incomplete else { return .nothing }
    guard !screens.isGated else { return .notYet }
    return .missing(incomplete.path.holdsText(above: depth) ? .text : .screen)
  }

  /// Records whether the app accepted the whole of the saved paths, and remembers them if it did not.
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
    // The next save omits the unrestored screens, so back up the file if they contain typed text.
    if paths.path.holdsText(above: saved.path.count) { store?.keepPrevious() }
    if let entry = paths.path.entry(atDepth: saved.path.count + 1) {
      store?.log?.record("resumed up to a \(entry.typeName)")
    }
  }

  /// Returns the next unrestored entry, if it is waiting for a value from a link on the screen at `depth`.
  func awaitedEntry(above depth: Int) -> (entry: Entry, stack: Navigator)? {
    let stack: Navigator
    if let column = next?.navigator, column.saved.root[\.isReplaced], column.depth == 0 {
      stack = column
    } else if depth == self.depth {
      stack = self
    } else {
      return nil
    }
    guard let entry = stack.incomplete?.path.entry(atDepth: stack.depth + 1),
      stack.incomplete?.path.entry(atDepth: stack.depth) === stack.path.top,
      entry.value == nil
    else { return nil }
    return (entry, stack)
  }

  /// Continues restoring the stack, with the value that a link has supplied for `entry`.
  func resume(_ entry: Entry, with value: any Hashable) {
    guard let incomplete else { return }
    entry.value = value
    perform(.resume(incomplete), by: .app)
  }

  /// Saves each newly pushed enum value that is not Codable as a `StandIn`, so that it can be restored.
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
  /// Creates a hash of a value and its link's label, which identifies the link after a relaunch.
  init(_ value: any Hashable, ofLink words: String) {
    let text: String = [ValueType.of(type(of: value)).name, ValueType.describe(value), words].joined(
      separator: "\n")
    self = .link(StableHash(text).description)
  }
}
