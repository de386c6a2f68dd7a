// Copies that share no screen with the original, so that later navigation changes only one of them.

extension SavedScreen {
  /// A copy of this screen and all inside it, each adjusted by `change`.
  package func copy(_ change: (inout ScreenState) -> Void = { _ in }) -> SavedScreen {
    var state: ScreenState = state
    change(&state)
    state.stacks = state.stacks.mapValues { $0.copy(change) }
    for (id, panes) in state.panes { state.panes[id]?.screens = panes.screens.mapValues { $0.copy(change) } }
    for (id, sheet) in state.sheets { state.sheets[id]?.screen = sheet.screen.copy(change) }
    return SavedScreen(state)
  }
}

extension SavedStack {
  /// A copy of this tab, cut off below any transient screen, with each screen adjusted by `change`.
  package func copy(_ change: (inout ScreenState) -> Void = { _ in }) -> SavedStack {
    var copy = NavigationPath()
    for entry in future.belowTransient.entries {
      copy.append(copyOf: entry, screen: entry.screen.copy(change))
    }
    return SavedStack(root: root.copy(change), paths: (copy.truncated(to: path.count), copy))
  }
}
