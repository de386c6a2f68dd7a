/// Builds JSON text in one buffer.
///
/// `JSONEncoder` takes five seconds to encode the deepest stack, and quitting waits for the last save.
struct JSONWriter {
  private(set) var bytes: [UInt8] = []

  mutating func raw(_ text: StaticString) {
    text.withUTF8Buffer { bytes.append(contentsOf: $0) }
  }

  mutating func string(_ text: String) {
    var text: String = text
    bytes.append(0x22)
    text.withUTF8 { utf8 in
      var start: Int = 0
      for (index, byte) in utf8.enumerated() where byte < 0x20 || byte == 0x22 || byte == 0x5C {
        bytes.append(contentsOf: utf8[start..<index])
        switch byte {
        case ..<0x10: raw("\\u000")
        case ..<0x20: raw("\\u00")
        default: raw("\\")
        }
        if byte < 0x20 { bytes += String(byte, radix: 16).utf8 } else { bytes.append(byte) }
        start = index + 1
      }
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start...]))
    }
    bytes.append(0x22)
  }

  /// Writes an array, with `separator` between its elements.
  mutating func array<S: Sequence>(
    _ elements: S, separator: StaticString = ",", _ write: (inout JSONWriter, S.Element) -> Void
  ) {
    raw("[")
    for (index, element) in elements.enumerated() {
      if index > 0 { raw(separator) }
      write(&self, element)
    }
    raw("]")
  }

  /// Starts a member of the object that is open.
  mutating func key(_ name: String, onNewLine: Bool = false) {
    if bytes.last != UInt8(ascii: "{") { raw(",") }
    if onNewLine { raw("\n") }
    string(name)
    raw(":")
  }

  /// Writes a member, unless it is nil.
  mutating func member(_ name: String, _ text: String?) {
    guard let text else { return }
    key(name)
    string(text)
  }

  /// Writes a member, unless it is zero.
  mutating func member(_ name: String, _ number: Int) {
    guard number > 0 else { return }
    key(name)
    bytes += String(number).utf8
  }

  /// Writes a member, unless it is false.
  mutating func member(_ name: String, _ isTrue: Bool) {
    guard isTrue else { return }
    key(name)
    raw("true")
  }

  /// Writes a member that is an object, unless it turns out to be empty.
  mutating func object(
    _ name: String, onNewLine: Bool = false, keepsEmpty: Bool = false, _ write: (inout JSONWriter) -> Void
  ) {
    let start: Int = bytes.count
    key(name, onNewLine: onNewLine)
    raw("{")
    write(&self)
    if bytes.last == UInt8(ascii: "{"), !keepsEmpty { bytes.removeSubrange(start...) } else { raw("}") }
  }
}
