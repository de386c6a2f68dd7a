/// One parsed row, whose cells are looked up by role.
struct Row {
  let source: Source
  let cells: [Cell]

  var idCell: Cell? { source.layout.idCell(in: cells) }
  var fingerprint: IDIndex.Fingerprint { IDIndex.Fingerprint(cells, source.layout) }

  var hasChoice: Bool { fills(.variantID, .variantName, .option) }

  /// Whether the sale price applies, or nil when the cell for that is neither yes nor no.
  var allowsSale: Bool? {
    self[.onSale] == nil ? !source.layout.has(.onSale) : answer(to: .onSale)
  }

  /// Returns the row's own stock count, or 0 if it has no count but is marked out of stock.
  ///
  /// Counts are parsed with the same decimal mark as the file's prices.
  func stock(as prices: PriceSurvey) -> Double? {
    let layout: Layout = source.layout
    let counts: [Double] = layout[.stock].compactMap { column in
      layout.cell(at: column, in: cells).flatMap { prices.price(in: $0, currency: nil) }?.roughValue
    }
    guard let first = counts.first else { return answer(to: .inStock) == false ? 0 : nil }
    return layout.hasOutlets ? counts.reduce(0, +) : first
  }

  private func answer(to role: Role) -> Bool? {
    guard let word = self[role].map({ Vocabulary.simplified($0.string) }) else { return nil }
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
