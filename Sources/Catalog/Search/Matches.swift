import Synchronization

/// The entries of an index that match every word of a query.
struct Matches: Sendable {
  /// Small enough that a batch's text stays in a core's own cache.
  private static let batchSize: Int = 1024
  /// How many batches run in parallel between calls to `shouldStop`.
  private static let batchesPerRound: Int = 32

  /// The matches in index order, which a longer query can use as its candidates.
  private(set) var inOrder: [UInt32] = []
  private(set) var bestFirst: [UInt32] = []

  /// Searches `candidates`, or every entry if that is nil, and returns nil if `shouldStop` returns true.
  init?(_ query: Query, in index: SearchIndex, among candidates: [UInt32]?, shouldStop: () -> Bool) {
    let total: Int = candidates?.count ?? index.count
    let batchCount: Int = (total + Self.batchSize - 1) / Self.batchSize
    let outcomes: Mutex<[Batch.Outcome]> = Mutex(Array(repeating: Batch.Outcome(), count: batchCount))
    for first: Int in stride(from: 0, to: batchCount, by: Self.batchesPerRound) {
      if shouldStop() { return nil }
      Cores.perform(first..<min(first + Self.batchesPerRound, batchCount)) { number in
        let start: Int = number * Self.batchSize
        var batch = Batch(start..<min(start + Self.batchSize, total), of: candidates)
        let outcome: Batch.Outcome = batch.match(query, in: index)
        outcomes.withLock { $0[number] = outcome }
      }
    }
    join(outcomes.withLock { $0 })
  }

  private mutating func join(_ outcomes: [Batch.Outcome]) {
    let count: Int = outcomes.reduce(0) { $0 + $1.inOrder.count }
    inOrder.reserveCapacity(count)
    bestFirst.reserveCapacity(count)
    for outcome: Batch.Outcome in outcomes { inOrder += outcome.inOrder }
    for rank: Rank in Rank.allCases.dropLast() {
      for outcome: Batch.Outcome in outcomes { bestFirst += outcome.entries(ranked: rank) }
    }
  }
}
