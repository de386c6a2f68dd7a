import Synchronization

/// Caches the whole catalogue in each sort order, so that any list can be sorted by filtering that order.
final class Orderings: Sendable {
  private typealias Priced = (amount: Double, position: UInt32)

  /// Products grouped by currency, because prices in different currencies are never compared.
  private struct Prices {
    var runs: [(currency: String?, products: [Priced])] = []
    var unpriced: [UInt32] = []
    private var numbers: [String?: Int] = [:]

    mutating func add(_ products: some Sequence<Priced>, in currency: String?) {
      let number: Int = runs.first?.currency == .some(currency) ? 0 : numbers[currency] ?? runs.count
      if number == runs.count {
        numbers[currency] = number
        runs.append((currency, []))
      }
      runs[number].products += products
    }
  }

  private static let batchSize: Int = 16_384

  private let prices: Once<Prices> = Once()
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
    let prices: Prices =
      order == .stock
      ? Self.amounts(in: catalog, from: [.stock, .inStock]) { $0.stock.map { ($0, nil) } }
      : prices {
        Self.amounts(in: catalog, from: Offer.roles) { $0.price.map { ($0.roughValue, $0.currency) } }
      }
    let priced: [UInt32] = prices.runs.flatMap { _, run in
      (order == .dearest ? run.sorted { $0.amount > $1.amount } : run).map(\.position)
    }
    return order == .unpriced ? prices.unpriced + priced : priced + prices.unpriced
  }

  /// Groups products by currency, commonest first, and sorts each group by ascending amount.
  private static func amounts(
    in catalog: ProductCatalog, from roles: [Role],
    _ amount: @escaping @Sendable (Product) -> (Double, String?)?
  ) -> Prices {
    let count: Int = catalog.count / batchSize + 1
    let batches: Mutex<[Prices]> = Mutex(Array(repeating: Prices(), count: count))
    Cores.perform(0..<count) { number in
      var batch = Prices()
      let positions: Range<Int> = catalog.indices.dropFirst(number * batchSize).prefix(batchSize)
      catalog.forEach(at: positions, value: amount, from: roles) { position, found in
        guard let (value, currency) = found else { return batch.unpriced.append(UInt32(position)) }
        batch.add(CollectionOfOne((value, UInt32(position))), in: currency)
      }
      for run in batch.runs.indices { batch.runs[run].products.sort { $0.amount < $1.amount } }
      batches.withLock { [batch] in $0[number] = batch }
    }
    var all = Prices()
    for batch in batches.withLock({ $0 }) {
      all.unpriced += batch.unpriced
      for run in batch.runs { all.add(run.products, in: run.currency) }
    }
    // The batches are sorted, so this only merges them.
    for run in all.runs.indices { all.runs[run].products.sort { $0.amount < $1.amount } }
    all.runs.sort { $0.products.count > $1.products.count }
    return all
  }
}
