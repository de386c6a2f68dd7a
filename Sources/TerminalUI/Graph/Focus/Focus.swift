import Terminal

/// Tracks which control has the keyboard focus, among those of the front screen and its enclosing screens.
@MainActor
struct Focus {
  let controls: [Control]
  let screen: Screen
  let index: Int?

  /// Marks the control that `screen` remembers as focused, ready for drawing.
  init(in node: Node, of screen: Screen) {
    var controls: [Control] = node.controls
    // Skip empty lists, except a last one after a text field, so that Tab can leave the field.
    let last: Control? = controls.dropLast().last?.kind == .field ? controls.last : nil
    controls.removeAll { $0.kind == .list && $0.isEmpty && $0 !== last }
    self.controls = controls
    self.screen = screen
    index =
      screen.lastTarget?.isAway == true
      ? nil : Self.index(of: screen.saved[\.focus], among: controls, on: screen)
    for control in controls {
      control.isFocused = control === focused
      control.isDrivenByField = false
    }
    drivenList?.isDrivenByField = true
    focused?.hasListBelow = drivenList != nil
  }

  var focused: Control? { index.map { controls[$0] } }

  /// The field that typing goes to.
  var field: Control? { focused?.target.kind == .field && !isHeld ? focused?.target : nil }

  /// Whether the focus is on a control that is disabled for now.
  var isHeld: Bool { isAway || focused?.isHeld == true || focused?.target.isHeld == true }

  /// Whether a progress view has taken the focused control's place, so that no other gets its keys meanwhile.
  var isAway: Bool { screen.lastTarget?.isAway == true }

  /// The kind of the control that the keys are meant for.
  var targetKind: Control.Kind? { isAway ? screen.lastTarget?.kind : focused?.target.kind }

  /// Starts or ends the wait for a control that a progress view has replaced, and returns whether it did either.
  func followLoading() -> Bool {
    let wasAway: Bool = isAway
    if !screen.declared.isLoading {
      screen.lastTarget = focused.map { ($0.target.id, $0.target.kind, false) }
    } else if let last = screen.lastTarget {
      let isGone: Bool = !controls.flatMap(\.inView).contains { $0.id == last.id }
      screen.lastTarget = isGone && last.kind != .list ? (last.id, last.kind, true) : nil
    }
    return isAway != wasAway
  }

  /// The list just after the focused field, which receives the keys that the field does not use.
  var drivenList: Control? {
    guard let index, focused?.drivesList == true, !isHeld else { return nil }
    return controls.dropFirst(index + 1).first.flatMap { $0.kind == .list && $0.takesInput ? $0 : nil }
  }

  /// Saves the focused control, so that it keeps the focus when other controls appear before it.
  func remember() {
    for around in sequence(first: screen, next: \.parent) { around.focusedPositions = [] }
    for control in [focused, focused?.target] { control?.noteFocus() }
    guard let index, screen.saved[\.focus] != .nowhere else { return }
    // A field that the app has taken away gets the focus back if it returns before the next key.
    if let field = screen.lastField, screen.graph.user.events <= field.events + 1,
      !controls.contains(where: { $0.id == field.id })
    {
      return
    }
    screen.lastField = field.map { _ in (controls[index].id, screen.graph.user.events) }
    // Keep the restored focus: the control that it names may not have loaded yet.
    if screen.isJustRestored, case .control(let saved) = screen.saved[\.focus],
      saved.name ?? controls[index].name != controls[index].name
    {
      return
    }
    var isInitial: Bool = index == Self.initialIndex(among: controls)
    if case .control = screen.saved[\.focus] { isInitial = false }
    screen.saved[\.focus] =
      isInitial ? .initial(controls.choice(at: index)) : .control(controls.choice(at: index))
  }

  /// Moves the focus out of a text field on arrival, so that further navigation keys are not typed into it.
  ///
  /// On a screen's first showing, this applies only to a non-empty field above a list. Returns whether the
  /// focus moved.
  func settle(after arrival: Screen.Arrival) -> Bool {
    guard let field else { return false }
    guard arrival != .firstShowing || drivenList != nil && !field.isEmpty else { return false }
    return leaveText(evenForNothing: arrival == .tabSwitch)
  }

  /// Moves the focus to the next control that is not a text field, or else to the closest earlier one.
  ///
  /// If there is none and `evenForNothing` is true, it clears the focus. Returns whether it did either.
  func leaveText(evenForNothing: Bool) -> Bool {
    guard let index else { return false }
    let other: Control? = (controls[index...] + controls[..<index].reversed()).first { $0.avoidText() }
    other?.takeFocus()
    if other == nil, evenForNothing { screen.saved[\.focus] = .nowhere }
    return other != nil || evenForNothing
  }

  /// Gives the focus to `control`, however deeply it is nested.
  func reveal(_ control: Control) {
    if !controls.contains(where: { $0.reveal(control) }) { control.takeFocus() }
  }

  private static func initialIndex(among controls: [Control]) -> Int? {
    controls.firstIndex(where: \.isPreferred) ?? controls.firstIndex { !$0.isSearchField }
  }

  private static func index(of saved: SavedFocus?, among controls: [Control], on screen: Screen) -> Int? {
    switch saved {
    case nil: return initialIndex(among: controls)
    case .nowhere: return controls.firstIndex { !$0.holdsOnlyText && !$0.isEmpty }
    case .initial(let choice), .control(let choice):
      guard !controls.isEmpty else { return nil }
      if let named = controls.index(ofRestored: choice.name) { return named }
      let index: Int = controls.index(of: choice)
      if controls[index].id == choice.id { return index }
      // Enter must not pass to the item that took the place of the chosen one.
      if screen.isDialog, let cancel = controls.lastIndex(where: \.cancels) { return cancel }
      // Version 1 named a control by its number, after `app.` if it was outside the stack.
      let numbered: Int? = controls.firstIndex {
        ($0.screen === screen ? "" : "app.") + $0.numberedID.text == choice.id?.text
      }
      return numbered ?? (controls[index].isSearchField ? initialIndex(among: controls) : index)
    }
  }
}
