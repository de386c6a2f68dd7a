/// Reads JSON one token at a time.
///
/// `JSONDecoder` would take longer over a deep stack than the rest of the launch does.
struct JSONScanner {
  private static let maximumNesting: Int = 512

  private let bytes: [UInt8]
  private var offset: Int = 0
  private var nesting: Int = 0

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { offset = 3 }
  }

  static func isValid(_ text: String) -> Bool {
    var scanner: JSONScanner = JSONScanner(Array(text.utf8))
    return (try? scanner.skip()) != nil && scanner.peek() == nil
  }

  /// The next byte that is not white space.
  mutating func peek() -> UInt8? {
    while offset < bytes.count {
      let byte: UInt8 = bytes[offset]
      guard byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 else { return byte }
      offset += 1
    }
    return nil
  }

  mutating func finish() throws(FormatError) {
    guard peek() == nil else { throw .notJSON(offset: offset) }
  }

  /// Visits an array's elements.
  ///
  /// Any other value is skipped, and gives false.
  @discardableResult
  mutating func elements(_ visit: (inout JSONScanner) throws(FormatError) -> Void) throws(FormatError) -> Bool
  {
    try container(from: "[", to: "]", visit)
  }

  /// Visits an object's members.
  ///
  /// Any other value is skipped, and gives false.
  @discardableResult
  mutating func members(
    _ visit: (String, inout JSONScanner) throws(FormatError) -> Void
  ) throws(FormatError) -> Bool {
    try container(from: "{", to: "}") { (scanner) throws(FormatError) in
      let key: String = try scanner.string()
      try scanner.expect(":")
      try visit(key, &scanner)
    }
  }

  mutating func stringOrSkip() throws(FormatError) -> String? {
    if peek() == UInt8(ascii: "\"") { return try string() }
    try skip()
    return nil
  }

  /// A string's contents, or any other value's source.
  mutating func text() throws(FormatError) -> String {
    let start: Int = peek() == nil ? bytes.count : offset
    return try stringOrSkip() ?? String(decoding: bytes[start..<offset], as: UTF8.self)
  }

  mutating func skip() throws(FormatError) {
    switch peek() {
    case UInt8(ascii: "\""): _ = try string()
    case UInt8(ascii: "["): try elements { (scanner) throws(FormatError) in try scanner.skip() }
    case UInt8(ascii: "{"): try members { (_, scanner) throws(FormatError) in try scanner.skip() }
    default:
      let word: ArraySlice<UInt8> = bytes[offset...].prefix { $0 > 0x20 && !",]}".utf8.contains($0) }
      let text: String = String(decoding: word, as: UTF8.self)
      let isNumber: Bool = text.last?.isNumber == true && Double(text) != nil
      guard isNumber || ["true", "false", "null"].contains(text) else { throw .notJSON(offset: offset) }
      offset = word.endIndex
    }
  }

  private mutating func container(
    from open: Unicode.Scalar, to close: Unicode.Scalar,
    _ visit: (inout JSONScanner) throws(FormatError) -> Void
  ) throws(FormatError) -> Bool {
    guard take(open) else {
      try skip()
      return false
    }
    if take(close) { return true }
    nesting += 1
    guard nesting <= Self.maximumNesting else { throw .notJSON(offset: offset) }
    repeat { try visit(&self) } while take(",")
    nesting -= 1
    try expect(close)
    return true
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: mark) else { return false }
    offset += 1
    return true
  }

  private mutating func expect(_ mark: Unicode.Scalar) throws(FormatError) {
    guard take(mark) else { throw .notJSON(offset: offset) }
  }

  private mutating func string() throws(FormatError) -> String {
    try expect("\"")
    var text: String = plainRun()
    while offset < bytes.count, bytes[offset] == UInt8(ascii: "\\") {
      text.unicodeScalars.append(try escape())
      text += plainRun()
    }
    try expect("\"")
    return text
  }

  private mutating func plainRun() -> String {
    let start: Int = offset
    while offset < bytes.count, bytes[offset] != 0x22, bytes[offset] != 0x5C { offset += 1 }
    return String(decoding: bytes[start..<offset], as: UTF8.self)
  }

  private mutating func escape() throws(FormatError) -> Unicode.Scalar {
    guard offset + 1 < bytes.count else { throw .notJSON(offset: offset) }
    let letter: Unicode.Scalar = Unicode.Scalar(bytes[offset + 1])
    offset += 2
    switch letter {
    case "\"", "\\", "/": return letter
    case "b": return "\u{08}"
    case "f": return "\u{0C}"
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "u":
      var units: [UInt16] = [try codeUnit()]
      if UTF16.isLeadSurrogate(units[0]), bytes[offset...].starts(with: "\\u".utf8) {
        offset += 2
        units.append(try codeUnit())
      }
      return String(decoding: units, as: UTF16.self).unicodeScalars.first ?? "\u{FFFD}"
    default: throw .notJSON(offset: offset - 2)
    }
  }

  private mutating func codeUnit() throws(FormatError) -> UInt16 {
    let digits: ArraySlice<UInt8> = bytes[offset...].prefix(4)
    guard let unit = UInt16(String(decoding: digits, as: UTF8.self), radix: 16) else {
      throw .notJSON(offset: offset)
    }
    offset = digits.endIndex
    return unit
  }
}
