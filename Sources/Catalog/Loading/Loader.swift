/// Reads a file's rows once, and collects everything that a catalogue stores except the search index.
struct Loader {
  let source: Source
  /// The byte offset of each row.
  ///
  /// Per-row data is kept small, because a file may have millions of picture rows.
  private(set) var offsets: [UInt32] = []
  private(set) var grouping: Grouping = Grouping(rowCount: 0) { _ in nil }
  private(set) var ids: IDIndex = IDIndex()
  private(set) var prices: PriceSurvey = PriceSurvey()
  private(set) var hasBrands: Bool = false
  private(set) var hasCategories: Bool = false
  private(set) var hasStock: Bool = false
  private(set) var mentionsSales: Bool = false
  private var rules: VariantRules
  /// Each row's key, or `none` for a row with neither a title nor an id.
  private var idKeys: [IDIndex.Key] = []
  private var untitled: [UInt32] = []
  private var skipped: Tally = Tally()
  private var overlong: Tally = Tally()
  private var misnamedParents: Tally = Tally()
  private var sharedHandles: Tally = Tally()
  private var unclearSales: Tally = Tally()
  private var dearSales: Tally = Tally()

  init(_ source: Source, progress: (Double) -> Void) throws(Fault) {
    self.source = source
    rules = VariantRules(source)
    offsets.reserveCapacity(source.likelyMostRows)
    idKeys.reserveCapacity(source.likelyMostRows)
    try readRows(progress: progress)
    for row in rules.joinChildren() { misnamedParents.add(at: offset(of: row), "") }
    for row in rules.rivals { sharedHandles.add(at: offset(of: row), "") }
    group()
    if joinRepeats() { group() }
    guard grouping.count <= source.options.limits.products else {
      throw .tooManyProducts(limit: source.options.limits.products)
    }
    untitled.removeAll { rules.leader(of: Int($0)) != $0 }
    for row in untitled.lazy.map(Int.init) where idKeys[row] == .none {
      skipped.add(at: offset(of: row), SkipReason.nameless.rawValue)
    }
    grouping.rename(rowsTo: offsets)
  }

  var warnings: [String] {
    let text: PaddedText = source.table.text
    let rowWarnings: [String?] = [
      grouping.count == 0 ? "The file has columns but no products." : nil,
      untitled.count * 5 < grouping.count
        ? nil : ColumnGuess(source, rows: untitled.lazy.map { offsets[Int($0)] }).titleWarning,
      prices.isEmpty ? ColumnGuess(source, rows: offsets).priceWarning : nil,
      skipped.sentence(in: text, one: "row was skipped", many: "rows were skipped") { " \($0)" },
      overlong.sentence(
        in: text, one: "row has more cells than the header", many: "rows have more cells than the header"
      ) {
        _ in " may need quotes around a value that holds the separator"
      },
      unclearSales.sentence(
        in: text, one: "sale may be on or off, so it has no price",
        many: "sales may be on or off, so they have no price"
      ) {
        " has \($0); write yes or no for a switch, and a date as 2026-12-31"
      },
      dearSales.sentence(
        in: text, one: "sale price is above the price, and was ignored",
        many: "sale prices are above the price, and were ignored"
      ) {
        " has it; if that is what customers pay, use \(source.options.columnsOption(adding: [$0], as: .price))"
      },
      source.layout.lacksParents
        ? "Some rows are variations, but no column names their product; name it with --columns parent=NAME."
        : nil,
      sharedHandles.sentence(
        in: text, one: "row has the handle and title of another, but its own id",
        many: "rows have the handle and title of another, but their own ids"
      ) { _ in
        let option: String = source.options.columnsOption(
          adding: source.layout[.id].map(source.header), as: .variantID)
        return " was read as a product; if it is a variant, use \(option)"
      },
      misnamedParents.sentence(
        in: text, one: "row has no parent with that SKU", many: "rows have no parent with that SKU"
      ) { _ in
        let option: String = source.options.columnsOption(
          adding: source.layout[.parent].map(source.header), as: .parentID)
        return " names another row's id; if parents are named by id, use \(option)"
      },
    ]
    return (rowWarnings + ColumnGuess.hints(in: source) + prices.warnings(in: text)).compactMap { $0 }
  }

