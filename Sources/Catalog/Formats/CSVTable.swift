/// A table of delimited text, whose header row and separator are detected together.
struct CSVTable: Table {
  private static let separators: [UInt8] = Array(",;\t|".utf8)
  /// How many non-blank rows are searched for the header.
  private static let headerDepth: Int = 30

  /// Words that, in the first cell of the last row, mark that row as a footer.
  private static let footers: [String] = ["total", "total:", "totals", "grand total", "sum", "```"]

  private let parser: CSVParser
  let headers: [String]
  let start: Int

  var text: PaddedText { parser.text }

  /// Finds the header: the first row that names a title and another role, or else the best-scoring row.
  static func detect(in text: PaddedText, from start: Int, options: ReadOptions) throws(Fault) -> CSVTable {
    let declared: (separator: UInt8, end: Int)? = declaredSeparator(in: text, at: start)
    guard options.hasHeader else { return try numbered(text, from: declared?.end ?? start, options: options) }
    var best: (table: CSVTable, score: (Int, Int, Int))?
    var firstFault: Fault?
    var cells: [Cell] = []
    for separator: UInt8 in declared.map({ [$0.separator] }) ?? separators {
      let parser = CSVParser(text: text, separator: separator, limits: options.limits)
      var cursor: Int = declared?.end ?? start
      var depth: Int = 0
      var widest: Int = 0
      while cursor < text.count, depth < headerDepth {
        do {
          try parser.readRow(at: &cursor, into: &cells)
        } catch {
          if depth == 0 { firstFault = firstFault ?? error }
          break
        }
        let filled: Int = cells.count { !$0.isEmpty }
        if filled == 0 { continue }
        depth += 1
        let table = CSVTable(parser: parser, headers: cells.map(\.string.singleLine), start: cursor)
        let layout = Layout(headers: table.headers, named: options.columns)
        if layout.has(.title), layout.roleCount > 1 { return table }
        // If an earlier row was at least this wide, this one is data, even if it contains "Title" or "Item".
        if widest > 1, filled <= widest { continue }
        widest = max(widest, filled)
        // Without a title, the score only picks the headers for the error message. Cap the width, because a
        // data row may be a little wider than the header.
        let score: (Int, Int, Int) = (layout.has(.title) ? 1 : 0, layout.roleCount, min(filled, 3))
        if best.map({ score > $0.score }) ?? true { best = (table, score) }
      }
    }
    if let firstFault, best?.score.0 != 1 { throw firstFault }
    guard let table: CSVTable = best?.table else { throw .empty }
    return table
  }

  /// A table without a header, whose separator is the one that gives its first rows the most cells.
  private static func numbered(_ text: PaddedText, from start: Int, options: ReadOptions) throws(Fault)
    -> CSVTable
  {
    let tables: [(parser: CSVParser, widths: [Int])] = separators.map { separator in
      let table = CSVTable(
        parser: CSVParser(text: text, separator: separator, limits: options.limits), headers: [], start: start
      )
      return (table.parser, table.firstRows(headerDepth).map(\.count))
    }
    // On a tie prefer the later separator, so that semicolons win over decimal commas.
    guard let best = tables.reversed().max(by: { $0.widths.min() ?? 0 < $1.widths.min() ?? 0 }),
      let width = best.widths.max()
    else { throw .empty }
    return CSVTable(parser: best.parser, headers: (1...width).map { "Column \($0)" }, start: start)
  }

  func read(at cursor: inout Int, into cells: inout [Cell]) throws(Fault) -> RowOutcome {
    while cursor < text.count {
      if text.base[cursor].isLineEnd {
        cursor += 1
        continue
      }
      cursor += text.base.byteOrderMarkLength(at: cursor)
      let offset: Int = cursor
      try parser.readRow(at: &cursor, into: &cells)
      if isHeader(cells) { return .skipped(offset: offset, reason: .repeatedHeader) }
      guard let first: Cell = cells.first(where: { !$0.isEmpty }) else { continue }
      return isFooter(first, rowEnd: cursor)
        ? .skipped(offset: offset, reason: .footer) : .row(offset: offset)
    }
    return .end
  }

  func nestedRows(in cells: [Cell]) -> [Int] { [] }

  /// Whether a row repeats the header, as happens when exports are concatenated.
  private func isHeader(_ cells: [Cell]) -> Bool {
    cells.count == headers.count && cells.count > 1 && cells[1].raw.count == headers[1].utf8.count
      && cells.allSatisfy { $0.raw.elementsEqual(headers[$0.column].utf8) }
  }

  private func isFooter(_ first: Cell, rowEnd: Int) -> Bool {
    var offset: Int = rowEnd
    while offset < text.count, text.base[offset].isBlank || text.base[offset] == parser.separator {
      offset += 1
    }
    return offset >= text.count && Self.footers.contains(first.string.lowercased())
  }

  /// Parses Excel's `sep=;` line, if the text starts with one.
  private static func declaredSeparator(in text: PaddedText, at start: Int) -> (separator: UInt8, end: Int)? {
    let head: Slice<Bytes> = text.bytes[start...].drop { $0 == ASCII.quote }
    guard head.prefix(4).map({ $0 | 0x20 }).elementsEqual("sep=".utf8),
      let separator: UInt8 = head.dropFirst(4).first,
      separator < 0x80, separator != ASCII.quote, separator != ASCII.space, !separator.isLineEnd
    else { return nil }
    return (separator, head.firstIndex(where: \.isLineEnd) ?? text.count)
  }
}
