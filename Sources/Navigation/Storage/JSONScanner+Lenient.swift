import JSONScanning

// These readers skip a value of the wrong type instead of throwing, so the rest of the file still loads.
extension JSONScanner {
  /// Reads one whole JSON text with `body`.
  static func read(
    _ bytes: some Sequence<UInt8>, with body: (inout JSONScanner) throws(Stop) -> Void
  ) throws(FormatError) {
    let padded: [UInt8] = Array(bytes) + "\n\n".utf8
    try padded.withUnsafeBufferPointer { (text) throws(FormatError) in
      guard let base = text.baseAddress else { throw .notJSON(offset: 0) }
      let start: Int = text.starts(with: "\u{FEFF}".utf8) ? 3 : 0
      var scanner = JSONScanner(base: base, count: text.count - 2, at: start, maximumDepth: 512)
      do throws(Stop) {
        try body(&scanner)
        guard scanner.peek() == nil else { throw .expected("the end") }
      } catch {
        if case .tooLarge = error { throw .tooDeep }
        throw .notJSON(offset: scanner.offset)
      }
    }
  }

  static func isValid(_ text: String) -> Bool {
    (try? read(text.utf8) { (scanner) throws(Stop) in try scanner.skip() }) != nil
  }

  /// Visits an array's elements, and returns false for any other value.
  @discardableResult
  mutating func array(_ visit: (inout Self) throws(Stop) -> Void) throws(Stop) -> Bool {
    let isArray: Bool = peek() == UInt8(ascii: "[")
    if isArray { try elements(visit) } else { try skip() }
    return isArray
  }

  mutating func object(_ visit: (inout Self, String) throws(Stop) -> Void) throws(Stop) {
    guard peek() == UInt8(ascii: "{") else { return try skip() }
    try members { (scanner, key) throws(Stop) in try visit(&scanner, key.text) }
  }

  mutating func text() throws(Stop) -> String? {
    if peek() == UInt8(ascii: "\"") { return try string().text }
    try skip()
    return nil
  }

  /// Reads a string's contents, or the JSON text of any other value.
  mutating func textOrSource() throws(Stop) -> String {
    try peek() == UInt8(ascii: "\"") ? string().text : source()
  }

  /// Reads any value and returns its JSON text.
  mutating func source() throws(Stop) -> String {
    let start: Int = peek() == nil ? end : offset
    try skip()
    return String(decoding: UnsafeBufferPointer(start: base + start, count: offset - start), as: UTF8.self)
  }
}
