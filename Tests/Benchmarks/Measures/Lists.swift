import Foundation

extension Bench {
  /// Filters and orders a category that holds every product, in new processes with empty caches.
  func filterAndOrder() throws -> [Row] {
    let catalog = try Catalog.generate(count: 100_000, inOneCategory: "All", at: newPath("csv"))
    let (filters, orders) = (filterSteps(in: catalog), orderSteps(in: catalog))
    var slowestFilters: [Double] = []
    var slowestOrders: [Double] = []
    for _ in 0..<7 {
      let program = try Program(crumbs(on: catalog.path).adding("category/All")) {
        $0.isList(at: 0, of: catalog)
      }
      program.settle(for: 200)
      slowestOrders.append(try orders.map { try program.time("o", pause: 30, until: $0) }.max() ?? 0)
      try program.press("/") { $0.shows("/ Filter", on: 2) }
      slowestFilters.append(try filters.map { try program.time($0, pause: 30, until: $1) }.max() ?? 0)
    }
    return [
      Row(
        "Filter in 100,000 products, slowest key", slowestFilters.median, .milliseconds),
      Row(
        "Order of 100,000 products, slowest change", slowestOrders.median, .milliseconds),
    ]
  }

  private func filterSteps(in catalog: Catalog) -> [(key: String, expected: Program.Expectation)] {
    let query: String = catalog.queries(limit: 1).joined()
    let lines: [String] = catalog.products.map { $0.searchableText.lowercased() }
    return query.indices.filter { query[$0] != " " }.map { end in
      let typed = String(query[...end])
      let words: [String] = typed.split(separator: " ").map(String.init)
      let count: Int = lines.count { line in words.allSatisfy { strstr(line, $0) != nil } }
      let key: String = (typed.dropLast().last == " " ? " " : "") + typed.suffix(1)
      return (key, { $0.shows("/ \(typed)", on: 2) && $0.shows(" 1/\(count) ", on: Screen.height - 2) })
    }
  }

  /// Once round the orders, each known by its name and by a first row that is found by brute force.
  private func orderSteps(in catalog: Catalog) -> [Program.Expectation] {
    let products: [Product] = catalog.products
    func price(_ product: Product) -> Double { product.price.flatMap(Double.init) ?? 0 }
    let cheapest: Product? = products.min { price($0) < price($1) }
    let firsts: KeyValuePairs<String, Product?> = [
      "Name ↑": products.min {
        $0.title.compare($1.title, options: [.numeric, .caseInsensitive]) == .orderedAscending
      },
      "lowest first": cheapest, "highest first": products.min { price($0) > price($1) },
      "No price first": cheapest, "Stock, lowest": products.first, "File order": products.first,
    ]
    return firsts.map { name, first in
      { $0.shows(name, on: 2) && $0.shows("▸ \(first?.title ?? "?")", on: 3) }
    }
  }
}
