/// Joins one control to a `@FocusState`, for one frame.
struct FocusLink {
  enum Wish {
    case take, leave
  }

  let control: Control
  /// Returns what the app has asked of this control, once.
  let takeWish: () -> Wish?
  let report: (_ isFocused: Bool) -> Void
}

extension [FocusLink] {
  /// Moves the focus where the app wants it, or else tells the app where it is.
  @MainActor func reconcile(with focus: Focus) {
    for link in self {
      guard let wish = link.takeWish() else { continue }
      if wish == .take { return focus.reveal(link.control) }
      if link.control === focus.field, focus.leaveText(evenForNothing: true) { return }
    }
    for link in self { link.report(link.control.isFocused) }
  }
}
