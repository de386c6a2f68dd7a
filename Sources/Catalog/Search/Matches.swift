/// The entries of an index that match every word of a query.
struct Matches: Sendable {
  /// The number of entries that are tested between two chances to stop.
  private static let batchSize: Int = 8192

  /// In the order of the index, for a longer query to start from.
  private(set) var inOrder: [UInt32] = []
  private(set) var bestFirst: [UInt32] = []

  /// Tests `candidates`, or else every entry, and returns nil when it is told to stop.
  init?(_ query: Query, in index: SearchIndex, among candidates: [UInt32]?, shouldStop: () -> Bool) {
    let total: Int = candidates?.count ?? index.summaries.count
    let batch: Batch = Batch(capacity: min(total, Self.batchSize))
    var ranks: [UInt8] = []
    inOrder.reserveCapacity(total)
    ranks.reserveCapacity(total)
    for start: Int in stride(from: 0, to: total, by: Self.batchSize) {
      batch.fill(start..<min(start + Self.batchSize, total), of: candidates)
      for word: [UInt8] in query.words where batch.count > 0 {
        if shouldStop() { return nil }
        batch.keepMatches(of: word, in: index)
      }
      batch.promoteWholeTitles(query.phrase, in: index)
      inOrder += UnsafeBufferPointer(start: batch.entries, count: batch.count)
      ranks += UnsafeBufferPointer(start: batch.ranks, count: batch.count)
    }
    bestFirst = Self.sorted(inOrder, by: ranks)
  }

  /// A counting sort, which keeps ties in order.
  private static func sorted(_ entries: [UInt32], by ranks: [UInt8]) -> [UInt32] {
    var next: [Int] = []
    var total: Int = 0
    for rank: Rank in Rank.allCases.dropLast() {
      next.append(total)
      total += ranks.reduce(0) { $0 &+ ($1 == rank.rawValue ? 1 : 0) }
    }
    return Array(unsafeUninitializedCapacity: entries.count) { result, count in
      for position: Int in entries.indices {
        result[next[Int(ranks[position])]] = entries[position]
        next[Int(ranks[position])] &+= 1
      }
      count = entries.count
    }
  }
}

/// A run of candidates that each word thins out in place; an entry ranks as its worst word does.
private final class Batch {
  let entries: UnsafeMutablePointer<UInt32>
  let ranks: UnsafeMutablePointer<UInt8>
  private(set) var count: Int = 0

  init(capacity: Int) {
    entries = .allocate(capacity: capacity)
    ranks = .allocate(capacity: capacity)
  }

  deinit {
    entries.deallocate()
    ranks.deallocate()
  }

  func fill(_ range: Range<Int>, of candidates: [UInt32]?) {
    count = range.count
    ranks.update(repeating: Rank.titleWord.rawValue, count: count)
    let slots: UnsafeMutableBufferPointer<UInt32> = UnsafeMutableBufferPointer(start: entries, count: count)
    if let candidates: [UInt32] {
      _ = slots.update(fromContentsOf: candidates[range])
    } else {
      for position: Int in slots.indices {
        slots[position] = UInt32(truncatingIfNeeded: range.lowerBound &+ position)
      }
    }
  }

  func keepMatches(of word: [UInt8], in index: SearchIndex) {
    word.withUnsafeBufferPointer { word in
      guard let base: UnsafePointer<UInt8> = word.baseAddress else { return }
      let matcher: Matcher = Matcher(word: base, length: word.count)
      if matcher.isOneLetter { return keep { matcher.rank(of: index.summaries[$0]) } }
      keep {
        matcher.letters & ~index.summaries[$0].anywhere == 0 ? Rank.titleWord.rawValue : Rank.missing.rawValue
      }
      let text: UnsafePointer<UInt8> = index.text.base
      keep { entry in
        let start: Int = index.starts[entry]
        return matcher.rank(
          ofEntry: text + start, count: index.starts[entry &+ 1] &- start,
          titleLength: Int(index.titleLengths[entry]))
      }
    }
  }

  func promoteWholeTitles(_ phrase: [UInt8], in index: SearchIndex) {
    let text: UnsafePointer<UInt8> = index.text.base
    for position: Int in 0..<count where ranks[position] == Rank.titleWord.rawValue {
      let entry: Int = Int(entries[position])
      let title: Bytes = Bytes(start: text + index.starts[entry], count: Int(index.titleLengths[entry]))
      if Self.isPhrase(phrase, title.trimmed) { ranks[position] = Rank.wholeTitle.rawValue }
    }
  }

  /// Writes every entry and advances only past those that match, which needs no branch.
  @inline(__always)
  private func keep(rank: (Int) -> UInt8) {
    let (entries, ranks): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt8>) = (entries, ranks)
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

  /// Whether a title is the phrase, counting any run of blanks as one space.
  private static func isPhrase(_ phrase: [UInt8], _ title: Bytes) -> Bool {
    var offset: Int = 0
    for byte: UInt8 in phrase {
      guard offset < title.count, max(title[offset], ASCII.space) == byte else { return false }
      repeat { offset += 1 } while byte.isBlank && offset < title.count && title[offset].isBlank
    }
    return offset == title.count
  }
}
