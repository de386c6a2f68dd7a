import Synchronization

/// Caches the whole catalogue in each sort order, so that any list can be sorted by filtering that order.
final class Orderings: Sendable {
  private typealias Run = [(amount: Double, position: UInt32)]
  /// A sorted run for each currency, since currencies are never compared, and the products with no amount.
  private typealias Amounts = (runs: [Run], unknown: [UInt32])

  private let prices: Once<Amounts> = Once()
  private let known: Mutex<[ProductOrder: [UInt32]]> = Mutex([:])

  func isKnown(_ order: ProductOrder) -> Bool { order == .natural || known.withLock { $0[order] != nil } }

  /// Sorts `members`, or all products if it is nil, keeping ties in file order.
  func sort(_ members: [UInt32]?, by order: ProductOrder, in catalog: ProductCatalog) -> [UInt32] {
    let all: [UInt32] = known.withLock { $0[order] } ?? positions(by: order, in: catalog)
    known.withLock { $0[order] = all }
    guard let members else { return all }
    var isMember: [Bool] = Array(repeating: false, count: all.count)
    for member in members { isMember[Int(member)] = true }
    return all.filter { isMember[Int($0)] }
  }

  private func positions(by order: ProductOrder, in catalog: ProductCatalog) -> [UInt32] {
    guard order != .name else { return catalog.searchIndex.entriesByTitle }
    let (runs, unknown): Amounts =
      order == .stock
      ? Self.amounts(in: catalog, from: Row.stockRoles) { $0.stock.map { ($0, nil) } }
      : prices {
        Self.amounts(in: catalog, from: Offer.roles) { $0.price.map { ($0.roughValue, $0.currency) } }
      }
    let sorted: [UInt32] = runs.flatMap { run in
      (order == .dearest ? run.sorted { $0.amount > $1.amount } : run).map(\.position)
    }
    return order == .unpriced ? unknown + sorted : sorted + unknown
  }

  /// Groups products by currency, commonest first, and sorts each group by ascending amount.
  private static func amounts(
    in catalog: ProductCatalog, from roles: [Role],
    _ amount: @escaping @Sendable (Product) -> (Double, String?)?
  ) -> Amounts {
    var runs: [String?: Run] = [:]
    var unknown: [UInt32] = []
    for (found, members) in catalog.groups(from: roles, readsVariants: true, by: amount) {
      guard let (value, currency) = found else {
        unknown += members
        continue
      }
      runs[currency, default: []] += members.lazy.map { (value, $0) }
    }
    let ranked: [Run] = runs.values.sorted { (-$0.count, $0[0].position) < (-$1.count, $1[0].position) }
    return (ranked.map { $0.sorted(by: <) }, unknown.sorted())
  }
}
