extension SearchIndex {
  /// Builds one entry for each product, which also holds the text of its variant rows.
  init(of catalog: ProductCatalog) {
    let layout: Layout = catalog.source.layout
    let codes: [Int] = layout.codeColumns
    var builder = Builder(bytes: catalog.source.table.text.count, entries: catalog.count)
    var cells: [Cell] = []
    for product in catalog.indices {
      let rows: ArraySlice<UInt32> = catalog.grouping[product]
      var leadingID: UInt64?
      for row in rows {
        catalog.source.read(at: Int(row), into: &cells)
        let title: Cell? = layout.cell(.title, in: cells)
        let id: Cell? = layout.cell(.id, in: cells) ?? layout.cell(.handle, in: cells)
        if row == rows.first {
          builder.beginEntry(title: title ?? layout.idCell(in: cells))
          builder.add(id)
          if rows.count > 1 { leadingID = id?.hash }
        } else {
          builder.add(title)
          if id?.hash != leadingID { builder.add(id) }
        }
        builder.add(layout.cell(.brand, in: cells))
        builder.add(layout.cell(.category, in: cells))
        for column in codes { builder.add(layout.cell(at: column, in: cells)?.asCode, isCode: true) }
        if rows.count > 1 { for option in layout.options(in: cells) { builder.add(option) } }
      }
    }
    self = builder.index
  }
}

extension Layout {
  var codeColumns: [Int] { Set(self[.sku] + self[.barcode] + self[.code]).sorted() }

  /// Returns a variant's option cells, without Shopify's "Default Title" placeholder.
  func options(in cells: [Cell]) -> [Cell] {
    (self[.option] + self[.variantName]).compactMap { cell(at: $0, in: cells) }
      .filter { !$0.raw.elementsEqual("Default Title".utf8) }
  }
}
