/// Works out what one row costs today.
struct OfferReader {
  let row: Row
  /// The row of a variant's product, used for the price and the sale if the variant has none.
  var parent: Row?
  /// A change to the price, such as `[ADD]5`.
  var rule: Cell?
  let prices: PriceSurvey

  var result: Result<Offer, NoPrice> { Result { () throws(NoPrice) in try followingRule(offer()) } }

  /// The row that gives the regular price.
  private var priced: Row { row.fills(.price) ? row : parent ?? row }

  private func offer() throws(NoPrice) -> Offer {
    guard !row.says(.composite) else { throw .composite }
    let surcharge: Price? = row.fills(.price) ? nil : try amount(.surcharge, in: row)
    let regular: Price? = try amount(.price, in: priced).map { surcharge.map($0.adding) ?? $0 }
    let isUnpriced: Bool = regular?.roughValue ?? 0 == 0
    if isUnpriced, parent == nil, !row.fills(.sale), row.says(.parent) { throw .noVariants }
    let sale: (offer: Offer, seller: Row)? = try sale(from: regular)
    if let (offer, seller) = sale, isUnpriced || offer.formerPrice != nil {
      guard let isOn = seller.isSaleOn else { throw .unclearSale }
      guard !isOn || offer.price.roughValue >= 0 else { throw .overDiscounted }
      if isOn { return offer }
    }
    guard let regular else { throw sale != nil ? .saleOff : priced.fills(.price) ? .unreadable : .missing }
    return Offer(regular, was: surcharge == nil ? try? amount(.formerPrice, in: priced) : nil, role: .price)
  }

  /// The sale price or the discounted one, whether or not it applies, and the row that has its dates.
  private func sale(from regular: Price?) throws(NoPrice) -> (offer: Offer, seller: Row)? {
    for seller in [row, priced] {
      if let price = try amount(.sale, in: seller) {
        return (Offer(price, was: regular, role: .sale), seller)
      }
    }
    let seller: Row = parent ?? row
    for role: Role in [.discount, .discountPercent] {
      guard let regular, let cut = try amount(role, in: seller) else { continue }
      let price: Price = regular.less(cut, isPercentage: role == .discountPercent || seller.says(.percentOff))
      return (Offer(price, was: regular, role: nil), seller)
    }
    return nil
  }

  /// Applies one of BigCommerce's rules: `[FIXED]`, `[ADD]` or `[REMOVE]`, and an amount or a percentage.
  private func followingRule(_ offer: Offer) throws(NoPrice) -> Offer {
    guard let rule else { return offer }
    let end: Int = (rule.raw.offset(of: ASCII.closeBracket) ?? -1) + 1
    let (verb, cell): (String, Cell) = (
      rule.raw.extracting(..<end).string, Cell(raw: rule.raw.extracting(end...).trimmed)
    )
    guard ["[FIXED]", "[ADD]", "[REMOVE]"].contains(verb),
      let amount = prices.price(in: cell.withoutPercentSign, currency: offer.price.currency)
    else { throw .rule }
    if verb == "[FIXED]" { return Offer(amount, was: nil, role: nil) }
    func changed(_ price: Price) -> Price {
      price.less(verb == "[ADD]" ? amount.negated : amount, isPercentage: cell.raw.last == UInt8(ascii: "%"))
    }
    return Offer(changed(offer.price), was: offer.formerPrice.map(changed), role: nil)
  }

  /// Reads one amount, where a cell with no digits has none.
  private func amount(_ role: Role, in owner: Row) throws(NoPrice) -> Price? {
    guard let cell = owner[role] else { return nil }
    let number: Cell = role == .discountPercent ? cell.withoutPercentSign : cell
    guard let divisor = owner.divisor,
      let price = prices.price(in: number, currency: owner.currency(of: cell) ?? parent?.currency(of: cell))
    else {
      if cell.raw.contains(where: \.isDigit) { throw .unreadable }
      return nil
    }
    // Many shops write 0 for "not on sale".
    guard role == .price || price.roughValue != 0 else { return nil }
    return divisor == 1 ? price : price.divided(by: divisor)
  }
}

extension Cell {
  fileprivate var withoutPercentSign: Cell {
    raw.last == UInt8(ascii: "%")
      ? Cell(raw: raw.extracting(..<(raw.count - 1)).trimmed, column: column) : self
  }
}
