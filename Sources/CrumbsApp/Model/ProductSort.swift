import Catalog
import TerminalUI

/// A column of the product table and a direction, which stand for one of the catalogue's orders.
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

  /// A second click on a column that sorts only one way goes back to the file's order.
  static func order(of sorts: [ProductSort]) -> ProductOrder {
    ProductOrder.allCases.first { describing($0).first == sorts.first } ?? .natural
  }

  /// The lists do not sort with this, since the catalogue has faster indexes.
  func compare(_ left: Listing, _ right: Listing) -> ComparisonResult {
    func figure(_ row: Listing) -> Double {
      (column == .stock ? row.stock : row.offer?.price.roughValue) ?? .infinity
    }
    return column == .name
      ? ComparableComparator(order: order).compare(left.product.title, right.product.title)
      : ComparableComparator(order: order).compare(figure(left), figure(right))
  }
}
