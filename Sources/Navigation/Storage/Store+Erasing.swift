// Erases what a sign-out ends, from the window's own state and from every file beside it.
extension Store {
  /// Erases a container that the app has removed, with all inside it.
  ///
  /// - Parameters:
  ///   - id: The container's name on `host`.
  ///   - host: The screen that it was on.
  ///   - tabs: The keys of the tabs around it.
  ///   - identity: The explicit ids around it.
  package func erase(_ id: ViewID, on host: SavedScreen, inTabs tabs: [String], identity: String) {
    var wayToHost: [SavedStep] = []
    window.visit { if $0.screen === host { wayToHost = $0 } }
    let removed: SavedScreen = host.take(id)
    var owners: Set<String?> = []
    removed.visit { way in
      guard let stack = way.last, stack.kind == .stack else { return }
      owners.insert(
        (tabs + way.filter { $0.kind == .tab }.map(\.child) + [stack.container.text]).joined(separator: "/"))
    }
    removed.visit(wipe)
    erasePlaces(of: owners, identity: identity) { other in
      other.visit { way in
        if way.elementsEqual(wayToHost, by: { $0.matches($1) }) { _ = way.screen.take(id) }
      }
    }
  }

  /// Erases the stack of this file's router, whose path stays in memory, since that is the app's.
  package func eraseStack() {
    let identity: String = window.stack.root[\.identity] ?? ""
    wipe(window.stack)
    window.stack.root[\.isDetached] = true
    erasePlaces(of: [nil], identity: identity) { other in
      guard other.stack.root[\.identity] ?? identity == identity else { return }
      other.stack.clear()
      other.stack.move(to: NavigationPath(), tabs: SavedStack.Tabs())
    }
  }

  /// Erases where a stack has been, while the stack itself stays: its forward history, tabs and places.
  package func eraseHistory(of stack: SavedStack, owner: ViewID?, keepingMarks: Bool) {
    for entry in stack.future.entries(above: stack.path.count) { wipe(entry.screen) }
    for name in exchange(&stack.root[\.keptFiles], with: []) { discardKept(name) }
    stack.move(to: stack.path, future: stack.path, tabs: SavedStack.Tabs())
    save()
    rewriteOthers { _ in
    } places: { place, other in
      place.owner != owner?.text || place.survivesErasure(of: other, identity: stack.root[\.identity] ?? "")
        || keepingMarks && place.isMarked
    }
  }

  /// Erases the screens that a gate has closed over, in this file and those of the routers that it shows.
  ///
  /// - Parameters:
  ///   - scope: The screen that has the stacks which the gate is for.
  ///   - firstGated: Returns the lowest entry of a stack that is behind the gate.
  package func eraseGated(on scope: SavedScreen?, firstGated: (SavedStack) -> Entry?) {
    func erase(_ way: [SavedStep]) {
      guard let stack = way.last?.stack, let entry = firstGated(stack) else { return }
      for name in exchange(&stack.root[\.keptFiles], with: []) { discardKept(name) }
      for gated in stack.future.entries(above: entry.depth - 1) { gated.screen.visit(wipe) }
      stack.erase(from: entry)
    }
    if let scope { scope.visit(erase) } else { window.stack.visit(erase) }
    scope?.visit { way in
      for name in way.screen[\.routerFiles] {
        Self.using(name) { $0.eraseGated(on: nil, firstGated: firstGated) }
      }
    }
    save()
    rewriteOthers {
      $0.visit(erase)
    } places: { place, stack in
      guard let entry = firstGated(stack) else { return true }
      guard stack.path.contains(entry) else {
        stack.erase(from: entry)
        return true
      }
      return place.survivesErasure(of: stack, identity: stack.root[\.identity] ?? "")
    }
  }

  /// Empties a stack's screens, its forward history and its other tabs.
  package func wipe(_ stack: SavedStack) {
    stack.visit(wipe)
    stack.awaited = nil
    stack.move(to: stack.path, future: stack.path, tabs: SavedStack.Tabs())
  }

  /// Empties a screen and all inside it.
  package func wipe(_ screen: SavedScreen) {
    screen.visit(wipe)
  }

  /// Empties a screen, since the app's path may still hold it, and erases the files that it names.
  private func wipe(_ way: [SavedStep]) {
    let state: ScreenState = way.screen.state
    way.screen.update { $0 = state.wiped }
    state.keptFiles.forEach(discardKept)
    for name in state.routerFiles {
      Self.using(name) { if !$0.window.stack.root[\.isDetached] { $0.eraseStack() } }
    }
  }

  private func erasePlaces(of owners: Set<String?>, identity: String, inWindows: (SavedWindow) -> Void) {
    if !isDormant { save() }
    rewriteOthers(windows: inWindows) { place, stack in
      let own: String = stack.root[\.identity] ?? identity
      guard owners.contains(place.owner), own.hasPrefix(identity) else { return true }
      return place.survivesErasure(of: stack, identity: own)
    }
  }

  /// Opens a router's file for a moment, since the view that makes that router may not have run.
  private static func using(_ name: String, _ action: (Store) -> Void) {
    let store: Store = RouterFiles.stores.first { $0.name == name }?.retain() ?? Store.open(name)
    action(store)
    store.release()
  }
}

extension Place {
  /// Whether this is a mark under an explicit id, in which case it is stripped of its text.
  fileprivate func survivesErasure(of stack: SavedStack, identity: String) -> Bool {
    stack.visit { $0.screen.forgetOwnInput() }
    stack.root[\.identity] = identity
    return isMarked && !identity.isEmpty
  }
}

extension SavedScreen {
  /// Removes what is saved for one view, and returns it as a screen of its own.
  package func take(_ id: ViewID) -> SavedScreen {
    // The columns of a split view, and a closed sheet, have names that extend their view's.
    func isOwn(_ other: ViewID) -> Bool {
      other == id || other == id.closed || other.text.hasPrefix(id.text + "\n.")
    }
    let old: ScreenState = state
    var taken = ScreenState()
    taken.fields[id] = self[\.fields].removeValue(forKey: id)
    taken.panes[id] = self[\.panes].removeValue(forKey: id)
    taken.stacks = old.stacks.filter { isOwn($0.key) }
    taken.sheets = old.sheets.filter { isOwn($0.key) }
    self[\.stacks] = old.stacks.filter { !isOwn($0.key) }
    self[\.sheets] = old.sheets.filter { !isOwn($0.key) }
    return SavedScreen(taken)
  }
}
