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
