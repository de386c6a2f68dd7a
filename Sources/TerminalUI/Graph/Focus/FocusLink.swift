/// Connects one control to a `@FocusState` for one frame.
struct FocusLink {
  enum Wish {
    case take, leave
  }

  let control: Control
  /// Returns and clears the app's pending request to focus or unfocus this control.
  let takeWish: () -> Wish?
  let report: (_ isFocused: Bool) -> Void
}

extension [FocusLink] {
  /// Applies the app's pending focus request, or else reports the current focus to the app.
  @MainActor func reconcile(with focus: Focus) {
    for link in self {
      guard let wish = link.takeWish() else { continue }
      if wish == .take { return focus.reveal(link.control) }
      if link.control === focus.field, focus.leaveText(evenForNothing: true) { return }
    }
    for link in self { link.report(link.control.isFocused) }
  }
}
