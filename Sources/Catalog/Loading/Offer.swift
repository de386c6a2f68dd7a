/// What a product or a variant costs today.
package struct Offer: Hashable, Sendable {
  /// The roles of the cells that determine the price of a single-row product.
  static let roles: [Role] = [.price, .onSale, .saleFrom, .saleUntil, .currency, .divisor] + Role.ofSales

  package let price: Price
  /// The price before the sale, if it was higher.
  package let formerPrice: Price?
  /// The role of the cell that holds the price as it is shown, if one does.
  let role: Role?

  init(_ price: Price, was former: Price?, role: Role?) {
    self.price = price
    formerPrice = former.flatMap { $0.roughValue > price.roughValue ? $0 : nil }
    self.role = role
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
