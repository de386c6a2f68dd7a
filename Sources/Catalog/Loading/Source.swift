/// An opened file: its rows, what their columns mean, and which of them are variants.
struct Source: Sendable {
  let table: any Table
  let layout: Layout
  let variants: Variants
  let encodingWarning: String?

  init(_ text: DecodedText, options: ReadOptions, progress: (Double) -> Void) throws(Fault) {
    encodingWarning = text.warning
    if let shape: JSONShape = try JSONShape.detect(in: text.buffer, from: text.start, options: options) {
      table = try JSONTable(text.buffer, shape: shape, limits: options.limits) { progress($0 / 2) }
    } else {
      table = try CSVTable.detect(in: text.buffer, from: text.start, options: options)
    }
    layout = Layout(headers: table.headers, named: options.columns)
    if let name: String = layout.missingName { throw .noSuchColumn(name: name, headers: table.headers) }
    guard layout.has(.title) else {
      let isMarkup: Bool = text.buffer.bytes[text.start...].first { !$0.isBlank } == UInt8(ascii: "<")
      if isMarkup { throw .foreign(kind: "XML or HTML", remedy: "export the products as CSV or JSON") }
      throw .noTitle(headers: table.headers)
    }
    variants = try Variants(table: table, layout: layout, limits: options.limits) { progress(0.5 + $0 / 2) }
  }

  /// Room that is never used costs nothing, while growing copies everything.
  func likelyMostRows(within limits: Limits) -> Int {
    min(table.text.count / 32, limits.products)
  }

  /// Parses a row again, which cannot fail for one that has been loaded.
  func cells(at offset: Int) -> [Cell] {
    var cursor: Int = offset
    var cells: [Cell] = []
    cells.reserveCapacity(min(table.headers.count, 64))
    _ = try? table.read(at: &cursor, into: &cells)
    return cells
  }

  func header(of cell: Cell) -> String {
    let header: String = cell.column < table.headers.count ? table.headers[cell.column] : ""
    return header.isEmpty ? "Column \(cell.column + 1)" : header
  }
}
