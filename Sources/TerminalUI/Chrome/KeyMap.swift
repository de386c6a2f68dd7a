import Terminal

/// All key bindings of one frame, in the order in which they are tried.
@MainActor
final class KeyMap {
  /// The bindings that do not depend on which control has the focus.
  struct Surroundings {
    let focus: Focus.Surroundings
    /// The shortcuts of the screen in front.
    let own: [KeyBinding]
    /// The bindings of the enclosing containers and screens, innermost first.
    let outer: [KeyBinding]
    /// The bindings tried last: the panels', the help's (if it can open) and the window's.
    let last: (panels: [KeyBinding], help: ((KeyBinding.Priority) -> KeyBinding)?, window: [KeyBinding])
  }

  let surroundings: Surroundings
  private let focused: [KeyBinding]
  private let switching: [KeyBinding]
  private let help: [KeyBinding]
  private let isTyping: Bool

  init(focus: Focus, in surroundings: Surroundings) {
    self.surroundings = surroundings
    focused = focus.bindings
    switching = focus.switchingBindings(in: surroundings.focus)
    // On a button, letters were commands before it was disabled, and so they stay commands.
    isTyping = focus.field != nil || focus.isHeld && focus.targetKind != .button
    help = surroundings.last.help.map { [$0(focus.field == nil ? .essential : .low)] } ?? []
  }

  /// Every binding in order, including those whose keys an earlier binding takes.
  var offered: [KeyBinding] {
    var all: [KeyBinding] = []
    all.reserveCapacity(40)
    _ = first { binding in
      all.append(binding)
      return false
    }
    return all
  }

  /// Returns the bindings that can fire, each reduced to the keys that reach it.
  ///
  /// A key goes to the first binding that has it. A printable key goes to the focused text field, if any.
  func working(where isWanted: (KeyBinding) -> Bool = { _ in true }) -> [KeyBinding] {
    var taken: Set<Key> = []
    var working: [KeyBinding] = []
    working.reserveCapacity(24)
    _ = first { binding in
      var lost: [Key] = []
      for key in binding.keys where isForField(key) || !taken.insert(key).inserted { lost.append(key) }
      guard lost.count < binding.keys.count, isWanted(binding) else { return false }
      working.append(binding)
      if !lost.isEmpty { working[working.count - 1].remove(lost) }
      return false
    }
    return working
  }

  subscript(key: Key) -> KeyBinding? {
    isForField(key) ? nil : first { $0.keys.contains(key) }
  }

  /// Whether `other`, which must have the same surroundings, would show the same hints.
  func looksLike(_ other: KeyMap) -> Bool {
    isTyping == other.isTyping && focused.elementsEqual(other.focused) { $0.looksLike($1) }
      && switching.elementsEqual(other.switching) { $0.looksLike($1) }
  }

  private func isForField(_ key: Key) -> Bool {
    if case .character = key { isTyping } else { false }
  }

  private func first(where isWanted: (KeyBinding) -> Bool) -> KeyBinding? {
    let near: [[KeyBinding]] = [focused, surroundings.own, switching, surroundings.outer]
    for givesWay in [false, true] {
      for group in near {
        if let found = group.first(where: { $0.givesWay == givesWay && isWanted($0) }) { return found }
      }
    }
    return surroundings.last.panels.first(where: isWanted) ?? help.first(where: isWanted)
      ?? surroundings.last.window.first(where: isWanted)
  }
}
