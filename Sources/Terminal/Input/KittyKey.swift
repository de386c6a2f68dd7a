/// A key in the kitty keyboard protocol, which is `ESC [ code : shifted : base ; modifiers u`.
///
/// See https://sw.kovidgoyal.net/kitty/keyboard-protocol/.
struct KittyKey {
  /// Requests unambiguous codes and each key's US-layout equivalent, so that Ctrl-C works in any layout.
  static let turnOn: String = "\u{1B}[>5u"
  /// Pops the flags that `turnOn` pushed.
  ///
  /// It does not also clear them, because WezTerm would treat that request as another push.
  static let turnOff: String = "\u{1B}[<u"

  private static let firstKeypadCode: UInt32 = 57399
  private static let keypad: [Key?] =
    "0123456789./*-+".map(Key.character) + [.enter, .character("="), .character(",")]
    + [.left, .right, .up, .down, .pageUp, .pageDown, .home, .end, nil, .delete]

  private let code: Unicode.Scalar
  private let shifted: Unicode.Scalar?
  private let base: Unicode.Scalar?
  private let modifiers: Modifiers

  init?(codes: ArraySlice<UInt8>, modifiers: Modifiers) {
    let scalars: [Unicode.Scalar?] = codes.split(
      separator: UInt8(ascii: ":"), omittingEmptySubsequences: false
    )
    .map { UInt32(String(decoding: $0, as: UTF8.self)).flatMap(Unicode.Scalar.init) }
    guard let code = scalars[0] else { return nil }
    self.code = code
    shifted = scalars.dropFirst().first ?? nil
    base = scalars.dropFirst(2).first ?? nil
    self.modifiers = modifiers
  }

  /// The event that the same key would give on a terminal without the protocol.
  var event: Event? {
    guard modifiers.isSubset(of: [.shift, .alt, .control]), let key else { return nil }
    guard modifiers.contains(.alt) else { return key == .escape ? .unambiguousKey(key) : .key(key) }
    switch key {
    case .character(let character): return .unambiguousKey(.alt(character))
    case .enter: return .unambiguousKey(.altEnter)
    case .backspace: return .unambiguousKey(.altBackspace)
    default: return nil
    }
  }

  private var key: Key? {
    // Keys that type nothing have codes in the Private Use Area.
    if code.properties.generalCategory == .privateUse {
      let index = Int(code.value) - Int(Self.firstKeypadCode)
      return Self.keypad.indices.contains(index) ? Self.keypad[index] : nil
    }
    let latin: Unicode.Scalar = code.isASCII || modifiers.isSubset(of: .shift) ? code : base ?? code
    switch (latin, modifiers.contains(.control)) {
    case ("\u{1B}", _), ("[", true): return .escape
    case ("\t", _) where modifiers.contains(.shift): return .backTab
    case ("a"..."z", true): return Key(typing: Unicode.Scalar(UInt8(latin.value) & 0x1F))
    case ("_", true), ("-", true), ("/", true): return .control("_")
    case (" "..."~", true), ("\u{80}"..., true): return nil
    default: return Key(typing: shifted ?? latin)
    }
  }
}
