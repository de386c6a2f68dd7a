/// Walks JSON in place, keeping numbers exact and members in order, which `JSONDecoder` does not.
///
/// It forgives a comma before a closing bracket.
struct JSONScanner {
  private let text: ByteBuffer
  private let base: UnsafePointer<UInt8>
  private let end: Int
  private let limits: Limits
  private(set) var offset: Int

  /// A fault that has no line yet, because counting lines for each skipped row would take quadratic time.
  enum Stop: Error {
    case expected(StaticString)
    case tooDeep
    case tooLarge
  }

  init(_ text: ByteBuffer, at offset: Int, limits: Limits) {
    self.text = text
    self.limits = limits
    self.offset = offset
    base = text.base
    end = text.count
  }

  /// Skips blanks and returns the next byte, or nil at the end.
  mutating func peek() -> UInt8? {
    while offset < end, base[offset].isBlank { offset += 1 }
    return offset < end ? base[offset] : nil
  }

  /// Skips the comment lines and Markdown fences that people leave around JSON.
  mutating func skipRemarks() {
    while let byte: UInt8 = peek(),
      byte == UInt8(ascii: "/") || byte == UInt8(ascii: "#") || byte == UInt8(ascii: "`")
    {
      skipLine(from: offset)
    }
  }

  mutating func skipLine(from start: Int) {
    offset = start
    while offset < end, !base[offset].isLineEnd { offset += 1 }
  }

  mutating func take(_ byte: UInt8) -> Bool {
    guard peek() == byte else { return false }
    offset += 1
    return true
  }

  /// Reads any value that stands inside `depth` containers; null and empty containers give an empty cell.
  mutating func value(depth: Int) throws(Stop) -> Cell {
    let first: UInt8? = peek()
    let start: Int = offset
    var form: Cell.Form = .list
    var isEmpty: Bool = true
    switch first {
    case ASCII.quote:
      return try string()
    case ASCII.openBrace:
      form = .structure
      try members(depth: depth) { (scanner: inout Self, _: Cell) throws(Stop) in
        if try !scanner.value(depth: depth + 1).isEmpty { isEmpty = false }
      }
    case ASCII.openBracket:
      try elements(depth: depth) { (scanner: inout Self) throws(Stop) in
        let element: Cell = try scanner.value(depth: depth + 1)
        if element.form == .structure { form = .structure }
        if !element.isEmpty { isEmpty = false }
      }
    default:
      return try literal()
    }
    return Cell(raw: Bytes(start: base + start, count: isEmpty ? 0 : offset - start), form: form)
  }

  /// Reads the object at the cursor; `body` gets each key and must read its value.
  mutating func members(depth: Int, _ body: (inout Self, Cell) throws(Stop) -> Void) throws(Stop) {
    try items(depth: depth, between: (ASCII.openBrace, ASCII.closeBrace)) {
      (scanner: inout Self) throws(Stop) in
      guard scanner.peek() == ASCII.quote else { throw .expected("a key in double quotes") }
      let key: Cell = try scanner.string()
      guard scanner.take(ASCII.colon) else { throw .expected("a colon") }
      try body(&scanner, key)
    }
  }

  /// Reads the array at the cursor; `body` must read one value.
  mutating func elements(depth: Int, _ body: (inout Self) throws(Stop) -> Void) throws(Stop) {
    try items(depth: depth, between: (ASCII.openBracket, ASCII.closeBracket), body)
  }

  func fault(_ stop: Stop) -> Fault {
    let line: Int = text.line(at: offset)
    switch stop {
    case .expected(let what): return .badJSON(line: line, expected: "\(what)")
    case .tooDeep: return .tooDeep(line: line, limit: limits.depth)
    case .tooLarge: return .fieldTooLarge(line: line, limit: limits.fieldBytes)
    }
  }

  private mutating func items(
    depth: Int, between brackets: (opening: UInt8, closing: UInt8), _ body: (inout Self) throws(Stop) -> Void
  ) throws(Stop) {
    guard depth < limits.depth else { throw .tooDeep }
    guard take(brackets.opening) else { throw .expected("an opening bracket") }
    while !take(brackets.closing) {
      try body(&self)
      guard take(ASCII.comma) || peek() == brackets.closing else {
        throw .expected("a comma or a closing bracket")
      }
    }
  }

  private mutating func string() throws(Stop) -> Cell {
    let start: Int = offset + 1
    var form: Cell.Form = .plain
    var index: Int = start
    while true {
      let word: UInt64 = base.word(at: index)
      let marks: UInt64 =
        word.marking(ASCII.quote) | word.marking(ASCII.backslash) | word.marking(ASCII.newline)
      index += marks.firstMarked
      if marks == 0 { continue }
      if base[index] == ASCII.quote { break }
      guard base[index] == ASCII.backslash else { throw .expected("a closing quote") }
      form = .escaped
      index += 2
    }
    guard index - start <= limits.fieldBytes else { throw .tooLarge }
    offset = index + 1
    var cell: Cell = Cell(raw: Bytes(start: base + start, count: index - start), form: form)
    if form == .plain { cell.raw = cell.raw.trimmed }
    if form == .escaped, JSONText.isBlank(cell.raw) { cell.raw = cell.raw.extracting(0..<0) }
    return cell
  }

  private mutating func literal() throws(Stop) -> Cell {
    var index: Int = offset
    while JSONText.isLiteral(base[index]) { index += 1 }
    let raw: Bytes = Bytes(start: base + offset, count: index - offset)
    var cell: Cell = Cell(raw: raw)
    if raw.last?.isDigit == true, base[offset].isDigit || base[offset] == UInt8(ascii: "-") {
      cell.form = .number
    } else {
      switch raw.string {
      case "true", "false": break
      // Python writes NaN for a missing number.
      case "null", "NaN": cell.raw = raw.extracting(0..<0)
      default: throw .expected("a value")
      }
    }
    offset = index
    return cell
  }
}
