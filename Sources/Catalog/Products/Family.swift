/// A product's variants, price range and total stock, cached because computing them reads all its rows.
struct Family: Sendable {
  /// The offset of each variant's row.
  let variants: [UInt32]
  /// Whether the main row is a parent and not itself a variant.
  let hasParent: Bool
  /// For a variant's position, its rows for further locations.
  private(set) var elsewhere: [Int: [UInt32]] = [:]
  private(set) var lowest: Result<Offer, NoPrice> = .failure(.missing)
  private(set) var highest: Price?
  /// The position of the first variant that is on sale.
  private(set) var firstOnSale: Int?
  /// Each variant's stock, which may be its parent's.
  private(set) var counts: [Double?] = []
  private(set) var stock: Double?
  /// The positions in `variants` of those that are sold out.
  private(set) var soldOut: [Int] = []
  private(set) var isBackordered: Bool = false
  let ids: Once<[String]> = Once()
  /// The row of each rule that changes a price, by the hash of the SKU that it names.
  private var rules: [UInt64?: UInt32] = [:]
  /// The hashes of the SKUs whose sale a rule stops.
  private var stopped: Set<UInt64?> = []

  /// Parses one row at a time, because a product may have millions.
  init(rows: ArraySlice<UInt32>, in catalog: ProductCatalog) {
    let layout: Layout = catalog.source.layout
    let leader: Row = catalog.row(rows[rows.startIndex])
    hasParent = Self.isParent(leader, of: rows.dropFirst().lazy.map(catalog.row))
    var withVariantData: [UInt32] = []
    var titled: [UInt32] = []
    var positions: [[UInt64]: Int] = [:]
    for offset in rows.dropFirst(hasParent ? 1 : 0) {
      let row: Row = catalog.row(offset)
      let kind: RowKind? = layout.kind(of: row.cells)
      if kind == .rule, row.fills(.price) { rules[row[.sku]?.hash] = offset }
      if kind == .rule, row.fills(.sku), row.says(.hidden) { stopped.insert(row[.sku]?.hash) }
      guard kind?.isAccessory != true, !row.fills(.storeView) || offset == rows.first else { continue }
      if layout.has(.location) || layout.has(.storeView) {
        let key: [UInt64] = [row[.sku]?.hash ?? 0] + layout.options(in: row.cells).map(\.hash)
        if let position = positions[key] {
          if layout.has(.location) { elsewhere[position, default: []].append(offset) }
          continue
        }
        positions[key] = withVariantData.count
      }
      if row.fills(.price, .sale, .sku, .option, .variantName, .kind, .location) {
        withVariantData.append(offset)
      }
      if row.fills(.title) { titled.append(offset) }
    }
    // If any row has variant data such as a price or a SKU, rows without it are only extra pictures.
    variants = withVariantData.isEmpty ? titled : withVariantData
    findPrices(under: leader, in: catalog)
    findStock(under: leader, in: catalog)
  }

  func offer(of row: Row, under leader: Row, in catalog: ProductCatalog) -> Result<Offer, NoPrice> {
    guard !isHidden(row, under: leader) else { return .failure(.hidden) }
    let rule: Cell? = row[.sku].flatMap { rules[$0.hash] }.flatMap { catalog.row($0)[.price] }
    let parent: Row? = hasParent && !leader.says(.parent) ? leader : nil
    return OfferReader(row: row, parent: parent, rule: rule, prices: catalog.prices).result
  }

  /// Whether a variant is withheld from a product that is for sale; a draft shows what it would offer.
  private func isHidden(_ row: Row, under leader: Row) -> Bool {
    (row.says(.hidden) || !stopped.isEmpty && stopped.contains(row[.sku]?.hash)) && !leader.says(.draft)
  }

  private mutating func findPrices(under leader: Row, in catalog: ProductCatalog) {
    var offers: [Offer] = []
    var unusedRules: [UInt64?: UInt32] = rules
    var reason: NoPrice?
    for (position, row) in variants.lazy.map(catalog.row).enumerated() {
      if let sku = row[.sku] { unusedRules[sku.hash] = nil }
      switch offer(of: row, under: leader, in: catalog) {
      case .failure(let why): if why != .missing { reason = reason ?? (why == .hidden ? .noVariants : why) }
      case .success(let offer):
        // The price range uses only the currency of the first priced variant.
        if offer.price.currency == (offers.first ?? offer).price.currency { offers.append(offer) }
        if offer.formerPrice != nil { firstOnSale = firstOnSale ?? position }
      }
    }
    // A rule for no one variant is for some choice of options. Unless it only adds, the lowest price is unknown.
    guard unusedRules.values.allSatisfy({ catalog.row($0)[.price]?.raw.starts(with: "[ADD]".utf8) == true })
    else {
      lowest = .failure(.rule)
      return
    }
    let cheapest: Offer? = offers.min { $0.price.roughValue < $1.price.roughValue }
    lowest =
      cheapest.map(Result.success) ?? reason.map(Result.failure)
      ?? OfferReader(row: leader, prices: catalog.prices).result
    highest = offers.map(\.price).max { $0.roughValue < $1.roughValue }
  }

  private mutating func findStock(under leader: Row, in catalog: ProductCatalog) {
    let shared: Double? = hasParent || variants.isEmpty ? leader.stock(as: catalog.prices) : nil
    let (isUncounted, isOut): (Bool, Bool) = (
      leader.says(.variantsUncounted), hasParent && leader.says(.variantsSoldOut)
    )
    var own: [Double] = []
    var isShared: Bool = variants.isEmpty
    var isKnown: Bool = true
    for (position, row) in variants.lazy.map(catalog.row).enumerated() {
      let places: [Double] = ([row] + (elsewhere[position] ?? []).map(catalog.row)).compactMap {
        $0.stock(as: catalog.prices)
      }
      let count: Double? = isOut ? 0 : isUncounted || places.isEmpty ? nil : places.reduce(0, +)
      // A variant that says it is in stock does not share its parent's 0.
      let stock: Double? = count ?? shared.flatMap { $0 <= 0 && row.saysInStock ? nil : $0 }
      counts.append(stock)
      guard !isHidden(row, under: leader) else { continue }
      if let count { own.append(count) } else if stock == nil { isKnown = false } else { isShared = true }
      guard stock ?? 1 <= 0 else { continue }
      if !isOut, row.says(.backordered) { isBackordered = true } else { soldOut.append(position) }
    }
    if isShared, let shared { own.append(shared) }
    // An oversold variant must not cancel one that can still be sold.
    let available: [Double] = own.filter { $0 > 0 }
    stock = available.isEmpty ? (isKnown && !own.isEmpty ? own.reduce(0, +) : nil) : available.reduce(0, +)
  }

  private static func isParent(_ leader: Row, of others: some Sequence<Row>) -> Bool {
    let layout: Layout = leader.source.layout
    if layout.has(.kind) || layout.has(.variants) || leader.fills(.children) || leader.says(.parent) {
      return true
    }
    if layout.has(.storeView) { return false }
    // Some exports start a product with a parent row that lists all its options, separated by semicolons.
    func listsChoices(_ row: Row) -> Bool { row[.option]?.raw.contains(UInt8(ascii: ";")) == true }
    if listsChoices(leader), !others.contains(where: listsChoices) { return true }
    guard !leader.fills(.price, .sale) else { return false }
    return layout.has(.parent) || !leader.fills(.option) && others.contains { $0.fills(.price, .sale) }
  }
}
