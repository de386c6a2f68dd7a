/// The folded words of a search.
struct Query: Sendable {
  /// The distinct words, last first: while the user types, only the last can rule out an earlier match.
  let words: [[UInt8]]
  /// The words in the order typed.
  let typed: [[UInt8]]
  private let spellings: [[UInt8]]
  /// All the words in the order typed, with one space between them.
  private let phrase: [UInt8]

  init(_ text: String) {
    typed = Self.words(of: text)
    var seen: Set<[UInt8]> = []
    words = typed.reversed().filter { seen.insert($0).inserted }
    spellings = words.flatMap(\.spellings)
    phrase = Array(typed.joined(separator: [ASCII.space]))
  }

  static func words(of text: String) -> [[UInt8]] {
    Folding.fold(text).split(whereSeparator: \.isBlank).map(Array.init)
  }

  /// Whether a folded title is this whole query, counting any run of blanks as one space.
  func isWhole(_ title: Bytes) -> Bool {
    let title: Bytes = title.trimmed
    var offset: Int = 0
    for byte: UInt8 in phrase {
      guard offset < title.count, max(title[offset], ASCII.space) == byte else { return false }
      repeat { offset += 1 } while byte.isBlank && offset < title.count && title[offset].isBlank
    }
    return offset == title.count
  }

  /// Whether this query extends `other`, so that its matches are a subset of `other`'s.
  func narrows(_ other: Query) -> Bool {
    // Exclude words of only hyphens: they match literally, but hyphens are optional once a letter follows.
    phrase.starts(with: other.phrase) && !other.words.contains { $0.withoutHyphens.isEmpty }
  }

  /// The parts of `text` that the words match: sorted, merged and made of whole characters.
  func highlights(in text: String) -> [Range<String.Index>] {
    guard !words.isEmpty else { return [] }
    var folded: [UInt8] = []
    // For each folded byte, the place in `text` that it came from.
    var owners: [String.Index] = []
    folded.reserveCapacity(text.utf8.count)
    owners.reserveCapacity(text.utf8.count)
    for index: String.Index in text.unicodeScalars.indices {
      Folding.append(text.unicodeScalars[index], to: &folded)
      if folded.last == ASCII.hyphen { folded.removeLast() }
      while owners.count < folded.count { owners.append(index) }
    }
    var matches: [Range<Int>] = []
    for word in spellings { matches += folded.ranges(ofWord: word) }
    if spellings.count > 1 { matches.sort { $0.lowerBound < $1.lowerBound } }
    var merged: [Range<String.Index>] = []
    for match: Range<Int> in matches {
      // Stepping there and back moves an index to the start of its character.
      let start: String.Index = text.index(before: text.index(after: owners[match.lowerBound]))
      let end: String.Index = text.index(after: owners[match.upperBound - 1])
      if let last: Range<String.Index> = merged.last, start <= last.upperBound {
        merged[merged.count - 1] = last.lowerBound..<max(end, last.upperBound)
      } else {
        merged.append(start..<end)
      }
    }
    return merged
  }
}

extension [UInt8] {
  func ranges(ofWord word: [UInt8]) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    for start: Int in indices where self[start] == word.first && self[start...].starts(with: word) {
      ranges.append(start..<start + word.count)
    }
    return ranges
  }

  /// The word as it is, and then without any hyphens, and with spaces for them.
  var spellings: [[UInt8]] {
    guard contains(ASCII.hyphen), !withoutHyphens.isEmpty else { return [self] }
    return [self, withoutHyphens, map { $0 == ASCII.hyphen ? ASCII.space : $0 }]
  }

  func contains(anyOf words: [[UInt8]]) -> Bool { words.contains { !ranges(ofWord: $0).isEmpty } }
}

extension Sequence<UInt8> {
  var withoutHyphens: [UInt8] { filter { $0 != ASCII.hyphen } }
}
