extension View {
  /// While a condition is true, asks for confirmation before the user's navigation removes the screen.
  ///
  /// ```swift
  /// Editor().confirmsLeaving("Discard the note?", when: isChanged)
  /// ```
  ///
  /// Stay is focused at first, and Leave completes the navigation. No dialog appears for covering the screen,
  /// switching tabs, or navigation by the app's own code. A Cancel button asks as Back does, and `q` asks if the
  /// next launch would not bring the screen back.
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
        Button(question.agreement, role: question.isRisky ? .destructive : nil) {
          leaving.withdraw()
          question.agree()
        }
        Button(question.refusal, role: .cancel) {
          leaving.withdraw()
          question.refuse()
        }
      } message: {
        question.message.map(Text.init)
      }
      var inner: Context = context.child(-3)
      inner.environment[.readsUnobservedState] = true
      inner.environment[.isBuiltIn] = true
      inner.build(dialog, into: &nodes)
    }
  }
}
