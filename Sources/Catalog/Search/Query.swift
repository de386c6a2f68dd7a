/// The folded words of a search.
struct Query: Sendable {
  /// The distinct words, longest first because those rule out the most.
  let words: [[UInt8]]
  /// All the words in the order typed, with one space between them.
  private let phrase: [UInt8]
  let letters: Letters

  init(_ text: String) {
    let typed: [[UInt8]] = Folding.fold(text).split(whereSeparator: \.isBlank).map(Array.init)
    words = Set(typed).sorted { $0.count > $1.count }
    phrase = Array(typed.joined(separator: [ASCII.space]))
    letters = Letters(in: phrase, count: phrase.count)
  }

  /// Whether a folded title is this whole query, counting any run of blanks as one space.
  func isWhole(_ title: Bytes) -> Bool {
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
    var owners: [String.Index] = []
    for index: String.Index in text.indices {
      for scalar: Unicode.Scalar in text[index].unicodeScalars { Folding.append(scalar, to: &folded) }
      if folded.last == ASCII.hyphen { folded.removeLast() }
      owners += repeatElement(index, count: folded.count - owners.count)
    }
    let matches: [Range<Int>] = words.flatMap { folded.ranges(ofWord: $0.withoutHyphens) }
    var merged: [Range<String.Index>] = []
    for match: Range<Int> in matches.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      let start: String.Index = owners[match.lowerBound]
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
    indices.filter { self[$0] == word.first && self[$0...].starts(with: word) }.map { $0..<$0 + word.count }
  }

  func contains(word: [UInt8]) -> Bool { !ranges(ofWord: word).isEmpty }
}

extension Sequence<UInt8> {
  var withoutHyphens: [UInt8] { filter { $0 != ASCII.hyphen } }
}
