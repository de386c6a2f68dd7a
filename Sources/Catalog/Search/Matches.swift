/// The entries of an index that match every word of a query.
struct Matches: Sendable {
  /// An entry, with the rank of its worst-matching word.
  private typealias Match = (entry: UInt32, rank: Rank)

  /// Small, so that no core waits long for another's last batch.
  private static let batchSize: Int = 256
  /// How many entries are searched between calls to `shouldStop`.
  private static let roundSize: Int = 32_768

  /// The matches in index order, which a longer query can use as its candidates.
  private(set) var inOrder: [UInt32] = []
  let bestFirst: [UInt32]

  /// Searches `candidates`, or every entry if that is nil, and returns nil if `shouldStop` returns true.
  init?(_ query: Query, in index: SearchIndex, among candidates: [UInt32]?, shouldStop: () -> Bool) {
    var byRank: [[UInt32]] = Rank.allCases.map { _ in [] }
    for round in (0..<(candidates?.count ?? index.count)).split(every: Self.roundSize) {
      if shouldStop() { return nil }
      let batches: [[Match]] = Cores.map(round.split(every: Self.batchSize)) { positions in
        Self.match(query, in: index, among: positions.map { candidates?[$0] ?? UInt32($0) })
      }
      for batch in batches {
        inOrder += batch.lazy.map(\.entry)
        for (entry, rank) in batch { byRank[rank.rawValue].append(entry) }
      }
    }
    bestFirst = byRank.reduce(into: [], +=)
  }

  private static func match(_ query: Query, in index: SearchIndex, among entries: [UInt32]) -> [Match] {
    // This test always passes: it is only here to pull each entry's text into the cache. No branch depends
    // on the two newlines that it reads, so the processor fetches many entries at once.
    let text: UnsafePointer<UInt8> = index.text.base
    var matches: [Match] = entries.map { entry in
      let isEntry: Bool = text[index.entries[Int(entry)].start - 1] == text[index.end(of: Int(entry)) - 1]
      return (entry, isEntry ? .titleWord : .missing)
    }
    for word in query.words {
      let others: ArraySlice<[UInt8]> = word.spellings.dropFirst()
      for position in matches.indices {
        let entry = Int(matches[position].entry)
        var rank: Rank = index.rank(of: word, inEntry: entry)
        // Another spelling ranks below a whole word as it was typed, so that `11-2` comes before `1-12`.
        for other in others { rank = min(rank, max(index.rank(of: other, inEntry: entry), .titleWordStart)) }
        matches[position].rank = max(matches[position].rank, rank)
      }
      matches.removeAll { $0.rank == .missing }
    }
    return matches.map { entry, rank in
      guard rank == .titleWord else { return (entry, rank) }
      if query.isWhole(index.title(of: Int(entry))) { return (entry, .wholeTitle) }
      return (
        entry,
        query.words.count == 1 && index.hasCode(query.words[0], inEntry: Int(entry)) ? .wholeCode : rank
      )
    }
  }
}
