/// A column of a product that has no role of its own.
package struct Field: Hashable, Sendable {
  package let name: String
  package let value: String
}

/// A handle on one product of a catalogue, which parses its row each time that a property is read.
package struct Product: Identifiable, Sendable {
  let catalog: ProductCatalog
  let row: Int

  private var layout: Layout { catalog.source.layout }
  private var cells: [Cell] { catalog.cells(inRow: row) }

  package var id: String {
    let cells: [Cell] = cells
    return catalog.ids.id(ofRow: row, given: layout.idCell(in: cells)?.string) {
      IDIndex.Fingerprint(cells, layout)
    }
  }

  /// The name, or the id when the file gives none.
  package var title: String { layout.titleCell(in: cells)?.string.singleLine ?? "" }

  package var brand: String? { layout.cell(.brand, in: cells)?.string.singleLine }

  /// One short name, even where the file gives a path or a list.
  package var category: String? {
    layout.cell(.category, in: cells).flatMap { CategoryName.of($0, header: catalog.source.header(of: $0)) }
  }

  /// The lowest price among the variants, each at its sale price when it has one.
  package var price: Price? {
    ([cells] + variantRows).compactMap { offer(in: $0)?.price }.min { $0.roughValue < $1.roughValue }
  }

  /// The description as plain text, with a newline between paragraphs.
  package var description: String? {
    guard var source: String = layout.cell(.description, in: cells)?.string else { return nil }
    // Exports with a parent column write a line end as a backslash and an n.
    if layout.has(.parent) { source = source.split(separator: "\\n").joined(separator: "\n") }
    let text: String = HTMLText.plain(source)
    return text.isEmpty ? nil : text
  }

  /// The number of variants, and then in file order every filled column that no other property shows whole.
  package var fields: [Field] {
    let cells: [Cell] = cells
    var shown: [Cell?] = [.title, .brand, .description].map { layout.cell($0, in: cells) }
    shown.append(layout.idCell(in: cells))
    if let cell: Cell = layout.cell(.category, in: cells), cell.string == category { shown.append(cell) }
    if let (price, cell): (Price, Cell) = offer(in: cells) {
      shown.append(cell)
      if let unit: Cell = layout.cell(.currency, in: cells), unit.string == price.currency {
        shown.append(unit)
      }
    }
    let hidden: [Int] = shown.compactMap { $0?.column }
    let others: [Field] = cells.filter { !hidden.contains($0.column) }
      .map { Field(name: catalog.source.header(of: $0), value: HTMLText.plain($0.string)) }
      .filter { !$0.value.isEmpty }
    let variants: Int = variantCount
    return variants > 1 ? [Field(name: "Variants", value: variants.grouped)] + others : others
  }

  private var variantRows: [[Cell]] {
    catalog.source.variants.followers(of: catalog.offsets[row]).map(catalog.source.cells)
  }

  /// Rows without a price are a parent or an extra picture, unless no row has one.
  private var variantCount: Int {
    let followers: [[Cell]] = variantRows
    let priced: Int = ([cells] + followers).count { layout.cell(.price, in: $0) != nil }
    return priced > 0 ? priced : followers.count + (layout.has(.handle) ? 1 : 0)
  }

  private func offer(in cells: [Cell]) -> (price: Price, cell: Cell)? {
    // Many shops write 0 for "not on sale".
    if let sale: (price: Price, cell: Cell) = offer(.sale, in: cells), sale.price.roughValue != 0 {
      return sale
    }
    return offer(.price, in: cells)
  }

  private func offer(_ role: Role, in cells: [Cell]) -> (price: Price, cell: Cell)? {
    guard let cell: Cell = layout.cell(role, in: cells) else { return nil }
    let price: Price? = WrittenPrice.read(cell) { written, text in
      written.price(in: text, columnMark: catalog.decimalMark, currency: currency(of: cell, in: cells))
    }
    return price.map { ($0, cell) }
  }

  private func currency(of price: Cell, in cells: [Cell]) -> String? {
    guard let given: String = layout.cell(.currency, in: cells)?.string else {
      return Currency.inHeader(catalog.source.header(of: price))
    }
    return Currency.named(given) ?? given.singleLine
  }
}
