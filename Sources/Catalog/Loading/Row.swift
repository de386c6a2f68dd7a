/// One parsed row, whose cells are looked up by role.
struct Row {
  /// The roles of the cells that `stock(as:)` reads.
  static let stockRoles: [Role] = [.stock, .inStock, .reserved]

  let source: Source
  let cells: [Cell]

  var idCell: Cell? { source.layout.idCell(in: cells) }
  var fingerprint: IDIndex.Fingerprint { IDIndex.Fingerprint(cells, source.layout) }

  var hasChoice: Bool { fills(.variantID, .variantName, .option) }

  /// Whether the row's switch and dates let a sale apply today, or nil if they cannot be read.
  var isSaleOn: Bool? {
    let isOn: Bool? = self[.onSale] == nil ? !source.layout.has(.onSale) : answer(to: .onSale)
    guard isOn == true, fills(.saleFrom, .saleUntil) else { return isOn }
    // A feed has both dates in one cell, with a slash between them. A database writes zeros for no date.
    let isOneCell: Bool = self[.saleFrom]?.column == self[.saleUntil]?.column
    let dates: [Substring?] = [Role.saleFrom, .saleUntil].map { role in
      guard let cell = self[role], !cell.raw.starts(with: "0000".utf8), !WrittenPrice.isPlaceholder(cell)
      else { return nil }
      let halves: [Substring] = isOneCell ? cell.string.split(separator: "/") : []
      return halves.count == 2 ? halves[role == .saleFrom ? 0 : 1].trimmed[...] : cell.string[...]
    }
    return source.today.isBetween(dates[0], and: dates[1])
  }

  var saysInStock: Bool { answer(to: .inStock) ?? answer(to: .stock) == true }

  func says(_ fact: RowFact) -> Bool { source.layout.tests[fact]?.contains { $0.holds(in: cells) } ?? false }

  /// How many the row says can be sold, or nil if it has no count that the shop uses.
  ///
  /// Counts are parsed with the same decimal mark as the file's prices.
  func stock(as prices: PriceSurvey) -> Double? {
    let layout: Layout = source.layout
    let counts: [Double] = (says(.uncounted) ? [] : layout[.stock]).compactMap { column in
      layout.cell(at: column, in: cells).flatMap { prices.price(in: $0, currency: nil) }?.roughValue
    }
    let reserved: Double = self[.reserved].flatMap { prices.price(in: $0, currency: nil) }?.roughValue ?? 0
    let count: Double? = counts.first.map {
      (layout.hasOutlets ? counts.reduce(0, +) : $0) - max(reserved, 0)
    }
    let isOut: Bool =
      answer(to: .inStock) == false
      || count == nil && self[.stock]?.raw.contains(where: \.isDigit) == false && answer(to: .stock) == false
    return isOut ? min(count ?? 0, 0) : count
  }

  private func answer(to role: Role) -> Bool? {
    guard let word = self[role]?.word else { return nil }
    if Vocabulary[.yes].contains(word) { return true }
    return Vocabulary[.no].contains(word) ? false : nil
  }

  subscript(role: Role) -> Cell? { source.layout.cell(role, in: cells) }

  func fills(_ roles: Role...) -> Bool { roles.contains { self[$0] != nil } }

  func hasOtherBrand(than other: Row) -> Bool {
    guard let own = self[.brand], let theirs = other[.brand] else { return false }
    return own.hash != theirs.hash
  }

  /// Returns the currency from the row's currency column, or else from the header of the price's column.
  func currency(of price: Cell) -> String? {
    guard let given = self[.currency]?.string else {
      return Currency.inHeader(source.header(of: price.column))
    }
    return Currency.named(given) ?? given.singleLine
  }

  /// The number to divide the row's amounts by, or nil if its divisor cell is not a positive integer.
  var divisor: Int? {
    guard let cell = self[.divisor] else { return 1 }
    return Int(cell.string).flatMap { $0 > 0 ? $0 : nil }
  }
}
