/// A batch of search candidates, filtered in place by each word of a query.
///
/// An entry's rank is that of its worst-matching word.
struct Batch: ~Copyable {
  /// The entries that matched every word.
  struct Outcome {
    fileprivate(set) var inOrder: [UInt32] = []
    fileprivate var bestFirst: [UInt32] = []
    /// Where each rank ends in `bestFirst`.
    fileprivate var ends: [Int] = []

    func entries(ranked rank: Rank) -> ArraySlice<UInt32> {
      let place = Int(rank.rawValue)
      return bestFirst[(place == 0 ? 0 : ends[place - 1])..<ends[place]]
    }
  }

  private let entries: UnsafeMutablePointer<UInt32>
  private let ranks: UnsafeMutablePointer<UInt8>
  private var count: Int

  /// Creates a batch from a range of `candidates`, or of all the index's entries if that is nil.
  init(_ range: Range<Int>, of candidates: [UInt32]?) {
    count = range.count
    entries = .allocate(capacity: count)
    ranks = .allocate(capacity: count)
    ranks.initialize(repeating: Rank.titleWord.rawValue, count: count)
    for position: Int in 0..<count {
      let candidate: Int = range.lowerBound &+ position
      entries[position] = candidates?[candidate] ?? UInt32(truncatingIfNeeded: candidate)
    }
  }

  deinit {
    entries.deallocate()
    ranks.deallocate()
  }

  mutating func match(_ query: Query, in index: SearchIndex) -> Outcome {
    let needed: UInt64 = query.letters.anywhere
    filter { needed & ~index.letters[$0] == 0 }
    for word: [UInt8] in query.words where count > 0 {
      let spellings: [ByteBuffer] = word.spellings.map {
        $0.withUnsafeBufferPointer(ByteBuffer.init(copying:))
      }
      defer { withExtendedLifetime(spellings) {} }
      let matchers: [Matcher] = spellings.map(Matcher.init)
      guard matchers.count > 1 else {
        keepMatches(of: matchers[0], in: index)
        continue
      }
      // Another spelling ranks below a whole word as it was typed, so that `11-2` comes before `1-12`.
      keep { entry in
        matchers.dropFirst().reduce(matchers[0].rank(ofEntry: entry, in: index)) { best, other in
          min(best, max(other.rank(ofEntry: entry, in: index), Rank.titleWordStart.rawValue))
        }
      }
    }
    promoteWholeTitles(query, in: index)
    return sorted()
  }

  private mutating func keepMatches(of matcher: Matcher, in index: SearchIndex) {
    if matcher.isOneLetter { return keep { matcher.rank(of: index.initials[$0]) } }
    let text: UnsafePointer<UInt8> = index.text.base
    // Prefetch the text for the scan. Both bytes are newlines, so this keeps every entry, and the loads run
    // in parallel because no branch depends on them.
    filter { entry in
      let start: Int = index.starts[entry]
      let end: Int = index.starts[entry &+ 1]
      return text[start &- 1] == text[end &- 1]
    }
    keep { matcher.rank(ofEntry: $0, in: index) }
  }

  private func promoteWholeTitles(_ query: Query, in index: SearchIndex) {
    let text: UnsafePointer<UInt8> = index.text.base
    for position: Int in 0..<count where ranks[position] == Rank.titleWord.rawValue {
      let entry = Int(entries[position])
      guard index.initials[entry].inTitle == query.letters.startingWords else { continue }
      let title = Bytes(start: text + index.starts[entry], count: Int(index.titleLengths[entry]))
      if query.isWhole(title.trimmed) { ranks[position] = Rank.wholeTitle.rawValue }
    }
  }

  /// A counting sort, which keeps ties in order.
  private func sorted() -> Outcome {
    let inOrder: [UInt32] = Array(UnsafeBufferPointer(start: entries, count: count))
    var bestFirst: [UInt32] = inOrder
    var next: [Int] = Array(repeating: 0, count: Rank.allCases.count)
    for position: Int in 0..<count { next[Int(ranks[position]) &+ 1] &+= 1 }
    for rank: Int in next.indices.dropFirst() { next[rank] += next[rank - 1] }
    for position: Int in 0..<count {
      let rank = Int(ranks[position])
      bestFirst[next[rank]] = entries[position]
      next[rank] &+= 1
    }
    return Outcome(inOrder: inOrder, bestFirst: bestFirst, ends: next)
  }

  @inline(__always)
  private mutating func filter(where isKept: (Int) -> Bool) {
    keep { isKept($0) ? Rank.titleWord.rawValue : Rank.missing.rawValue }
  }

  /// Removes the entries ranked `missing` without branching: it writes each one, and advances only on a
  /// match.
  @inline(__always)
  private mutating func keep(rank: (Int) -> UInt8) {
    let entries: UnsafeMutablePointer<UInt32> = self.entries
    let ranks: UnsafeMutablePointer<UInt8> = self.ranks
    var kept: Int = 0
    for position: Int in 0..<count {
      let entry: UInt32 = entries[position]
      let worst: UInt8 = max(ranks[position], rank(Int(entry)))
      entries[kept] = entry
      ranks[kept] = worst
      kept &+= worst == Rank.missing.rawValue ? 0 : 1
    }
    count = kept
  }
}
