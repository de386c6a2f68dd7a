/// A product's variants, price range and total stock, cached because computing them reads all its rows.
struct Family: Sendable {
  /// The offset of each variant's row.
  let variants: [UInt32]
  /// Whether the main row is a parent and not itself a variant, so that variants inherit its price.
  let hasParent: Bool
  let lowest: Offer?
  let highest: Price?
  let stock: Double?
  /// The positions in `variants` of those whose stock is 0 or less.
  let soldOut: [Int]
  let ids: Once<[String]> = Once()

  /// Parses one row at a time, because a product may have millions.
  init(rows: ArraySlice<UInt32>, in catalog: ProductCatalog) {
    let layout: Layout = catalog.source.layout
    let leader: Row = catalog.row(rows[rows.startIndex])
    // With store views, the other rows repeat the product and are not variants.
    let own: ArraySlice<UInt32> = layout.has(.storeView) ? rows.prefix(1) : rows
    hasParent = Self.isParent(leader, of: own.dropFirst().lazy.map(catalog.row))
    var withVariantData: [UInt32] = []
    var titled: [UInt32] = []
    for offset in own.dropFirst(hasParent ? 1 : 0) {
      let row: Row = catalog.row(offset)
      guard layout.kind(of: row.cells)?.isAccessory != true else { continue }
      if row.fills(.price, .sale, .sku, .option, .variantName, .kind) { withVariantData.append(offset) }
      if row.fills(.title) { titled.append(offset) }
    }
    // If any row has variant data such as a price or a SKU, rows without it are only extra pictures.
    variants = withVariantData.isEmpty ? titled : withVariantData
    var offers: [Offer] = []
    var counts: [Double?] = []
    for row in variants.lazy.map(catalog.row) {
      counts.append(row.stock(as: catalog.prices))
      guard let offer = Offer(in: row, parent: hasParent ? leader : nil, prices: catalog.prices) else {
        continue
      }
      // The price range uses only the currency of the first priced variant.
      if offer.price.currency == (offers.first ?? offer).price.currency { offers.append(offer) }
    }
    lowest =
      offers.min { $0.price.roughValue < $1.price.roughValue } ?? Offer(in: leader, prices: catalog.prices)
    highest = offers.map(\.price).max { $0.roughValue < $1.roughValue }
    let shared: Double? = hasParent || counts.isEmpty ? leader.stock(as: catalog.prices) : nil
    stock = Self.total(of: counts, shared: shared)
    soldOut = counts.indices.filter { counts[$0] ?? shared ?? 1 <= 0 }
  }

  private static func isParent(_ leader: Row, of others: some Sequence<Row>) -> Bool {
    let layout: Layout = leader.source.layout
    if layout.has(.kind) || layout.has(.variants) { return true }
    // Some exports start a product with a parent row that lists all its options, separated by semicolons.
    func listsChoices(_ row: Row) -> Bool { row[.option]?.raw.contains(UInt8(ascii: ";")) == true }
    if listsChoices(leader), !others.contains(where: listsChoices) { return true }
    guard !leader.fills(.price, .sale) else { return false }
    return layout.has(.parent) || !leader.fills(.option) && others.contains { $0.fills(.price, .sale) }
  }

  /// Sums the variants' stock, using the parent's `shared` stock for variants that have no count.
  ///
  /// If some variant has no count and the rest sum to 0, the result is `shared`, which is nil when unknown.
  private static func total(of counts: [Double?], shared: Double?) -> Double? {
    let known: [Double] = counts.compactMap { $0 }
    // An oversold variant must not cancel one that can still be sold.
    let available: [Double] = known.filter { $0 > 0 }
    let sum: Double = (available.isEmpty ? known : available).reduce(0, +)
    guard !counts.isEmpty, !counts.contains(nil) else { return sum > 0 ? sum + (shared ?? 0) : shared }
    return sum == 0 ? shared ?? 0 : sum
  }
}
