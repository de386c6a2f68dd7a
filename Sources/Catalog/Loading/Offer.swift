/// What a product or a variant costs today.
package struct Offer: Hashable, Sendable {
  /// The roles of the cells that can show a cut in the price.
  static let saleRoles: [Role] = [.sale, .discount, .discountPercent, .formerPrice]
  /// The roles of the cells that determine the price of a single-row product.
  static let roles: [Role] = [.price, .onSale, .saleFrom, .saleUntil, .currency, .divisor] + saleRoles

  package let price: Price
  /// The price before the sale, if it was higher.
  package let formerPrice: Price?
  /// The role of the cell that holds the price as it is shown, if one does.
  let role: Role?

  /// Reads a row's offer, where a variant with no price has its parent's, with any surcharge.
  ///
  /// A `rule` is a cell such as `[ADD]5`, which changes the price.
  static func of(_ row: Row, parent: Row? = nil, rule: Cell? = nil, prices: PriceSurvey) -> Result<
    Offer, NoPrice
  > {
    Result { () throws(NoPrice) in
      try read(row, parent: parent, prices: prices).following(rule, prices: prices)
    }
  }

  private static func read(_ row: Row, parent: Row?, prices: PriceSurvey) throws(NoPrice) -> Offer {
    func amount(_ role: Role, in owner: Row) throws(NoPrice) -> Price? {
      guard let cell = owner[role] else { return nil }
      let number: Cell = role == .discountPercent ? cell.withoutPercentSign : cell
      guard let divisor = owner.divisor,
        let price = prices.price(in: number, currency: owner.currency(of: cell) ?? parent?.currency(of: cell))
      else {
        if role != .formerPrice, cell.raw.contains(where: \.isDigit) { throw .unreadable }
        return nil
      }
      // Many shops write 0 for "not on sale".
      guard role == .price || price.roughValue != 0 else { return nil }
      return divisor == 1 ? price : price.divided(by: divisor)
    }
    guard !row.says(.composite) else { throw .composite }
    let priced: Row = row.fills(.price) ? row : parent ?? row
    let extra: Price? = row.fills(.price) ? nil : try amount(.surcharge, in: row)
    let regular: Price? = try amount(.price, in: priced).map { extra.map($0.adding) ?? $0 }
    if regular?.roughValue ?? 0 == 0, !row.fills(.sale), row.says(.parent), parent == nil {
      throw .noVariants
    }
    var seller: Row = try amount(.sale, in: row) == nil ? priced : row
    var sale: Price? = try amount(.sale, in: seller)
    let isWritten: Bool = sale != nil
    if !isWritten, let regular {
      seller = parent ?? row
      if let discount = try amount(.discount, in: seller) {
        sale = regular.less(discount, isPercentage: seller.says(.percentOff))
      } else {
        sale = try amount(.discountPercent, in: seller).map { regular.less($0, isPercentage: true) }
      }
    }
    if let sale, regular?.roughValue ?? 0 == 0 || sale.roughValue < regular?.roughValue ?? 0 {
      guard let isOn = seller.isSaleOn else { throw .unclearSale }
      if isOn {
        guard sale.roughValue >= 0 else { throw .overDiscounted }
        return Offer(sale, was: regular, role: isWritten ? .sale : nil)
      }
    }
    guard let regular else { throw sale != nil ? .saleOff : priced.fills(.price) ? .unreadable : .missing }
    let former: Price? = extra == nil ? try amount(.formerPrice, in: priced) : nil
    return Offer(regular, was: former, role: .price)
  }

  private init(_ price: Price, was former: Price?, role: Role?) {
    self.price = price
    formerPrice = former.flatMap { $0.roughValue > price.roughValue ? $0 : nil }
    self.role = role
  }

  /// Applies one of BigCommerce's rules: `[FIXED]`, `[ADD]` or `[REMOVE]`, and an amount or a percentage.
  private func following(_ rule: Cell?, prices: PriceSurvey) throws(NoPrice) -> Offer {
    guard let rule else { return self }
    let end: Int = (rule.raw.offset(of: ASCII.closeBracket) ?? -1) + 1
    let cell = Cell(raw: rule.raw.extracting(end...).trimmed)
    guard let amount = prices.price(in: cell.withoutPercentSign, currency: price.currency) else {
      throw .rule
    }
    let verb: String = rule.raw.extracting(..<end).string
    if verb == "[FIXED]" { return Offer(amount, was: nil, role: nil) }
    guard verb == "[ADD]" || verb == "[REMOVE]" else { throw .rule }
    func changed(_ price: Price) -> Price {
      price.less(verb == "[ADD]" ? amount.negated : amount, isPercentage: cell.raw.last == UInt8(ascii: "%"))
    }
    return Offer(changed(price), was: formerPrice.map(changed), role: nil)
  }
}

/// Why no price is shown, in words that follow "No price:".
package enum NoPrice: String, Error {
  case missing = "the file gives none"
  case unreadable = "what the file gives is not one amount"
  case unclearSale = "the file does not make clear whether its sale is on today"
  case saleOff = "it has only the price of a sale that is not on today"
  case overDiscounted = "its discount is more than its price"
  case composite = "it depends on the parts that are chosen"
  case noVariants = "it has no published variant of its own in the file"
  case hidden = "it is not published"
  case rule = "a rule changes it, and cannot be followed from the file"
}

extension Cell {
  fileprivate var withoutPercentSign: Cell {
    raw.last == UInt8(ascii: "%")
      ? Cell(raw: raw.extracting(..<(raw.count - 1)).trimmed, column: column) : self
  }
}
