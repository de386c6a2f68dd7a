extension View {
  /// While a condition is true, asks for confirmation before the user's navigation removes the screen.
  ///
  /// ```swift
  /// Editor().confirmsLeaving("Discard the note?", when: isChanged)
  /// ```
  ///
  /// Stay is focused at first, and Leave completes the navigation. No dialog appears for covering the screen,
  /// switching tabs, quitting, or navigation by the app's own code.
  public func confirmsLeaving(_ question: some StringProtocol, when isNeeded: Bool = true) -> some View {
    let question = String(question)
    return adjusting { context in
      context.screen.isGuarded = true
      if isNeeded { context.screen.declared.question = question }
    }
  }

  /// Returns this view with the confirmation dialog over it whenever a question is pending.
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
