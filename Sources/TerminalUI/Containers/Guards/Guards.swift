extension View {
  /// Asks before any move of the user's that would remove the screen, while a condition holds.
  ///
  /// ```swift
  /// Editor().confirmsLeaving("Discard the note?", when: isChanged)
  /// ```
  ///
  /// The dialog starts on Stay, and Leave makes the move. Covering the screen, switching tab, quitting and the
  /// app's own code never ask.
  public func confirmsLeaving(_ question: some StringProtocol, when isNeeded: Bool = true) -> some View {
    let question = String(question)
    return adjusting { context in
      context.screen.isGuarded = true
      if isNeeded { context.screen.declared.question = question }
    }
  }

  /// Shows a pushed or presented screen only once, for one whose task acts, such as a payment.
  ///
  /// The screen, and all above it, is never resumed, reached by Forward or kept in a place.
  public func navigationTransient() -> some View {
    adjusting { context in
      guard let screen = context.environment[.storageScreen], !context.environment[.isProbe] else { return }
      let isRepeat: Bool =
        screen.memory.isJustRestored && screen.memory[\.isUsed] && !screen.memory.runsTransient
      screen.memory[\.isTransient] = true
      if !screen.isRunning {
        // Only a running screen can be dismissed, and a guarded one runs even when it is covered.
        if isRepeat { context.screen.isGuarded = true }
      } else if isRepeat {
        screen.isAbandoned = true
        context.graph.hold { [dismiss = context.environment.dismiss] in dismiss() }
      } else if !exchange(&screen.memory.runsTransient, with: true) {
        screen.memory[\.isUsed] = true
        // The push may be on the disk already, and a kill must not find it there once the task has started.
        screen.memory.store?.save()
        context.graph.needsFlush = true
      }
    }
  }

  /// This view, and over it the question about leaving, while there is one.
  func askingAboutLeaving() -> AnyView {
    AnyView { context, nodes in
      context.build(self, into: &nodes)
      let leaving: Leaving = context.graph.leaving
      guard let question = leaving.question else { return }
      let dialog: some View = EmptyView().alert(question.title, isPresented: .constant(true)) {
        Button("Leave", role: .destructive) {
          leaving.withdraw()
          question.leave()
        }
        Button("Stay", role: .cancel, action: leaving.withdraw)
      }
      var inner: Context = context.child(-3)
      inner.environment[.readsUnobservedState] = true
      inner.build(dialog, into: &nodes)
    }
  }
}
