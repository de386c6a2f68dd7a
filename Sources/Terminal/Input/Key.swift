/// A key, after its bytes have been decoded.
package enum Key: Hashable, Sendable {
  case character(Character)
  /// Ctrl with a lower-case letter, or with `_`.
  case control(Character)
  case alt(Character)
  case altEnter, altBackspace, altLeft, altRight, controlLeft, controlRight
  case up, down, left, right, pageUp, pageDown, home, end
  case enter, escape, tab, backTab, backspace, delete, f1

  /// How hints and help spell the key.
  package var name: String {
    switch self {
    case .character(" "): "space"
    case .character(let character): String(character)
    case .control(let letter): "ctrl-\(letter)"
    case .alt(let character): "alt-\(character)"
    case .altEnter: "alt-enter"
    case .altBackspace: "alt-backspace"
    case .altLeft: "alt-←"
    case .altRight: "alt-→"
    case .controlLeft: "ctrl-←"
    case .controlRight: "ctrl-→"
    case .up: "↑"
    case .down: "↓"
    case .left: "←"
    case .right: "→"
    case .pageUp: "pgup"
    case .pageDown: "pgdn"
    case .home: "home"
    case .end: "end"
    case .enter: "enter"
    case .escape: "esc"
    case .tab: "tab"
    case .backTab: "shift-tab"
    case .backspace: "backspace"
    case .delete: "delete"
    case .f1: "f1"
    }
  }
}

extension Key {
  /// The key that a terminal sends as one character.
  init?(typing scalar: Unicode.Scalar) {
    switch scalar.value {
    case 0x0A, 0x0D: self = .enter
    case 0x09: self = .tab
    case 0x08, 0x7F: self = .backspace
    case 0x01...0x1A: self = .control(Character(Unicode.Scalar(UInt8(scalar.value) + 0x60)))
    case 0x1F: self = .control("_")
    case 0x20..<0x7F, 0xA0...: self = .character(Character(scalar))
    default: return nil
    }
  }

  /// The key that a terminal sends as Esc and one byte.
  init?(altWith byte: UInt8) {
    switch Key(typing: Unicode.Scalar(byte)) {
    case .character(let character) where byte < 0x80: self = .alt(character)
    case .backspace: self = .altBackspace
    case .enter: self = .altEnter
    default: return nil
    }
  }

  /// The same key without Alt, or nil if this is not an Alt key.
  ///
  /// Esc followed by that key sends the same bytes, and tmux or a slow connection can deliver them together.
  package var withoutAlt: Key? {
    switch self {
    case .alt(let character): .character(character)
    case .altEnter: .enter
    case .altBackspace: .backspace
    case .altLeft: .left
    case .altRight: .right
    default: nil
    }
  }
}
