/// Which products a list shows, and in what order.
package struct ProductQuery: Hashable, Sendable {
  package enum Scope: Hashable, Sendable {
    /// Every product, with the best matches first.
    case all
    /// One category or brand, whose matches keep their order.
    case shelf(ShelfKind, name: String)
  }

  package var scope: Scope
  /// The words that each product must have.
  package var text: String
  package var order: ProductOrder
  package var only: ProductFilter?
  /// A product's id: in the natural order, the other products of its category come first.
  package var similarTo: String?

  package init(
    _ scope: Scope = .all, text: String = "", order: ProductOrder = .natural, only: ProductFilter? = nil,
    similarTo: String? = nil
  ) {
    self.scope = scope
    self.text = text
    self.order = order
    self.only = only
    self.similarTo = similarTo
  }
}

/// An order for a list; links and saved stacks hold the raw values.
package enum ProductOrder: String, CaseIterable, Sendable {
  /// File order, or best match first in a search.
  case natural = ""
  case name, cheapest, dearest
  /// The products that have no price, and then the cheapest.
  case unpriced
  /// Lowest stock first, with unknown stock last.
  case stock
}

/// The products that a list can be narrowed to; links and saved stacks hold the raw values.
package enum ProductFilter: String, CaseIterable, Codable, Sendable {
  case soldOut = "sold-out"
  case onSale = "on-sale"
}
