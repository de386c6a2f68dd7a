extension View {
  /// Shows a pushed or presented screen only once, for a task that must not repeat, such as a payment.
  ///
  /// The screen, and all above it, is never resumed, reached by Forward or kept in a place.
  ///
  /// - Parameter isTransient: False says that the screen is safe to show again, so that the user is never asked.
  public func navigationTransient(_ isTransient: Bool = true) -> some View {
    adjusting { context in
      guard !context.environment[.isProbe] else { return }
      guard isTransient else { return context.noteWork(\.isRepeatable) }
      guard let screen = context.environment[.storageScreen],
        let host = screen.parent ?? screen.presenter?.layer
      else {
        guard context.screen.isRunning else { return }
        return context.graph.notices.post(
          "Only a pushed or presented screen can be transient", isProblem: true)
      }
      let isRepeat: Bool =
        !screen.runsTransient && (screen.isJustRestored && screen.saved[\.isUsed] || host.mayRepeatTransient)
      screen.saved[\.isTransient] = true
      if !screen.isRunning {
        // Only a running screen can be dismissed, so mark it as guarded to make it run even when covered.
        if isRepeat { context.screen.isGuarded = true }
      } else if isRepeat {
        screen.isAbandoned = true
        context.graph.restorer.afterPass { [dismiss = context.environment.dismiss] in dismiss() }
      } else {
        _ = context.node { TransientShowing(screen, on: host) }
        // Set the flag again after the pass, because a transient screen that this one replaces clears it.
        context.graph.later { if !screen.isClosed { host.saved[\.hostsTransient] = true } }
      }
    }
  }
}

/// Records in the state file that a transient screen is running, until the screen is removed.
private final class TransientShowing: ViewNode {
  private let host: Screen

  init(_ screen: Screen, on host: Screen) {
    self.host = host
    screen.runsTransient = true
    screen.saved[\.isUsed] = true
    host.saved[\.hostsTransient] = true
    // The push may already be saved. Flush before the task starts, so that the screen is not restored if the
    // process is killed.
    screen.store?.save()
    host.graph.needsFlush = true
  }

  override func remove(_ reason: Removal) {
    // Deferred effects do not run at quit, so the flag stays saved if the app quits on this screen.
    host.graph.later { [saved = host.saved] in saved[\.hostsTransient] = false }
  }
}
