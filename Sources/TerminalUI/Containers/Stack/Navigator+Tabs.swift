extension NavigationStack {
  /// Lets the user keep several stacks at once, as a browser has tabs.
  ///
  /// `t` opens a tab on the current place, `x` closes one, and `1` to `9` switch. The path is always that of
  /// the visible tab. A hidden tab keeps only the state that survives a relaunch, so it loses its `@State`.
  public func navigationTabs() -> some View {
    adjusting { $0.environment[.offersTabs] = true }
  }
}

extension LibraryKey<Bool> {
  static let offersTabs: LibraryKey = LibraryKey(false, reach: .screen)
}

// The tabs that the user has opened on one stack.
extension Navigator {
  /// Nil while there is only one tab.
  var tabBar: TabBar? {
    guard offersTabs, case let tabs = saved.tabs, !tabs.hidden.isEmpty else { return nil }
    var labels: [String] = tabs.hidden.map { topTitle(of: $0.path) }
    labels.insert(front.shownTitle, at: tabs.current)
    return TabBar(labels: labels, chosen: tabs.current, hasKeys: true, choose: chooseTab)
  }

  var tabBindings: [KeyBinding] {
    guard offersTabs else { return [] }
    let count: Int = saved.tabs.hidden.count + 1
    let opening = KeyBinding(.newTab, .normal) { _ in self.openTab() }.givingWay
    guard count > 1 else { return [opening] }
    return [
      .choosingTab(among: count, choose: chooseTab), opening,
      KeyBinding(.closeTab, .normal) { _ in self.closeTab() }.givingWay,
    ]
  }

  private func openTab() {
    guard saved.tabs.hidden.count + 1 < SavedStack.mostTabs else {
      return graph.notices.post("There can be \(SavedStack.mostTabs) tabs; x closes one", isProblem: true)
    }
    perform(.openTab, by: .user)
  }

  private func chooseTab(_ index: Int) {
    if index != saved.tabs.current { showTab(index, of: saved.allTabs) }
  }

  private func closeTab() {
    guard graph.leaving.allows(removing: screens.screens(above: 0), retry: closeTab) else { return }
    let closed: SavedStack = saved.snapshot
    let tabs: SavedStack.Tabs = saved.tabs
    if showTab(min(tabs.current, tabs.hidden.count - 1), of: tabs.hidden) { remember(closed) }
  }

  @discardableResult
  private func showTab(_ index: Int, of all: [SavedStack]) -> Bool {
    var hidden: [SavedStack] = all
    let chosen: SavedStack = hidden.remove(at: index)
    return perform(.show(chosen, among: SavedStack.Tabs(hidden: hidden, current: index)), by: .user)
  }
}
