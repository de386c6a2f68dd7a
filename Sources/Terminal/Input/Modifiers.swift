/// The keys that were held with another, as xterm and the kitty keyboard protocol number them.
struct Modifiers: OptionSet {
  static let shift: Modifiers = Modifiers(rawValue: 1)
  static let alt: Modifiers = Modifiers(rawValue: 2)
  static let control: Modifiers = Modifiers(rawValue: 4)
  /// The bits of Caps Lock and Num Lock, which are ignored because they affect no escape sequence's key.
  private static let locks: Int = 64 + 128

  let rawValue: Int
}

extension Modifiers {
  /// Decodes an escape sequence's second parameter, which is the modifier bits plus one.
  init(parameter: Int?) {
    self.init(rawValue: ((parameter ?? 1) - 1) & ~Self.locks)
  }
}
