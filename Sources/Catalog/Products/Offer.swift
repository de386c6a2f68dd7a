/// What a product or a variant costs.
package struct Offer: Hashable, Sendable {
  /// The roles of the cells that determine the price of a single-row product.
  static let roles: [Role] = [.price, .sale, .onSale, .currency, .divisor]

  package let price: Price
  /// The price before the sale, if it was higher.
  package let formerPrice: Price?
  /// The column that gave the price, unless it came from another row.
  var column: Int?

  /// Reads a row's offer; a variant without a price of its own has its parent's, plus any surcharge.
  init?(in row: Row, parent: Row? = nil, prices: PriceSurvey) {
    func read(_ role: Role) -> Price? {
      guard let cell = row[role], let divisor = row.divisor,
        let price = prices.price(in: cell, currency: row.currency(of: cell) ?? parent?.currency(of: cell))
      else { return nil }
      return divisor == 1 ? price : price.divided(by: divisor)
    }
    let regular: Price? = read(.price)
    // Many shops write 0 for "not on sale".
    if let sale = read(.sale), sale.roughValue != 0, row.allowsSale == true || regular == nil {
      self.init(price: sale, former: regular, column: row[.sale]?.column)
    } else if let regular {
      self.init(price: regular, former: read(.formerPrice), column: row[.price]?.column)
    } else if !row.fills(.price), let parent, let base = Offer(in: parent, prices: prices) {
      let extra: Price? = read(.surcharge)
      self.init(
        price: extra.map(base.price.adding) ?? base.price, former: extra == nil ? base.formerPrice : nil,
        column: nil)
    } else {
      return nil
    }
  }

  private init(price: Price, former: Price?, column: Int?) {
    self.price = price
    formerPrice = former.flatMap { $0.roughValue > price.roughValue ? $0 : nil }
    self.column = column
  }
}
