/// Finds products by the ids that earlier releases gave them, which saved stacks and links may still hold.
///
/// They recognised fewer headers, and treated many variants as products.
struct OriginalIDs: Sendable {
  private let layout: Layout
  private var ids: IDIndex = IDIndex()
  private var rows: [(offset: UInt32, product: UInt32)] = []
  /// For a file with SKU lists, the product for each SKU and for each fingerprint's `name`.
  private var bySKU: [String: Int] = [:]
  private var byName: [UInt32: Int] = [:]

  init(of catalog: ProductCatalog, in edition: Vocabulary.Edition) {
    let source: Source = catalog.source
    layout = source.layout(in: edition)
    // Earlier releases treated nested variants as products only if the file held a single product.
    let mostRows: Int = source.layout.has(.variants) && catalog.count > 1 ? 1 : .max
    var keys: [IDIndex.Key] = []
    for product in catalog.indices {
      for (place, offset) in catalog.grouping[product].prefix(mostRows).enumerated() {
        let row: Row = catalog.row(offset)
        // Skip picture rows that only repeat a handle, which no release treated as products.
        guard place == 0 || row.fills(.title, .id, .sku) || !row.fills(.handle) else { continue }
        rows.append((offset, UInt32(product)))
        keys.append(IDIndex.Key(id: layout.idCell(in: row.cells), row.cells, layout))
        guard source.layout.traits.contains(.skuLists) else { continue }
        for sku in Self.entries(of: row[.sku]?.string ?? "") where bySKU[sku] == nil { bySKU[sku] = product }
        let name: UInt32 = IDIndex.Fingerprint.name(row.cells, source.layout)
        byName[name] = byName[name] ?? product
      }
    }
    ids = IDIndex(count: keys.count, key: { keys[$0] }, fingerprint: { fingerprint(of: $0, in: catalog) })
  }

  func position(of id: String, in catalog: ProductCatalog) -> Int? {
    ids.row(of: id) { fingerprint(of: $0, in: catalog) }.map { Int(rows[$0].product) }
      ?? Self.entries(of: id).lazy.compactMap { bySKU[$0] }.first
      ?? IDIndex.Fingerprint(text: id[...]).flatMap { byName[$0.name] }
  }

  private func fingerprint(of row: Int, in catalog: ProductCatalog) -> IDIndex.Fingerprint {
    IDIndex.Fingerprint(catalog.row(rows[row].offset).cells, layout)
  }

  private static func entries(of list: String) -> [String] { list.split(separator: ",").map(\.trimmed) }
}
