/// One value of a row, as raw bytes that have not been unescaped.
struct Cell {
  enum Form {
    case plain
    /// CSV text in which `""` stands for a quote.
    case doubledQuotes
    /// A JSON string with backslashes.
    case escaped
    /// A JSON number, whose point is always the decimal mark.
    case number
    /// A JSON array of simple values.
    case list
    /// JSON that contains objects, which is displayed but fills no role except the category.
    case structure
  }

  var raw: Bytes
  var column: Int = 0
  var form: Form = .plain

  var isEmpty: Bool { raw.isEmpty }
  var string: String { withText { $0.string.withUnixLineEnds } }
  var hash: UInt64 { withText { StableHash.of($0) } }

  /// The cell without the leading apostrophe that stops a spreadsheet from treating it as a formula.
  var unguarded: Cell {
    guard raw.count > 1, raw[0] == UInt8(ascii: "'"), "=+-@\t\r".utf8.contains(raw[1]) else { return self }
    return Cell(raw: raw.extracting(1...).trimmed, column: column, form: form)
  }

  /// The cell without the apostrophe that Shopify puts before a SKU or a barcode that starts with a digit.
  var asCode: Cell {
    guard raw.count > 1, raw[0] == UInt8(ascii: "'"), raw[1].isDigit else { return self }
    return Cell(raw: raw.extracting(1...), column: column, form: form)
  }

  /// Calls `body` with the value as UTF-8, copying only when there is something to unescape.
  @inline(__always)
  func withText<Result>(_ body: (Bytes) -> Result) -> Result {
    form == .plain || form == .number ? body(raw) : unescaped.withUnsafeBufferPointer { body($0.trimmed) }
  }

  private var unescaped: [UInt8] {
    switch form {
    case .plain, .number: Array(raw)
    case .doubledQuotes: undoubled
    case .escaped: JSONText.unescape(raw)
    case .list, .structure: JSONText.describe(raw)
    }
  }

  private var undoubled: [UInt8] {
    var isSecondQuote: Bool = true
    return raw.filter { byte in
      if byte == ASCII.quote { isSecondQuote.toggle() }
      return byte != ASCII.quote || !isSecondQuote
    }
  }
}

extension [Cell] {
  /// A column's cell, unless the row leaves it empty.
  @inline(__always)
  subscript(column column: Int) -> Cell? {
    // A CSV row can be indexed by column. A JSON row has only the keys present, so search it.
    let isInPlace: Bool = column < count && self[column].column == column
    guard let cell = isInPlace ? self[column] : last(where: { $0.column == column }) else { return nil }
    return cell.isEmpty ? nil : cell
  }
}
