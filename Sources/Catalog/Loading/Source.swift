import Glibc

/// An opened file: its rows, and what their columns mean.
final class Source: Sendable {
  /// How many rows are sampled to decide the meaning of an ambiguous column such as "Type".
  private static let settlingRows: Int = 20

  let table: any Table
  let layout: Layout
  let options: ReadOptions
  /// The day whose sales apply.
  let today: Day
  let isDelimited: Bool

  /// A generous estimate of the row count, since unused capacity is free and growing an array copies it.
  var likelyMostRows: Int { min(table.text.count / 32, options.limits.products) }

  init(_ text: DecodedText, options: ReadOptions, progress: (Double) -> Void) throws(Fault) {
    self.options = options
    // Reject XML first: a feed has commas and the word "title", so it could be mistaken for CSV.
    let content: Bytes = text.buffer.bytes.extracting(text.start...).trimmed
    if content.first == UInt8(ascii: "<"),
      content.last == UInt8(ascii: ">") || content.starts(with: "<?".utf8)
    {
      throw .foreign(kind: "XML or HTML", remedy: "export the products as CSV or JSON")
    }
    let shape: JSONShape? = try JSONShape.detect(in: text.buffer, from: text.start, options: options)
    if let shape {
      table = try JSONTable(text.buffer, shape: shape, limits: options.limits, progress: progress)
    } else {
      table = try CSVTable.detect(in: text.buffer, from: text.start, options: options)
    }
    isDelimited = shape == nil
    today = options.today ?? Day(secondsSince1970: time(nil))
    layout = Self.layout(of: table, options: options, isDelimited: isDelimited, edition: .current)
    if let name = layout.missingName { throw .noSuchColumn(name: name, headers: table.headers) }
    guard layout.has(.title) else {
      if isDelimited, table.headers.contains(where: { Double($0.replacing(",", with: ".")) != nil }) {
        throw .noHeader(firstRow: table.headers)
      }
      throw .noTitle(headers: table.headers)
    }
  }

  /// What an earlier release took the columns for.
  func layout(in edition: Vocabulary.Edition) -> Layout {
    Self.layout(of: table, options: options, isDelimited: isDelimited, edition: edition)
  }

  private static func layout(
    of table: any Table, options: ReadOptions, isDelimited: Bool, edition: Vocabulary.Edition
  ) -> Layout {
    Layout(
      headers: table.headers, named: options.columns,
      rows: edition == .original ? nil : table.firstRows(settlingRows),
      isDelimited: isDelimited, edition: edition)
  }

  /// Parses a row again, which cannot fail for one that has been loaded.
  func row(at offset: Int) -> Row {
    var cells: [Cell] = []
    cells.reserveCapacity(min(table.headers.count, 64))
    read(at: offset, into: &cells)
    return Row(source: self, cells: cells)
  }

  /// Parses a row into an existing array, so that a pass over many rows can reuse its storage.
  func read(at offset: Int, into cells: inout [Cell]) {
    var cursor: Int = offset
    _ = try? table.read(at: &cursor, into: &cells)
  }

  func header(of column: Int) -> String {
    let header: String = column < table.headers.count ? table.headers[column] : ""
    return header.isEmpty ? "Column \(column + 1)" : header
  }
}
