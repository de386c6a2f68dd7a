/// Turns JSON that has already been checked into text for people.
enum JSONText {
  private static let escapes: [UInt8: UInt8] = [
    UInt8(ascii: "n"): ASCII.newline, UInt8(ascii: "r"): ASCII.carriageReturn, UInt8(ascii: "t"): ASCII.tab,
    UInt8(ascii: "b"): ASCII.space, UInt8(ascii: "f"): ASCII.space,
  ]

  /// Whether a byte can be part of a number, `true`, `false` or `null`.
  static func isLiteral(_ byte: UInt8) -> Bool {
    byte.isDigit || byte.isLetter || byte == ASCII.point || byte == UInt8(ascii: "-")
      || byte == UInt8(ascii: "+")
  }

  /// Whether the content of a string stands for nothing but blanks.
  static func isBlank(_ raw: Bytes) -> Bool {
    raw.trimmed.first == ASCII.backslash && unescape(raw).withUnsafeBufferPointer(\.trimmed.isEmpty)
  }

  /// The content of a string, with a replacement character for each broken `\u` escape.
  static func unescape(_ raw: Bytes) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(raw.count)
    var index: Int = 0
    while let backslash: Int = raw.offset(of: ASCII.backslash, from: index), backslash + 1 < raw.count {
      result.append(contentsOf: raw.extracting(index..<backslash))
      index = backslash + 2
      guard raw[backslash + 1] == UInt8(ascii: "u") else {
        result.append(escapes[raw[backslash + 1]] ?? raw[backslash + 1])
        continue
      }
      var value: UInt32? = codeUnit(in: raw, at: backslash)
      if value != nil { index += 4 }
      if let high: UInt32 = value, high & 0xFC00 == 0xD800,
        let low: UInt32 = codeUnit(in: raw, at: index), low & 0xFC00 == 0xDC00
      {
        value = 0x10000 + (high & 0x3FF) << 10 + low & 0x3FF
        index += 6
      }
      result.append(contentsOf: (value.flatMap { Unicode.Scalar($0) } ?? "\u{FFFD}").utf8)
    }
    result.append(contentsOf: raw.extracting(index...))
    return result
  }

  /// An array or object without its syntax: `a, b`, or a line of `key: value` pairs for each object.
  static func describe(_ raw: Bytes) -> [UInt8] {
    var result: [UInt8] = []
    var index: Int = 1
    var depth: Int = 0
    let objectDepth: Int = raw.first == ASCII.openBracket ? 0 : -1
    var endsObject: Bool = false
    while index < raw.count - 1 {
      let byte: UInt8 = raw[index]
      index += 1
      switch byte {
      case ASCII.quote:
        let start: Int = index
        while raw[index] != ASCII.quote { index += raw[index] == ASCII.backslash ? 2 : 1 }
        result += unescape(raw.extracting(start..<index))
        index += 1
      case ASCII.openBrace, ASCII.openBracket:
        if depth != objectDepth || byte == ASCII.openBracket { result.append(UInt8(ascii: "(")) }
        depth += 1
      case ASCII.closeBrace, ASCII.closeBracket:
        depth -= 1
        endsObject = depth == objectDepth && byte == ASCII.closeBrace
        if !endsObject { result.append(UInt8(ascii: ")")) }
      case ASCII.comma, ASCII.colon:
        result += endsObject ? [ASCII.newline] : [byte, ASCII.space]
        endsObject = false
      default:
        if !byte.isBlank { result.append(byte) }
      }
    }
    return result
  }

  /// The value of the `\uXXXX` at `offset`.
  private static func codeUnit(in raw: Bytes, at offset: Int) -> UInt32? {
    guard offset + 6 <= raw.count, raw[offset] == ASCII.backslash, raw[offset + 1] == UInt8(ascii: "u") else {
      return nil
    }
    return UInt32(raw.extracting(offset + 2..<offset + 6).string, radix: 16)
  }
}
