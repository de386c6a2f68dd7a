import Synchronization

/// Caches the whole catalogue in each sort order, so that any list can be sorted by filtering that order.
final class Orderings: Sendable {
  /// A product's price or stock.
  private struct Amount: Hashable {
    let value: Double?
    var currency: String?
  }

  private let prices: Once<[Amount: [UInt32]]> = Once()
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
    var groups: [Amount: [UInt32]] =
      order == .stock
      ? catalog.positions(from: [.stock, .inStock], readsVariants: true) { Amount(value: $0.stock) }
      : prices {
        catalog.positions(from: Offer.roles, readsVariants: true) {
          Amount(value: $0.price?.roughValue, currency: $0.price?.currency)
        }
      }
    let unknown: [UInt32] = groups.removeValue(forKey: Amount(value: nil)) ?? []
    // Prices in different currencies are never compared. The commonest currency comes first.
    let runs: [[UInt32]] = Dictionary(grouping: groups, by: \.key.currency).values.map { run in
      let rising = run.sorted { $0.key.value ?? 0 < $1.key.value ?? 0 }
      return (order == .dearest ? rising.reversed() : rising).flatMap(\.value)
    }
    let sorted = runs.sorted { $0.count == $1.count ? $0.min() ?? 0 < $1.min() ?? 0 : $0.count > $1.count }
      .joined()
    return order == .unpriced ? unknown + sorted : sorted + unknown
  }
}
