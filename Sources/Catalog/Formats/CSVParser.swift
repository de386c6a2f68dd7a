/// Splits delimited text into cells, following RFC 4180 but tolerating common mistakes.
struct CSVParser {
  let text: PaddedText
  let separator: UInt8
  let limits: Limits

  /// Replaces `cells` with the trimmed cells of the line at `cursor`, and moves past its end.
  func readRow(at cursor: inout Int, into cells: inout [Cell]) throws(Fault) {
    let bytes: Bytes = text.bytes
    let base: UnsafePointer<UInt8> = text.base
    var offset: Int = cursor
    // Overwrite the previous row's cells in place, which avoids a capacity check for each cell.
    var count: Int = 0
    defer { if count < cells.count { cells.removeLast(cells.count - count) } }
    while true {
      let start: Int = skippingSpaces(from: offset, in: base)
      var cell: Cell
      if base[start] == ASCII.quote, let quoted: (cell: Cell, end: Int) = try quotedCell(at: start, in: bytes)
      {
        cell = quoted.cell
        offset = quoted.end
      } else {
        offset = endOfPlainCell(from: start, in: base)
        cell = Cell(raw: Bytes(start: base + start, count: offset - start))
      }
      guard cell.raw.count <= limits.fieldBytes else {
        throw .fieldTooLarge(line: text.line(at: start), limit: limits.fieldBytes)
      }
      guard count < limits.columns else {
        throw .tooManyColumns(line: text.line(at: start), limit: limits.columns)
      }
      cell.raw = cell.raw.trimmed
      cell.column = count
      if count < cells.count { cells[count] = cell } else { cells.append(cell) }
      count += 1
      guard base[offset] == separator else { break }
      offset += 1
    }
    cursor = offset + (base[offset] == ASCII.carriageReturn && base[offset + 1] == ASCII.newline ? 2 : 1)
  }

  private func skippingSpaces(from start: Int, in base: UnsafePointer<UInt8>) -> Int {
    var offset: Int = start
    while base[offset] == ASCII.space { offset += 1 }
    return offset
  }

  @inline(__always)
  private func endOfPlainCell(from start: Int, in base: UnsafePointer<UInt8>) -> Int {
    var offset: Int = start
    while true {
      let word: UInt64 = base.word(at: offset)
      let marks: UInt64 =
        word.marking(separator) | word.marking(ASCII.newline) | word.marking(ASCII.carriageReturn)
      if marks != 0 { return offset + marks.firstMarked }
      offset += 8
    }
  }

  /// Returns nil when the quotes are part of the text, as in `"Best" pizza`.
  private func quotedCell(at opening: Int, in bytes: Bytes) throws(Fault) -> (cell: Cell, end: Int)? {
    let base: UnsafePointer<UInt8> = text.base
    var form: Cell.Form = .plain
    var next: Int = opening + 1
    while let quote: Int = bytes.offset(of: ASCII.quote, from: next) {
      if base[quote + 1] == ASCII.quote {
        form = .doubledQuotes
        next = quote + 2
        continue
      }
      let content = Bytes(start: base + opening + 1, count: quote - opening - 1)
      let end: Int = skippingSpaces(from: quote + 1, in: base)
      if base[end] == separator || base[end].isLineEnd { return (Cell(raw: content, form: form), end) }
      // If this quote is on a later line and text follows it, it opens another cell, so ours never closed.
      if content.contains(where: \.isLineEnd) { break }
      return nil
    }
    throw .unclosedQuote(line: text.line(at: opening))
  }
}
