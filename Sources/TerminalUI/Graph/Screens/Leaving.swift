/// Asks for confirmation before the user navigates away from a screen that has `.confirmsLeaving`.
@MainActor
final class Leaving {
  struct Question {
    let title: String
    /// The screen that declared the question.
    let screen: Screen
    let leave: () -> Void
  }

  /// True while a move that the user has confirmed is being performed.
  ///
  /// The screens that it removes are not kept for Forward or in the recent places.
  private(set) var isConfirmed: Bool = false
  private var pending: Question?

  /// The question being shown, or nil if there is none or its screen has closed.
  var question: Question? { pending?.screen.isClosed == false ? pending : nil }

  /// Returns whether `screens` can be removed without asking the user.
  ///
  /// If not, this shows the confirmation dialog, whose Leave button calls `retry`.
  func allows(removing screens: [Screen], retry: @escaping () -> Void) -> Bool {
    guard !isConfirmed else { return true }
    guard let screen = screens.compactMap(\.askingScreen).last, let title = screen.declared.question else {
      for screen in screens { screen.userWillLeave() }
      return true
    }
    pending = Question(title: title, screen: screen) { [self] in asConfirmed(true, retry) }
    screen.graph.undoEscape = withdraw
    screen.graph.invalidate()
    return false
  }

  /// Runs `move` with `isConfirmed` temporarily set, so that each step of a confirmed move skips the dialog.
  func asConfirmed(_ isConfirmed: Bool, _ move: () -> Void) {
    let before: Bool = exchange(&self.isConfirmed, with: isConfirmed)
    move()
    self.isConfirmed = before
  }

  func withdraw() {
    pending.take()?.screen.graph.invalidate()
  }
}
