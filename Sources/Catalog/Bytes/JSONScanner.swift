import Glibc

/// A JSON scanner that reads in place, one token at a time, and allows trailing commas.
///
/// `JSONDecoder` would not do: a catalogue needs exact numbers, and members in file order.
struct JSONScanner {
  enum Stop: Error {
    case expected(StaticString)
    case tooDeep
    case tooLarge
  }

  let base: UnsafePointer<UInt8>
  let end: Int
  var offset: Int
  /// How many more levels of arrays and objects may be nested at the cursor.
  private var depthLeft: Int
  private let longestString: Int

  /// The text must be followed in memory by two newlines, which act as sentinels that stop every scan.
  init(
    base: UnsafePointer<UInt8>, count: Int, at offset: Int = 0, maximumDepth: Int, longestString: Int = .max
  ) {
    self.base = base
    self.offset = offset
    self.longestString = longestString
    end = count
    depthLeft = maximumDepth
  }

  /// Skips blanks and returns the next byte, or nil at the end.
  mutating func peek() -> UInt8? {
    while offset < end, base[offset] <= UInt8(ascii: " ") { offset += 1 }
    return offset < end ? base[offset] : nil
  }

  mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: mark) else { return false }
    offset += 1
    return true
  }

  /// Reads the object at the cursor; `body` gets each key and must read its value.
  mutating func members(_ body: (inout Self, JSONString) throws(Stop) -> Void) throws(Stop) {
    try items(from: "{", to: "}") { (scanner) throws(Stop) in
      guard scanner.peek() == UInt8(ascii: "\"") else { throw .expected("a key in double quotes") }
      let key = try scanner.string()
      guard scanner.take(":") else { throw .expected("a colon") }
      try body(&scanner, key)
    }
  }

  /// Reads the array at the cursor; `body` must read one value.
  mutating func elements(_ body: (inout Self) throws(Stop) -> Void) throws(Stop) {
    try items(from: "[", to: "]", body)
  }

  /// Reads the string whose opening quote `peek` has just returned.
  mutating func string() throws(Stop) -> JSONString {
    let start: Int = offset + 1
    var index: Int = start
    var hasEscapes: Bool = false
    while true {
      index += Int(strcspn(UnsafeRawPointer(base + index).assumingMemoryBound(to: CChar.self), "\"\\\n"))
      if base[index] == UInt8(ascii: "\"") { break }
      guard base[index] != UInt8(ascii: "\n") else { throw .expected("a closing quote") }
      hasEscapes = hasEscapes || base[index] != 0
      index += base[index] == 0 ? 1 : 2
    }
    guard index - start <= longestString else { throw .tooLarge }
    offset = index + 1
    return JSONString(raw: .init(start: base + start, count: index - start), hasEscapes: hasEscapes)
  }

  /// Reads a number, `true`, `false`, `null`, or the `NaN` that Python writes for a missing number.
  mutating func literal() throws(Stop) -> (raw: UnsafeBufferPointer<UInt8>, isNumber: Bool) {
    var index: Int = offset
    while base[index].isDigit || base[index].isLetter || "+-.".utf8.contains(base[index]) {
      index += 1
    }
    let raw = UnsafeBufferPointer(start: base + offset, count: index - offset)
    let isNumber: Bool = raw.last?.isDigit == true && (raw[0].isDigit || raw[0] == UInt8(ascii: "-"))
    guard isNumber || ["true", "false", "null", "NaN"].contains(String(decoding: raw, as: UTF8.self)) else {
      throw .expected("a value")
    }
    offset = index
    return (raw, isNumber)
  }

  /// Skips one value of any type.
  mutating func skip() throws(Stop) {
    switch peek() {
    case UInt8(ascii: "\""): _ = try string()
    case UInt8(ascii: "["): try elements { (scanner) throws(Stop) in try scanner.skip() }
    case UInt8(ascii: "{"): try members { (scanner, _) throws(Stop) in try scanner.skip() }
    default: _ = try literal()
    }
  }

  private mutating func items(
    from opening: Unicode.Scalar, to closing: Unicode.Scalar, _ body: (inout Self) throws(Stop) -> Void
  ) throws(Stop) {
    guard depthLeft > 0 else { throw .tooDeep }
    guard take(opening) else { throw .expected("an opening bracket") }
    depthLeft -= 1
    defer { depthLeft += 1 }
    while !take(closing) {
      try body(&self)
      guard take(",") || peek() == UInt8(ascii: closing) else {
        throw .expected("a comma or a closing bracket")
      }
    }
  }
}
