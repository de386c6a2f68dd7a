import Terminal

/// Some keys, their action and their help text, kept together so that hints always match behaviour.
struct KeyBinding {
  /// How much a binding deserves room in the hint line.
  enum Priority: Comparable {
    case low, normal, high, essential
  }

  var keys: [Key]
  let help: String
  /// Nil for a binding that only the help panel lists.
  let priority: Priority?
  let action: (Key) -> Void
  /// The built-in command, or nil for a binding that the app or a control defines.
  var command: Command?
  /// Whether the action runs none of the app's code, so that no view needs evaluating again.
  var runsNoAppCode: Bool = false
  /// Whether this binding yields to any app shortcut with the same key, even one on an outer screen.
  var givesWay: Bool = false
  /// False for a disabled binding, which is listed dimmed and does nothing.
  var isEnabled: Bool = true
  /// Whether the binding presses one of the app's buttons, and whether that one is destructive.
  var isButton: Bool = false
  var isDestructive: Bool = false
  /// How a hint shows the keys, if not by the first one's name.
  var shortLabel: String?

  init(_ keys: [Key], _ help: String, _ priority: Priority? = nil, action: @escaping (Key) -> Void) {
    self.keys = keys
    self.help = help
    self.priority = priority
    self.action = action
  }

  /// The key that a hint shows.
  var label: String { shortLabel ?? (keys.starts(with: [.up, .down]) ? "↑↓" : keys.first?.name ?? "") }

  mutating func remove(_ lost: [Key]) {
    keys.removeAll(where: lost.contains)
    shortLabel = nil
  }

  func looksLike(_ other: KeyBinding) -> Bool {
    keys == other.keys && help == other.help && priority == other.priority && isEnabled == other.isEnabled
      && givesWay == other.givesWay && shortLabel == other.shortLabel
  }
}
