/// Builds JSON text in one buffer.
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
        raw(byte < 0x10 ? "\\u000" : byte < 0x20 ? "\\u00" : "\\")
        if byte < 0x20 { bytes += String(byte, radix: 16).utf8 } else { bytes.append(byte) }
        start = index + 1
      }
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start...]))
    }
    bytes.append(0x22)
  }

  /// Writes each element with `write`, and `separator` between them.
  mutating func list<S: Sequence>(
    _ elements: S, separator: StaticString = ",", _ write: (inout JSONWriter, S.Element) -> Void
  ) {
    for (index, element) in elements.enumerated() {
      if index > 0 { raw(separator) }
      write(&self, element)
    }
  }
}
