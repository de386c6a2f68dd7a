extension View {
  /// Shows a pushed or presented screen only once, for one whose task acts, such as a payment.
  ///
  /// The screen, and all above it, is never resumed, reached by Forward or kept in a place.
  public func navigationTransient() -> some View {
    adjusting { context in
      guard !context.environment[.isProbe] else { return }
      guard let screen = context.environment[.storageScreen],
        let host = screen.parent ?? screen.presenter?.layer
      else {
        return context.graph.notices.post(
          "Only a pushed or presented screen can be transient", isProblem: true)
      }
      let memory: ScreenMemory = screen.memory
      let isRepeat: Bool =
        !memory.runsTransient && (memory.isJustRestored && memory[\.isUsed] || host.memory.mayRepeatTransient)
      memory[\.isTransient] = true
      if !screen.isRunning {
        // Only a running screen can be dismissed, and a guarded one runs even when it is covered.
        if isRepeat { context.screen.isGuarded = true }
      } else if isRepeat {
        screen.isAbandoned = true
        context.graph.hold { [dismiss = context.environment.dismiss] in dismiss() }
      } else {
        _ = context.node { TransientShowing(screen, on: host) }
        // After the pass, in which the transient screen that this one replaces takes its own mark away.
        context.graph.later { if !screen.isClosed { host.memory[\.hostsTransient] = true } }
      }
    }
  }
}

/// Marks a transient screen's one showing in the state file, for as long as it lasts.
private final class TransientShowing: ViewNode {
  private let host: Screen

  init(_ screen: Screen, on host: Screen) {
    self.host = host
    screen.memory.runsTransient = true
    screen.memory[\.isUsed] = true
    host.memory[\.hostsTransient] = true
    // The push may be on the disk already, and a kill must not find it there once the task has started.
    screen.memory.store?.save()
    host.graph.needsFlush = true
  }

  override func remove(_ reason: Removal) {
    // Later, which does not come at quit.
    host.graph.later { [memory = host.memory] in memory[\.hostsTransient] = false }
  }
}
