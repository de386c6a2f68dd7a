/// Turns a terminal's bytes into events, however they are split between reads.
///
/// ncurses' own decoding loses split characters, reorders mouse bursts and reports an unknown
/// sequence as Esc, which here would mean Back.
package struct KeyDecoder {
  private enum State {
    case ground
    case utf8(length: Int)
    case escape
    /// After `ESC [` or `ESC O`, up to a final byte.
    case sequence
    /// The tail of a sequence of known length that means nothing here.
    case skipping(count: Int)
    /// A terminal's reply, up to BEL or `ESC \`.
    case reply
    case paste
  }

  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
  private static let keysByLetter: [Unicode.Scalar: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab,
  ]
  private static let keysByNumber: [Int: Key] = [
    1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
  ]

  private var state: State = .ground
  private var pending: [UInt8] = []

  package init() {}

  /// Milliseconds of silence after which `expire` should be called, if it should be at all.
  package var patience: Int? {
    switch state {
    case .ground, .utf8: nil
    case .escape: 25
    case .sequence, .skipping, .reply: 250
    case .paste: 3000
    }
  }

  package mutating func decode(_ bytes: some Sequence<UInt8>) -> [Event] {
    var events: [Event] = []
    for byte in bytes {
      // No sequence continues with a control byte, so the Esc before one was a key of its own.
      if case .escape = state, byte < 0x20, let escape = expire() { events.append(escape) }
      if let event = step(byte) { events.append(event) }
    }
    return events
  }

  /// Settles unfinished input: a lone Esc is the key, and a paste is whatever arrived.
  package mutating func expire() -> Event? {
    defer { enter(.ground) }
    switch state {
    case .escape: return .key(.escape)
    case .paste: return .paste(String(decoding: pending, as: UTF8.self))
    default: return nil
    }
  }

  private mutating func enter(_ next: State) {
    state = next
    pending = []
  }

  private mutating func step(_ byte: UInt8) -> Event? {
    switch state {
    case .ground: return begin(byte)
    case .escape: enter(Self.state(afterEscape: byte))
    case .utf8(let length):
      guard UTF8.isContinuation(byte) else { return begin(byte) }
      pending.append(byte)
      guard pending.count == length else { return nil }
      defer { enter(.ground) }
      let character: Character? = String(validating: pending, as: UTF8.self)?.first
      return character.flatMap { $0 > "\u{9F}" ? .key(.character($0)) : nil }
    case .paste:
      pending.append(byte)
      guard byte == Self.pasteEnd.last, pending.suffix(Self.pasteEnd.count) == Self.pasteEnd[...] else {
        return nil
      }
      pending.removeLast(Self.pasteEnd.count)
      return expire()
    case .reply where byte == 0x07: enter(.ground)
    // A control byte breaks off a sequence and keeps its meaning, so Ctrl-C always works.
    case _ where byte < 0x20: return begin(byte)
    case .skipping(let count): enter(count > 1 ? .skipping(count: count - 1) : .ground)
    // The Linux console's function keys, and mouse reports in the old X10 form.
    case .sequence where pending.isEmpty && byte == UInt8(ascii: "["): enter(.skipping(count: 1))
    case .sequence where pending.isEmpty && byte == UInt8(ascii: "M"): enter(.skipping(count: 3))
    case .sequence where byte >= 0x40: return finishSequence(Unicode.Scalar(byte))
    case .sequence: pending.append(byte)
    case .reply: break
    }
    return nil
  }

  private mutating func begin(_ byte: UInt8) -> Event? {
    enter(.ground)
    switch byte {
    case 0x1B: state = .escape
    case 0x0A, 0x0D: return .key(.enter)
    case 0x09: return .key(.tab)
    case 0x08, 0x7F: return .key(.backspace)
    case 0x01...0x1A: return .key(.control(Character(Unicode.Scalar(byte + 0x60))))
    case 0x20..<0x7F: return .key(.character(Character(Unicode.Scalar(byte))))
    case 0xC2...0xF4:
      state = .utf8(length: (~byte).leadingZeroBitCount)
      pending = [byte]
    default: break
    }
    return nil
  }

  private static func state(afterEscape byte: UInt8) -> State {
    switch Unicode.Scalar(byte) {
    case "[", "O": .sequence
    case "]", "P", "_", "^", "X": .reply
    case "(", ")", "#": .skipping(count: 1)
    // Alt with a key, which nothing is bound to.
    default: .ground
    }
  }

  private mutating func finishSequence(_ final: Unicode.Scalar) -> Event? {
    let isMouse: Bool = pending.first == UInt8(ascii: "<")
    let numbers: [Int?] = pending.dropFirst(isMouse ? 1 : 0).split(separator: UInt8(ascii: ";"))
      .map { UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init) }
    enter(.ground)
    if isMouse { return final == "M" ? Self.mouseEvent(numbers) : nil }
    if final == "~", numbers == [200] { enter(.paste) }
    // With a modifier the key is one that nothing is bound to.
    guard numbers.count <= 1 else { return nil }
    if final == "~" { return numbers.first?.flatMap { Self.keysByNumber[$0] }.map(Event.key) }
    return numbers.isEmpty ? Self.keysByLetter[final].map(Event.key) : nil
  }

  private static func mouseEvent(_ numbers: [Int?]) -> Event? {
    guard numbers.count == 3, let x = numbers[1], let y = numbers[2] else { return nil }
    let point: Point = Point(x: x - 1, y: y - 1)
    switch numbers[0] {
    case 0: return .click(point)
    case 64: return .wheel(-1, at: point)
    case 65: return .wheel(1, at: point)
    default: return nil
    }
  }
}
