/// A product's variants, with the range of their prices and the sum of their stock, which take a pass over its rows.
struct Family: Sendable {
  /// The number of each variant's row.
  let variants: [UInt32]
  /// Whether the leading row only describes the variants, and so lends them its price.
  let hasParent: Bool
  let lowest: Offer?
  let highest: Price?
  let stock: Double?
  let ids: Once<[String]> = Once()

  /// Keeps one row parsed at a time, since a product may have millions.
  init(rows: ArraySlice<UInt32>, in catalog: ProductCatalog) {
    let layout: Layout = catalog.source.layout
    let leader: Row = catalog.row(rows[rows.startIndex])
    // The other store views only repeat the product.
    let own: ArraySlice<UInt32> = layout.has(.storeView) ? rows.prefix(1) : rows
    hasParent = Self.isParent(leader, of: own.dropFirst().lazy.map(catalog.row))
    var telling: [UInt32] = []
    var titled: [UInt32] = []
    for number in own.dropFirst(hasParent ? 1 : 0) {
      let row: Row = catalog.row(number)
      guard layout.kind(of: row.cells)?.isAccessory != true else { continue }
      if row.fills(.price, .sale, .sku, .option, .variantName, .kind) { telling.append(number) }
      if row.fills(.title) { titled.append(number) }
    }
    // Beside rows that tell variants apart, one that does not is only another picture.
    variants = telling.isEmpty ? titled : telling
    var offers: [Offer] = []
    var counts: [Double?] = []
    for row in variants.lazy.map(catalog.row) {
      counts.append(row.stock(as: catalog.prices))
      guard let offer = Offer(in: row, parent: hasParent ? leader : nil, prices: catalog.prices) else {
        continue
      }
      // A range is in one currency, the first that a variant has.
      if offer.price.currency == (offers.first ?? offer).price.currency { offers.append(offer) }
    }
    lowest =
      offers.min { $0.price.roughValue < $1.price.roughValue } ?? Offer(in: leader, prices: catalog.prices)
    highest = offers.map(\.price).max { $0.roughValue < $1.roughValue }
    stock = Self.total(
      of: counts, shared: hasParent || counts.isEmpty ? leader.stock(as: catalog.prices) : nil)
  }

  private static func isParent(_ leader: Row, of others: some Sequence<Row>) -> Bool {
    let layout: Layout = leader.source.layout
    if layout.has(.kind) || layout.has(.variants) { return true }
    // Some reports start with a row that lists all the choices.
    func listsChoices(_ row: Row) -> Bool { row[.option]?.raw.contains(UInt8(ascii: ";")) == true }
    if listsChoices(leader), !others.contains(where: listsChoices) { return true }
    guard !leader.fills(.price, .sale) else { return false }
    return layout.has(.parent) || !leader.fills(.option) && others.contains { $0.fills(.price, .sale) }
  }

  /// The variants' stock, with that which their parent holds for those that have no count.
  ///
  /// It is never 0 while a variant that nobody counts may be there.
  private static func total(of counts: [Double?], shared: Double?) -> Double? {
    let sum: Double = counts.reduce(0) { $0 + ($1 ?? 0) }
    guard !counts.isEmpty, !counts.contains(nil) else { return sum > 0 ? sum + (shared ?? 0) : shared }
    return sum == 0 ? shared ?? 0 : sum
  }
}
