import Terminal

/// A key: a character such as `"s"`, or one of the named ones.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  /// The Up arrow.
  public static let upArrow: KeyEquivalent = KeyEquivalent(key: .up)
  /// The Down arrow.
  public static let downArrow: KeyEquivalent = KeyEquivalent(key: .down)
  /// The Left arrow.
  public static let leftArrow: KeyEquivalent = KeyEquivalent(key: .left)
  /// The Right arrow.
  public static let rightArrow: KeyEquivalent = KeyEquivalent(key: .right)
  /// Page Up.
  public static let pageUp: KeyEquivalent = KeyEquivalent(key: .pageUp)
  /// Page Down.
  public static let pageDown: KeyEquivalent = KeyEquivalent(key: .pageDown)
  /// Home.
  public static let home: KeyEquivalent = KeyEquivalent(key: .home)
  /// End.
  public static let end: KeyEquivalent = KeyEquivalent(key: .end)
  /// Return, or Enter.
  public static let `return`: KeyEquivalent = KeyEquivalent(key: .enter)
  /// Esc.
  public static let escape: KeyEquivalent = KeyEquivalent(key: .escape)
  /// The space bar.
  public static let space: KeyEquivalent = " "
  /// Tab.
  public static let tab: KeyEquivalent = KeyEquivalent(key: .tab)
  /// Backspace, which SwiftUI calls delete.
  public static let delete: KeyEquivalent = KeyEquivalent(key: .backspace)
  /// The key that erases after the cursor.
  public static let deleteForward: KeyEquivalent = KeyEquivalent(key: .delete)

  private let key: Key

  package init(key: Key) {
    self.key = key
  }

  /// The key that types a character.
  public init(_ character: Character) {
    key = .character(character)
  }

  /// The key that types a character, from a literal.
  public init(extendedGraphemeClusterLiteral character: Character) {
    self.init(character)
  }

  /// The key that a terminal sends for this one with some modifiers, less those that it cannot send.
  package func key(with modifiers: EventModifiers) -> Key {
    guard case .character(let character) = key else {
      let known: [(Key, EventModifiers, Key)] = [
        (.tab, .shift, .backTab), (.enter, .option, .altEnter), (.backspace, .option, .altBackspace),
        (.left, .option, .altLeft), (.right, .option, .altRight), (.left, .control, .controlLeft),
        (.right, .control, .controlRight),
      ]
      return known.first { $0.0 == key && $0.1 == modifiers }?.2 ?? key
    }
    let lower: Character = character.lowercased().first ?? character
    // A terminal sends Ctrl with H, I, J and M as Backspace, Tab and Return.
    if modifiers.contains(.control), lower.isASCII, lower.isLetter || lower == "_", !"hijm".contains(lower) {
      return .control(lower)
    }
    let cased: Character = modifiers.contains(.shift) ? character.uppercased().first ?? character : character
    return modifiers.contains(.option) ? .alt(cased) : .character(cased)
  }

  fileprivate func shortcut(with modifiers: EventModifiers) -> Shortcut {
    let sent: Key = key(with: modifiers)
    return KeyPress(sent).modifiers.isSuperset(of: modifiers)
      ? .exact(sent) : .approximate(sent, wasCommand: modifiers == .command)
  }
}

/// The modifier keys that are held down with a key.
///
/// A terminal reports Control and Option with a letter, and Shift as a capital. It never reports Command.
public struct EventModifiers: OptionSet, Sendable {
  /// The Control key.
  public static let control: EventModifiers = EventModifiers(rawValue: 1)
  /// The Option or Alt key.
  public static let option: EventModifiers = EventModifiers(rawValue: 2)
  /// The Shift key.
  public static let shift: EventModifiers = EventModifiers(rawValue: 4)
  /// The Command key, which a shortcut does without.
  public static let command: EventModifiers = EventModifiers(rawValue: 8)

  /// The set as bits.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

extension View {
  /// Gives a button or link a key, which the hint line and the help panel then list.
  ///
  /// If a terminal cannot send the modifiers, the button gets the key alone where that is free, and otherwise a
  /// letter of its title.
  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = []) -> some View {
    adjusting { $0.environment[.shortcut] = key.shortcut(with: modifiers) }
  }

  /// Gives a button Enter or Esc.
  public func keyboardShortcut(_ shortcut: KeyboardShortcut) -> some View {
    keyboardShortcut(shortcut.key)
  }

  /// Lists keys in the help of every screen inside, dimmed on screens where they have no shortcut.
  ///
  /// ```swift
  /// NavigationStack { Inbox() }.keyHelp(["a": "archive a message"])
  /// ```
  public func keyHelp(_ help: KeyValuePairs<KeyEquivalent, String>) -> some View {
    adjusting {
      $0.screen.declared.listedKeys.append { help.map { KeyBinding([$0.key(with: [])], $1) { _ in } } }
    }
  }
}

/// The standard shortcut for a screen's default or cancel action.
public struct KeyboardShortcut: Sendable {
  /// Enter, unless the focused control has a use for it.
  public static let defaultAction: KeyboardShortcut = KeyboardShortcut(key: .return)
  /// Esc.
  public static let cancelAction: KeyboardShortcut = KeyboardShortcut(key: .escape)

  fileprivate let key: KeyEquivalent
}
