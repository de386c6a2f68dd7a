/// Stands beside a secure field, and forgets the focus once a press has removed the whole form.
///
/// Otherwise the next person to sign in would start in the password field.
final class SignInForm: ViewNode {
  private let screen: Screen
  /// The branch that the form is in.
  private let scope: Substring

  init(on screen: Screen, scope: Substring) {
    self.screen = screen
    self.scope = scope
  }

  override func remove(_ reason: Removal) {
    guard reason == .viewIsGone, screen.graph.user.press?.opener != nil, !screen.hasField else { return }
    screen.saved[\.focus] = nil
    screen.saved[\.lists] = screen.saved[\.lists].filter { $0.key.scope != scope }
  }
}
