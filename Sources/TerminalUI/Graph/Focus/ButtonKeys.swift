import Terminal

/// The key that the app has asked for.
enum Shortcut: Equatable {
  case exact(Key)
  /// A key that has lost modifiers which a terminal cannot send.
  case approximate(Key, wasCommand: Bool)
}

/// What a button needs to be given its keys, which waits until all the buttons of its screen are known.
struct KeyWish {
  /// The same in every walk, for as long as the button stays.
  let button: StableHash
  let shortcut: Shortcut?
  /// Ctrl-S or Esc, which the button has besides.
  let standardKey: Key?
  let title: String
  let isDestructive: Bool
  let bind: ([Key]) -> KeyBinding

}

extension Screen {
  /// The keys that move, go back or quit, and those that a list or a table may have.
  private static let reserved: Set<Character> = Set("bghjklqy[]~:'?/ BGJKO")
  /// The letters that no field, list or terminal uses with Ctrl.
  static let freeWithControl: Set<Character> = Set("gnoprstvx")

  /// The bindings of the screen's buttons, and then its others.
  var shortcuts: [KeyBinding] {
    guard !declared.keyWishes.isEmpty else { return declared.shortcuts }
    let wishes: [KeyWish] = declared.keyWishes.compactMap { $0() }
    let exact: Set<Key> = Set(wishes.compactMap(exactKey))
    // A button that names its key goes first, so that no other button takes that letter from its title.
    for wish in wishes.filter({ $0.shortcut != nil }) + wishes.filter({ $0.shortcut == nil }) {
      guard exactKey(of: wish) == nil, wish.standardKey != .escape, givenKeys[wish.button] == nil
      else { continue }
      givenKeys[wish.button] = freeKey(for: wish, besides: exact.union(givenKeys.values))
    }
    let buttons: [KeyBinding] = wishes.compactMap { wish in
      var keys: [Key] = []
      let own: Key? = exactKey(of: wish) ?? (wish.standardKey == .escape ? nil : givenKeys[wish.button])
      for case let key? in [own, wish.standardKey, controlKey(for: wish, besides: exact)]
      where !keys.contains(key) {
        keys.append(key)
      }
      return keys.isEmpty ? nil : wish.bind(keys)
    }
    return buttons + declared.shortcuts
  }

  /// The key that the app has asked for, unless another button was given that before this one appeared.
  private func exactKey(of wish: KeyWish) -> Key? {
    guard case .exact(let key) = wish.shortcut else { return nil }
    return givenKeys.contains { $0.value == key && $0.key != wish.button } ? nil : key
  }

  /// The shortcut's own character, or else the first of the title's, as a capital if the button is destructive.
  private func freeKey(for wish: KeyWish, besides taken: Set<Key>) -> Key? {
    var wanted: String = wish.title.lowercased().filter { $0.isASCII && $0.isLetter }
    if case .approximate(.character(let own), _) = wish.shortcut { wanted = String(own) + wanted }
    wanted = wish.isDestructive ? wanted.uppercased().filter(\.isLetter) + "XZQW" : wanted + "1234567890"
    return wanted.filter { !Self.reserved.contains($0) }.map(Key.character).first { !taken.contains($0) }
  }

  /// Ctrl in the place of Command, which unlike a letter works in a text field.
  private func controlKey(for wish: KeyWish, besides taken: Set<Key>) -> Key? {
    guard case .approximate(let key, wasCommand: true) = wish.shortcut, !wish.isDestructive else {
      return nil
    }
    let letter: Character? =
      if case .character(let letter) = key { letter } else if key == .enter { "s" } else { nil }
    return letter.flatMap {
      Self.freeWithControl.contains($0) && !taken.contains(.control($0)) ? .control($0) : nil
    }
  }
}
