import Catalog
import TerminalUI

/// A sort column and direction of the product table, which map to a `ProductOrder`.
struct ProductSort: SortComparator {
  enum Column {
    case name, stock, price
  }

  private let column: Column
  var order: SortOrder

  init(_ column: Column, _ order: SortOrder = .forward) {
    self.column = column
    self.order = order
  }

  static func describing(_ order: ProductOrder) -> [ProductSort] {
    switch order {
    case .natural: []
    case .name: [ProductSort(.name)]
    case .stock: [ProductSort(.stock)]
    case .cheapest, .unpriced: [ProductSort(.price)]
    case .dearest: [ProductSort(.price, .reverse)]
    }
  }

  /// Returns the matching order, or file order if there is none, as for a reversed name or stock column.
  static func order(of sorts: [ProductSort]) -> ProductOrder {
    ProductOrder.allCases.first { describing($0).first == sorts.first } ?? .natural
  }

  /// Required by `SortComparator`, but the lists use the catalogue's faster cached orders instead.
  func compare(_ left: Listing, _ right: Listing) -> ComparisonResult {
    func figure(_ row: Listing) -> Double {
      (column == .stock ? row.stock : row.offer?.price.roughValue) ?? .infinity
    }
    return column == .name
      ? ComparableComparator(order: order).compare(left.product.title, right.product.title)
      : ComparableComparator(order: order).compare(figure(left), figure(right))
  }
}
