import Terminal

// The key bindings that act on the focused control or move the focus.
extension Focus {
  /// What the focus needs to know about the screens around its controls.
  struct Surroundings {
    /// Whether there are shortcuts or tab keys that a focused text field would swallow.
    let hasCommands: Bool
    /// Activates the next or previous of several side-by-side screens, or is nil if there is only one.
    let leave: ((_ step: Int) -> Void)?
  }

  private static let motions: [Key: Motion] = [
    .up: .up, .character("k"): .up, .down: .down, .character("j"): .down, .pageUp: .pageUp,
    .pageDown: .pageDown, .home: .start, .character("g"): .start, .end: .end, .character("G"): .end,
    .control("b"): .pageUp, .control("f"): .pageDown, .character(" "): .pageDown, .control("u"): .halfPageUp,
    .control("d"): .halfPageDown,
  ]

  /// The focused control's own keys.
  var bindings: [KeyBinding] {
    guard !isHeld else {
      // Keys that were meant for the control must not become commands.
      let own: [Key] =
        targetKind == .button ? [.enter] : [.enter, .backspace, .delete, .left, .right]
      return [moving(.move, controls.count > 1 ? .low : nil), KeyBinding(own, "") { _ in }]
    }
    var bindings: [KeyBinding] = (focused?.target.bindings ?? []) + sidewaysBindings
    let mover: Control? = drivenList ?? focused
    if mover?.canMove == true || controls.count(where: { !$0.isSearchField }) > 1 {
      bindings.append(moving(.move, isInDialogRow ? nil : .low))
    }
    if mover?.canMove == true {
      bindings += [moving(.page), moving(.ends)]
      if field == nil { bindings += [moving(.pagerPage).givingWay, moving(.halfPage).givingWay] }
    }
    let actors: [Control] = [focused, mover].compactMap { $0?.action == nil ? $0?.target : $0 }
    if let actor = actors.first(where: { $0.action != nil }) {
      let extras: [KeyBinding] = actor.target.extraBindings
      bindings += extras.filter { $0.keys == [.enter] }
      bindings.append(
        KeyBinding(actor.actionKeys.keys, actor.actionKeys.help, .high) { _ in
          screen.followsFirstRow = false
          actor.action?()
        })
      bindings += extras
    }
    return bindings + (focused?.holderBindings ?? [])
  }

  /// The keys that move the focus, which a screen's own shortcuts may override.
  func switchingBindings(in surroundings: Surroundings) -> [KeyBinding] {
    let text: Control? = controls.first { $0.kind == .field || index == nil && $0.holdsOnlyText }
    var bindings: [KeyBinding] = []
    if let text, field == nil {
      bindings.append(KeyBinding([.character("/")], text.focusHelp, .high) { _ in text.takeFocus() })
    }
    let leavesForCommands: Bool = surroundings.hasCommands && controls.allSatisfy(\.holdsOnlyText)
    if field != nil, let index, index + 1 < controls.count || focused?.canMove == true || leavesForCommands {
      // Enter moves on only if no submit action, list below the field or shortcut takes it first.
      let next = KeyBinding([.enter], "next", .high) { _ in
        if leavesForCommands {
          cycle(1, in: surroundings)
        } else if focused?.tab(by: 1) != true {
          move(.down)
        }
      }
      bindings.append(next.givingWay)
    }
    let stopCount: Int = controls.count { !$0.isSearchField || !$0.isEmpty || $0.isFocused }
    let hasElsewhere: Bool = stopCount > 1 || surroundings.leave != nil || text?.isSearchField == false
    guard hasElsewhere || field != nil || focused?.canMove == true else { return bindings }
    let help: String =
      if field == nil {
        hasElsewhere ? "next control" : "next or previous"
      } else {
        drivenList?.isEmpty != false ? "leave text" : "results"
      }
    return bindings + [
      KeyBinding(.nextControl, field == nil ? nil : .normal, help: help) {
        cycle($0 == .tab ? 1 : -1, in: surroundings)
      }
    ]
  }

  /// Whether the focus is on one of a dialog's buttons, and those are side by side.
  private var isInDialogRow: Bool {
    guard let focused, focused.actionKeys.keys == [.enter] else { return false }
    return controls.contains { $0 !== focused && $0.frame.y == focused.frame.y }
  }

  /// Left and Right within a row of several buttons, overriding their usual meanings of Back and press.
  private var sidewaysBindings: [KeyBinding] {
    guard let focused, case let button = focused.target, button.kind == .button else { return [] }
    let row: [Control] = (focused === button ? controls : focused.stops).filter {
      ($0.kind == .button || $0.kind == .field) && $0.frame.y < button.frame.maxY
        && button.frame.y < $0.frame.maxY
    }
    guard row.count > 1, let place = row.firstIndex(where: { $0 === button }) else { return [] }
    let keys: [Key] = (place > 0 ? [.left, .character("h")] : []) + [.right, .character("l")]
    var binding = KeyBinding(keys, isInDialogRow ? "move" : "along the row", isInDialogRow ? .normal : nil) {
      key in
      row[key == .left || key == .character("h") ? place - 1 : min(place + 1, row.count - 1)].takeFocus()
    }
    binding.shortLabel = "←→"
    return [binding]
  }

  private func moving(_ command: Command, _ priority: KeyBinding.Priority? = nil) -> KeyBinding {
    var binding = KeyBinding(command, priority) { key in Self.motions[key].map(move) }
    binding.runsNoAppCode = true
    return binding
  }

  private func move(_ motion: Motion) {
    if isAway { return stopWaiting() }
    guard let index, controls[index].isHeld || (drivenList ?? controls[index]).move(motion) == false else {
      return
    }
    if motion == .up, index > 0 {
      // Never move up from a list into a field, or into a search field: holding `k` would type into it.
      let above: Control = controls[index - 1]
      if above.kind != .field || controls[index].kind != .list && !above.isSearchField { above.takeFocus() }
    } else if motion == .down, index + 1 < controls.count, drivenList == nil {
      controls[index + 1].takeFocus()
    }
  }

  private func stopWaiting() {
    screen.lastTarget = nil
  }

  private func cycle(_ step: Int, in surroundings: Surroundings) {
    if isAway { return stopWaiting() }
    guard focused?.isHeld == true || focused?.tab(by: step) != true else { return }
    if focused == nil, let leave = surroundings.leave { return leave(step) }
    let stops: [Control] = controls.filter { !$0.isSearchField || !$0.isEmpty || $0.isFocused }
    let next: Int = stops.firstIndex { $0 === focused }.map { $0 + step } ?? 0
    if stops.indices.contains(next) { return stops[next].takeFocus() }
    if let leave = surroundings.leave, field == nil { return leave(step) }
    if stops.count == 1, focused?.move(step > 0 ? .down : .up) == true { return }
    if stops.allSatisfy(\.holdsOnlyText),
      stops.count == 1 && focused?.kind == .field || surroundings.hasCommands
    {
      screen.saved[\.focus] = .nowhere
    } else if let leave = surroundings.leave {
      leave(step)
    } else if stops.count == 1, field != nil {
      // Wrap around to the other end of the form, so that Tab always leaves a field.
      _ = focused?.move(step > 0 ? .start : .end)
    } else {
      (step > 0 ? stops.first : stops.last)?.takeFocus()
    }
  }
}
