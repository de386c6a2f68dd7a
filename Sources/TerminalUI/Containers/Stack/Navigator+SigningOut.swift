// An app can sign out and keep its stack, by emptying the path and showing a sign-in on the root or over it.
extension Navigator {
  /// What a stack's root shows that tells whether somebody is signed in.
  struct RootSigns {
    let asksForSecret: Bool
    let hasDestinations: Bool
  }

  /// Erases the history if the last walk found a sign-in in the place of the root's content.
  func watchRoot() {
    let root: StackLevel = screens.root
    guard root.isRunning, !graph.restorer.hasWrites else { return }
    let new = RootSigns(asksForSecret: root.hasSecretField, hasDestinations: !root.ownDestinations.isEmpty)
    guard let old = exchange(&rootSigns, with: new) else { return }
    let isSignIn: Bool = new.asksForSecret && !old.asksForSecret
    if isSignIn || old.hasDestinations && !new.hasDestinations { eraseHistory(isCertain: isSignIn) }
  }

  /// Keeps the next person from Forward and the places, if a press has left the stack at its root.
  ///
  /// - Parameter isCertain: False if the app may only be reloading, in which case the marks stay.
  func eraseHistory(isCertain: Bool) {
    guard graph.user.press?.opener != nil else { return }
    graph.later { [self] in
      graph.later { [self] in
        perform(.follow, by: .app)
        if saved.path.isEmpty { store?.eraseHistory(of: saved, owner: owner, keepingMarks: !isCertain) }
      }
    }
  }
}
