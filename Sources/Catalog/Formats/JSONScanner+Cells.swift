extension JSONScanner {
  /// Creates a scanner at a value that is nested inside `depth` arrays or objects.
  init(_ text: PaddedText, at offset: Int, depth: Int = 0, limits: Limits) {
    self.init(
      base: text.base, count: text.count, at: offset, maximumDepth: limits.depth - depth,
      longestString: limits.fieldBytes)
  }

  /// Skips the comment lines and Markdown fences that people leave around JSON.
  mutating func skipRemarks() {
    while let byte = peek(), "/#`".utf8.contains(byte) { skipLine(from: offset) }
    offset += base.byteOrderMarkLength(at: offset)
  }

  mutating func skipLine(from start: Int) {
    offset = start
    while offset < end, !base[offset].isLineEnd { offset += 1 }
  }

  /// Reads any value; null and empty containers give an empty cell.
  mutating func value() throws(Stop) -> Cell {
    let first: UInt8? = peek()
    let start: Int = offset
    var form: Cell.Form = .list
    var isEmpty: Bool = true
    switch first {
    case ASCII.quote:
      return Cell(try string())
    case ASCII.openBrace:
      form = .structure
      try members { (scanner, _) throws(Stop) in
        if try !scanner.value().isEmpty { isEmpty = false }
      }
    case ASCII.openBracket:
      try elements { (scanner) throws(Stop) in
        let element: Cell = try scanner.value()
        if element.form == .structure { form = .structure }
        if !element.isEmpty { isEmpty = false }
      }
    default:
      let (raw, isNumber) = try literal()
      let isMissing: Bool = raw[0] | 0x20 == UInt8(ascii: "n")
      return Cell(raw: isMissing ? raw.extracting(0..<0) : raw, form: isNumber ? .number : .plain)
    }
    return Cell(raw: Bytes(start: base + start, count: isEmpty ? 0 : offset - start), form: form)
  }

  /// Converts a scanner error to a `Fault` with a line number.
  ///
  /// Lines are counted only here, because counting them for each skipped row would take quadratic time.
  func fault(_ stop: Stop, in text: PaddedText, limits: Limits) -> Fault {
    let line: Int = text.line(at: offset)
    switch stop {
    case .expected(let what): return .badJSON(line: line, expected: "\(what)")
    case .tooDeep: return .tooDeep(line: line, limit: limits.depth)
    case .tooLarge: return .fieldTooLarge(line: line, limit: limits.fieldBytes)
    }
  }
}

extension Cell {
  init(_ string: JSONString) {
    guard string.hasEscapes else {
      self.init(raw: string.raw.trimmed)
      return
    }
    self.init(raw: JSONText.isBlank(string.raw) ? string.raw.extracting(0..<0) : string.raw, form: .escaped)
  }
}
