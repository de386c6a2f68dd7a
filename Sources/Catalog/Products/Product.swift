/// One product of a catalogue, with its row parsed.
package struct Product: Identifiable {
  let catalog: ProductCatalog
  /// The product's index in the catalogue.
  let position: Int
  let leadingRow: Row

  package var id: String {
    catalog.ids.id(ofRow: position, given: leadingRow.idCell?.string) { leadingRow.fingerprint }
  }

  /// The name, or the id when the file gives none.
  package var title: String { (leadingRow[.title] ?? leadingRow.idCell)?.string.plainLine ?? "" }

  package var brand: String? { leadingRow[.brand]?.string.withPlainCommas.plainLine }

  /// One short name, even where the file gives a path or a list.
  package var category: String? {
    leadingRow[.category].flatMap { CategoryName.of($0, in: catalog.source) }
  }

  func isAmong(_ filter: ProductFilter) -> Bool {
    if filter == .soldOut { return stock ?? 1 <= 0 && !isBackordered }
    return (catalog.family(of: position)?.firstOnSale != nil || offer?.formerPrice != nil) && !isUnpublished
  }

  package func name(of kind: ShelfKind) -> String? { kind == .brand ? brand : category }

  /// The product's own SKU, or the one that all its variants have.
  package var sku: String? {
    guard let family = catalog.family(of: position), let first = variants.first else { return leadingRow.sku }
    if family.hasParent, let own = leadingRow.sku { return own }
    let shared: String? = first.sku
    return variants.allSatisfy { $0.sku == shared } ? shared : nil
  }

  /// The total stock of all its variants.
  package var stock: Double? {
    catalog.family(of: position).map(\.stock) ?? leadingRow.stock(as: catalog.prices)
  }

  /// The positions in `variants` of those that are sold out.
  package var soldOut: [Int] { hasVariants ? catalog.family(of: position)?.soldOut ?? [] : [] }

  /// Whether the shop has none, but takes orders all the same.
  package var isBackordered: Bool {
    stock ?? 1 <= 0 && (catalog.family(of: position)?.isBackordered == true || leadingRow.says(.backordered))
  }

  /// Whether customers cannot see or buy it, so that its figures are those that it would have.
  package var isUnpublished: Bool { leadingRow.says(.draft) || !hasVariants && leadingRow.says(.hidden) }

  /// The cheapest offer among its variants today, or why there is none.
  package var pricing: Result<Offer, NoPrice> {
    catalog.family(of: position)?.lowest ?? OfferReader(row: leadingRow, prices: catalog.prices).result
  }

  package var offer: Offer? { try? pricing.get() }

  package var price: Price? { offer?.price }

  /// The price of the dearest variant, when that is more than `price`.
  package var highestPrice: Price? {
    catalog.family(of: position)?.highest.flatMap { $0.roughValue > price?.roughValue ?? 0 ? $0 : nil }
  }

  package var variants: VariantList { VariantList(product: self, family: catalog.family(of: position)) }

  /// Whether the product has any variant other than its own main row.
  package var hasVariants: Bool {
    catalog.family(of: position).map { $0.variants.count > ($0.hasParent ? 0 : 1) } ?? false
  }

  /// The description as plain text, with a newline between paragraphs.
  package var description: String? {
    leadingRow[.description].map(leadingRow.text).flatMap { $0.isEmpty ? nil : $0 }
  }

  /// The non-empty columns that no other property shows in full and that all variants share, in file order.
  package var fields: [Field] {
    let row: Row = leadingRow
    var shown: [Int?] = [row[.title], row[.brand], row[.description], row.idCell].map { $0?.column }
    if let cell = row[.category], cell.string == category { shown.append(cell.column) }
    if let offer = try? OfferReader(row: row, prices: catalog.prices).result.get() {
      shown += [offer.role.flatMap { row[$0] }?.column, row[.divisor]?.column]
      if let cell = row[.currency], cell.string == offer.price.currency { shown.append(cell.column) }
    }
    let layout: Layout = row.source.layout
    if stock != nil, !layout.hasOutlets { shown.append(row[.stock]?.column) }
    let hidden = Set(shown.compactMap { $0 } + (hasVariants ? layout[.variants] + disputedColumns : []))
    let isAtSeveralPlaces: Bool = !hasVariants && variants.family?.elsewhere.isEmpty == false
    return isAtSeveralPlaces ? variants[0].fields(except: hidden) : row.fields(except: hidden)
  }

  /// The columns in which the main row differs from other variants, when it is itself a variant.
  private var disputedColumns: [Int] {
    guard catalog.family(of: position)?.hasParent == false else { return [] }
    let source: Source = catalog.source
    let roles: [Role] = [.sku, .barcode, .price, .sale, .formerPrice, .stock, .inStock, .option]
    let ownColumns: Set<Int> = Set(roles.flatMap { source.layout[$0] })
    var agreed: [Cell] = leadingRow.cells.filter { !$0.isEmpty }
    for row in variants.lazy.map(\.row) {
      agreed.removeAll { cell in
        if let other = source.layout.cell(at: cell.column, in: row.cells) { return other.hash != cell.hash }
        // An empty cell differs, unless the row is untitled: such rows omit product-wide columns.
        return row.fills(.title) || ownColumns.contains(cell.column)
          || source.header(of: cell.column).lowercased().hasPrefix("variant")
      }
    }
    return Array(Set(leadingRow.cells.map(\.column)).subtracting(agreed.map(\.column)))
  }
}
