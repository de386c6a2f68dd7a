/// Asks the user before a move of theirs discards a guarded screen, or repeats a screen's work.
@MainActor
final class Leaving {
  struct Question {
    let title: String
    var message: String?
    var agreement: String = "Leave"
    var refusal: String = "Stay"
    /// Whether the focus starts on the refusal.
    var isRisky: Bool = true
    /// The screen whose closing makes the question pointless.
    let screen: Screen
    let agree: () -> Void
    var refuse: () -> Void = {}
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
    guard !isConfirmed, let screen = screens.compactMap(\.askingScreen).last,
      let title = screen.declared.question
    else {
      screens.first?.graph.user.noteMove()
      for screen in screens where !isConfirmed { screen.userWillLeave() }
      return true
    }
    pending = Question(title: title, screen: screen) { [self] in
      asConfirmed(true, retry)
      for screen in screens { screen.graph.keeper.finish(screen.saved, in: screen.store) }
    }
    screen.graph.undoEscape = withdraw
    screen.graph.invalidate()
    return false
  }

  /// Runs `quit`, but asks first if a screen is guarded and the next launch would not bring its text back.
  func quit(_ graph: ViewGraph, by quit: @escaping () -> Void) {
    guard question == nil, let screen = graph.root.askingScreen, let title = screen.declared.question else {
      return quit()
    }
    let around: [Screen] = Array(sequence(first: screen) { $0.parent ?? $0.presenter })
    let isLost: Bool =
      !graph.stores.savesAll || graph.stores.status != nil || screen.hasSecretField
      || around.contains { $0.saved[\.isTransient] || $0.declared.hasTransient }
    guard isLost else { return quit() }
    pending = Question(title: title, agreement: "Quit", screen: screen, agree: quit)
    graph.invalidate()
  }

  /// Asks whether to open a screen whose work may not be safe to do twice, unless another question is showing.
  func ask(
    toRepeat opening: Opening, titled title: String?, on screen: Screen, agree: @escaping () -> Void,
    refuse: @escaping () -> Void
  ) {
    guard question == nil else { return }
    pending = Question(
      title: "Open \(title.map { "“\($0)”" } ?? "that screen") again?",
      message: "What it did on opening will be done again.", agreement: "Open", refusal: "Go back",
      isRisky: opening.opener == .confirmation, screen: screen, agree: agree, refuse: refuse)
    screen.graph.invalidate()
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
