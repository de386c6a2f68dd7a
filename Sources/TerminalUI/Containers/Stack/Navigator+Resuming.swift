// Restores a stack after a relaunch, including values that are not Codable.
extension Navigator: Resumable {
  /// The saved paths while the stack is only partly restored, and nil otherwise.
  var incomplete: SavedStack.Paths? {
    if case .partial(let paths) = resumption { paths } else { nil }
  }

  func restoration(by restorer: Restorer) -> Restorer.Step {
    switch resumption {
    case .done: return .nothing
    case .partial(let paths):
      return screens.isGated ? .nothing : .missing(paths.path.holdsText(above: depth) ? .text : .screen)
    case .due(let paths):
      let window: SavedScreen? =
        host.nesting == 0 && graph.events == 0 ? store.flatMap(graph.stores.formerWindow) : nil
      if window == nil, paths.path.isEmpty || hasOwnFile && paths.future.withValues.top === paths.future.top {
        if !paths.path.isEmpty, store?.didRestore == true { restorer.reportResumed() }
        noteResumed(paths, isWhole: true)
        return restoration(by: restorer)
      }
      return .write { [self] in
        resumption = .done
        if let window { host.adopt(window.state) }
        // If the app has already navigated, for example to open a link, keep its path.
        if hasOwnFile || source.read(nil).added.count <= depth { perform(.resume(paths), by: .app) }
      }
    }
  }

  func stopReporting() {
    resumption = .done
  }

  /// Records whether the app accepted the whole of the saved paths, and remembers them if it did not.
  func noteResumed(_ paths: SavedStack.Paths, isWhole: Bool) {
    let wasCutShort: Bool = saved.root[\.isCutShort]
    resumption = isWhole && !wasCutShort ? .done : .partial(paths)
    if isWhole { saved.root[\.isCutShort] = false }
    let future: NavigationPath = isWhole ? paths.future.withValues : saved.path
    if saved.path.top === paths.path.top || !isWhole, saved.future.top !== future.top {
      saved.move(to: saved.path, future: future)
    }
    guard incomplete != nil else { return }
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
    resumption = .due(incomplete)
    graph.restorer.restore(self, on: host)
  }

  /// Saves each newly pushed enum value that is not Codable as a `StandIn`, so that it can be restored.
  func nameEnumCases() {
    guard saved.path.top !== path.top, saved.path.firstUnencodable != nil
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
