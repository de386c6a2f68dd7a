import Glibc

/// How well an entry matches, best first.
enum Rank: Int, CaseIterable, Comparable {
  case wholeTitle
  /// The whole query is a SKU or a barcode.
  case wholeCode
  /// A word of the title, or a whole SKU or barcode.
  case titleWord
  /// The start of a word of the title, or a whole SKU with other hyphens.
  case titleWordStart
  case wordStart
  case anywhere
  case missing

  static func < (left: Rank, right: Rank) -> Bool { left.rawValue < right.rawValue }
}

extension SearchIndex {
  /// Returns the rank of a word's best occurrence in an entry.
  @inline(__always)
  func rank(of word: [UInt8], inEntry number: Int) -> Rank {
    let entry: Bytes = text.bytes.extracting(..<end(of: number))
    var best: Rank = .missing
    var next: Int = entries[number].start
    while best != .titleWord, let start = entry.offset(of: word[0], from: next) {
      next = start + 1
      let match: UnsafePointer<UInt8> = text.base + start
      // Check the last byte first, which avoids most calls to `memcmp`.
      guard start + word.count < entry.count, match[word.count - 1] == word.last,
        word.count <= 2 || memcmp(match, word, word.count) == 0
      else { continue }
      best = min(best, Rank(of: match, length: word.count, isInTitle: start < entries[number].titleEnd))
    }
    return best
  }

  func hasCode(_ word: [UInt8], inEntry number: Int) -> Bool {
    let details: Bytes = text.bytes.extracting(entries[number].titleEnd..<end(of: number))
    var next: Int = word.count + 1
    while let end = details.offset(of: Self.codeEnd, from: next) {
      let start: Int = end - word.count
      if details[start - 1] == ASCII.newline, details[start..<end].elementsEqual(word) { return true }
      next = end + 1
    }
    return false
  }
}

extension Rank {
  @inline(__always)
  fileprivate init(of match: UnsafePointer<UInt8>, length: Int, isInTitle: Bool) {
    self =
      if match[-1].isInWord, match[0].isInWord {
        .anywhere
      } else if isInTitle {
        match[length].isInWord && match[length - 1].isInWord ? .titleWordStart : .titleWord
      } else if match[-1] == ASCII.newline, match[length] == SearchIndex.codeEnd {
        .titleWord
      } else {
        match[-1] == ASCII.newline && match[length] == SearchIndex.joinedCodeEnd
          ? .titleWordStart : .wordStart
      }
  }
}