  private mutating func readRows(progress: (Double) -> Void) throws(Fault) {
    let layout: Layout = source.layout
    let limits: Limits = source.options.limits
    let table: any Table = source.table
    let width: Int = table.headers.count
    var products: Int = 0
    var cells: [Cell] = []
    var cursor: Int = table.start
    for count in 1... {
      switch try table.read(at: &cursor, into: &cells) {
      case .end: return
      case .skipped(let offset, let reason): skipped.add(at: offset, reason.rawValue)
      case .row(let offset):
        if cells.count > width, cells.contains(where: { $0.column >= width && !$0.isEmpty }) {
          overlong.add(at: offset, "")
        }
        try add(cells, at: offset, in: layout)
        if rules.add(cells, isNested: false), idKeys.last != IDIndex.Key.none { products += 1 }
        guard products <= limits.products else { throw .tooManyProducts(limit: limits.products) }
        for nested in layout.has(.variants) ? table.nestedRows(in: cells) : [] {
          source.read(at: nested, into: &cells)
          _ = rules.add(cells, isNested: true)
          try add(cells, at: nested, in: layout)
        }
        if count % 1024 == 0 { progress(Double(offset) / Double(table.text.count)) }
      }
    }
  }

  @inline(__always)
  private mutating func add(_ cells: [Cell], at offset: Int, in layout: Layout) throws(Fault) {
    guard offsets.count < source.options.limits.rows else {
      throw .tooManyRows(limit: source.options.limits.rows)
    }
    let title: Cell? = layout.cell(.title, in: cells)
    let id: Cell? = layout.idCell(in: cells)
    if title == nil { untitled.append(UInt32(offsets.count)) }
    offsets.append(UInt32(offset))
    idKeys.append(title == nil && id == nil ? .none : IDIndex.Key(id: id, cells, layout))
    if !hasStock, layout.hasStockColumn {
      hasStock = Row(source: source, cells: cells).stock(as: prices) != nil
    }
    if !hasBrands { hasBrands = layout.cell(.brand, in: cells) != nil }
    if !hasCategories { hasCategories = layout.cell(.category, in: cells) != nil }
    guard layout.kind(of: cells)?.isAccessory != true else { return }
    if let cell = layout.cell(.divisor, in: cells), Row(source: source, cells: cells).divisor == nil {
      return prices.addUnreadable(cell, at: offset)
    }
    if let cell = layout.cell(.price, in: cells) { add(price: cell, in: cells, at: offset) }
    if let cell = layout.cell(.sale, in: cells) { add(price: cell, in: cells, at: offset) }
    if layout.hasSaleColumn { addSale(in: Row(source: source, cells: cells), at: offset) }
    if let cell = layout.cell(.surcharge, in: cells) { add(price: cell, in: cells, at: offset) }
  }

  private mutating func addSale(in row: Row, at offset: Int) {
    mentionsSales = mentionsSales || Role.ofSales.contains { row[$0] != nil }
    guard row.fills(.sale, .discount, .discountPercent) else { return }
    if row.isSaleOn == nil, case .failure(.unclearSale) = OfferReader(row: row, prices: prices).result {
      let cells: [String] = [row[.onSale], row[.saleFrom], row[.saleUntil]].compactMap { $0?.string.excerpt }
      unclearSales.add(at: offset, cells.joined(separator: " and "))
    }
    // In a list that is kept by hand, "Sale price" may be the selling price, and "Price" the cost.
    guard source.layout.system.name == nil, let sale = row[.sale], let regular = row[.price],
      let high = prices.price(in: sale, currency: nil)?.roughValue,
      let low = prices.price(in: regular, currency: nil)?.roughValue
    else { return }
    if high > low, low > 0 { dearSales.add(at: offset, source.header(of: sale.column)) }
  }

  private mutating func add(price: Cell, in cells: [Cell], at offset: Int) {
    prices.add(price, at: offset, currency: Row(source: source, cells: cells).currency(of: price))
  }

  private mutating func group() {
    grouping = Grouping(rowCount: offsets.count) { row in
      let leader: Int = rules.leader(of: row)
      return idKeys[leader] == .none ? nil : leader
    }
    ids = IDIndex(
      count: grouping.count, key: { idKeys[grouping.leader(of: $0)] },
      fingerprint: { leadingRow(of: $0).fingerprint })
  }

  /// Merges each product into an earlier one with the same id and title, and returns whether any were merged.
  private mutating func joinRepeats() -> Bool {
    var first: [[UInt64]: UInt32] = [:]
    var hasJoined: Bool = false
    for product in ids.sharingRows {
      let row: Row = leadingRow(of: product)
      let number: Int = grouping.leader(of: product)
      guard let id = row.idCell?.hash, let title = row[.title]?.hash else { continue }
      if let leader = first[[id, title]] {
        guard !row.hasOtherBrand(than: source.row(at: offset(of: Int(leader)))) else { continue }
        rules.join(number, to: leader)
        hasJoined = true
      } else {
        first[[id, title]] = UInt32(number)
      }
    }
    return hasJoined
  }

  private func leadingRow(of product: Int) -> Row { source.row(at: offset(of: grouping.leader(of: product))) }

  private func offset(of row: Int) -> Int { Int(offsets[row]) }
}
