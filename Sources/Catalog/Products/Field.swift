/// A column of a row, as plain text.
package struct Field: Hashable, Sendable {
  package let name: String
  package let value: String
}

extension Row {
  var sku: String? { skuCell?.asCode.string.singleLine }

  /// The row's SKU as it is written, ignoring barcode columns that also have the SKU role.
  var skuCell: Cell? {
    let layout: Layout = source.layout
    let columns: [Int] = layout[.sku].filter { !layout[.barcode].contains($0) }
    return columns.lazy.compactMap { layout.cell(at: $0, in: cells) }.first
  }

  func fields(except hidden: Set<Int>) -> [Field] {
    let codes: [Int] = source.layout.codeColumns
    return cells.filter { !hidden.contains($0.column) }
      .map { source.layout.isEscaped ? $0.unguarded : $0 }
      .map {
        Field(name: source.header(of: $0.column), value: text(of: codes.contains($0.column) ? $0.asCode : $0))
      }
      .filter { !$0.value.isEmpty }
  }

  /// A cell without its markup and escapes.
  func text(of cell: Cell) -> String {
    guard source.layout.isEscaped, source.layout[.description].contains(cell.column) else {
      return HTMLText.plain(cell.string)
    }
    // The exporter writes a line end as \n, and a literal backslash followed by n as \\n.
    let parts: [String] = cell.string.split(separator: "\\\\n", omittingEmptySubsequences: false).map {
      $0.split(separator: "\\n").joined(separator: "\n")
    }
    return HTMLText.plain(parts.joined(separator: "\\n"))
  }
}
