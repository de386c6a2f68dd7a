/// Asks the user before a move of theirs removes a screen that has `.confirmsLeaving`.
@MainActor
final class Leaving {
  struct Question {
    let title: String
    /// The screen that asks.
    let screen: Screen
    let leave: () -> Void
  }

  /// True while a move that the user has confirmed is being made.
  ///
  /// What it removes is gone for good.
  private(set) var isConfirmed: Bool = false
  private var pending: Question?

  /// The question that shows.
  var question: Question? { pending?.screen.isClosed == false ? pending : nil }

  /// Whether a move may remove some screens now.
  ///
  /// If not, the user is asked, and Leave calls `retry`.
  func allows(removing screens: some Sequence<Screen>, retry: @escaping () -> Void) -> Bool {
    guard !isConfirmed, let screen = screens.compactMap(\.askingScreen).last,
      let title = screen.declared.question
    else { return true }
    pending = Question(title: title, screen: screen) { [self] in asConfirmed(true, retry) }
    screen.graph.undoEscape = withdraw
    screen.graph.invalidate()
    return false
  }

  /// Makes a move, or a later step of one, with the answer that the user has given.
  func asConfirmed(_ isConfirmed: Bool, _ move: () -> Void) {
    let before: Bool = exchange(&self.isConfirmed, with: isConfirmed)
    move()
    self.isConfirmed = before
  }

  func withdraw() {
    pending.take()?.screen.graph.invalidate()
  }
}
