import Catalog
import Dispatch
import TerminalUI

/// How many products are sold out or on sale, which a large catalogue counts after its first frame.
@Observable @MainActor
final class FilterCounts {
  /// The most rows that can be counted without a wait that would be felt.
  private static let mostRowsAtOnce: Int = 2000
  private static let queue: DispatchQueue = DispatchQueue(label: "Crumbs.FilterCounts")

  /// The filters that keep any products, which is empty until they have been counted.
  private(set) var all: [(filter: ProductFilter, count: Int)]

  init(of catalog: ProductCatalog) {
    let isSmall: Bool = catalog.rowCount <= Self.mostRowsAtOnce
    all = isSmall ? Self.count(in: catalog) : []
    guard !isSmall else { return }
    Self.queue.asyncAfter(deadline: .now() + .milliseconds(10)) {
      let counts: [(filter: ProductFilter, count: Int)] = Self.count(in: catalog)
      DispatchQueue.main.async { self.all = counts }
    }
  }

  private nonisolated static func count(in catalog: ProductCatalog) -> [(filter: ProductFilter, count: Int)] {
    ProductFilter.allCases.map { ($0, catalog.count(of: $0)) }.filter { $0.count > 0 }
  }
}
