/// Converts validated JSON to readable text.
enum JSONText {
  /// Whether a JSON string that starts with an escape is all whitespace once unescaped.
  static func isBlank(_ raw: Bytes) -> Bool {
    raw.trimmed.first == ASCII.backslash && unescape(raw).withUnsafeBufferPointer(\.trimmed.isEmpty)
  }

  /// Unescapes a JSON string, and replaces backspaces and form feeds with spaces.
  static func unescape(_ raw: Bytes) -> [UInt8] {
    JSONString(raw: raw, hasEscapes: true).unescaped.map { $0 == 0x08 || $0 == 0x0C ? ASCII.space : $0 }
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
}
