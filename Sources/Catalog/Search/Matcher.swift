import Glibc

/// How well an entry matches, best first.
enum Rank: UInt8, CaseIterable {
  case wholeTitle
  /// A word of the title, or a whole SKU or barcode.
  case titleWord
  /// The start of a word of the title, or a whole SKU with other hyphens.
  case titleWordStart
  case wordStart
  case anywhere
  case missing
}

/// Ranks entries against one word of a query.
struct Matcher {
  private typealias Block = SIMD16<UInt8>

  private let word: UnsafePointer<UInt8>
  private let length: Int
  private let first: Block
  private let last: Block
  private let letters: UInt32

  /// Whether the word is one ASCII letter, which can be ranked from an entry's `Initials` alone.
  var isOneLetter: Bool { length == 1 && word[0].isLetter }

  /// Borrows the bytes of a word, which must not be empty.
  init(_ bytes: ByteBuffer) {
    word = bytes.base
    length = bytes.count
    first = Block(repeating: word[0])
    last = Block(repeating: word[length - 1])
    letters = Letters(in: word, count: length).startingWords
  }

  /// Ranks a one-letter word in an entry that contains it.
  ///
  /// Each set is a subset of the next, so the rank gets one step worse for each set that lacks the letter.
  @inline(__always)
  func rank(of initials: SearchIndex.Initials) -> UInt8 {
    Rank.titleWord.rawValue &+ misses(initials.aloneInTitle) &+ misses(initials.inTitle)
      &+ misses(initials.anywhere)
  }

  /// Returns the rank of the word's best occurrence in an entry.
  ///
  /// It finds candidates by comparing the word's first and last bytes at 64 positions at once.
  @inline(__always)
  func rank(ofEntry number: Int, in index: SearchIndex) -> UInt8 {
    let entry: UnsafePointer<UInt8> = index.text.base + index.starts[number]
    let count: Int = index.starts[number &+ 1] &- index.starts[number]
    let titleLength = Int(index.titleLengths[number])
    var best: UInt8 = Rank.missing.rawValue
    let lastStart: Int = count &- length
    var block: Int = 0
    while block <= lastStart {
      let place: UnsafePointer<UInt8> = entry + block
      var hits: UInt64 =
        candidates(at: place) | candidates(at: place + 16) &<< 16 | candidates(at: place + 32) &<< 32
        | candidates(at: place + 48) &<< 48
      while hits != 0 {
        let start: Int = block &+ hits.trailingZeroBitCount
        hits &= hits &- 1
        guard start <= lastStart else { break }
        guard length <= 2 || memcmp(entry + start, word, length) == 0 else { continue }
        let rank: Rank = rank(at: entry + start, isInTitle: start < titleLength)
        best = min(best, rank.rawValue)
        // Nothing later can be better.
        if rank == .titleWord { return best }
      }
      block &+= 64
    }
    return best
  }

  @inline(__always)
  private func misses(_ set: UInt32) -> UInt8 { set & letters == 0 ? 1 : 0 }

  @inline(__always)
  private func rank(at match: UnsafePointer<UInt8>, isInTitle: Bool) -> Rank {
    if Letters.isInWord(match[-1]), Letters.isInWord(match[0]) { return .anywhere }
    guard isInTitle else {
      guard match[-1] == ASCII.newline else { return .wordStart }
      if match[length] == SearchIndex.codeEnd { return .titleWord }
      return match[length] == SearchIndex.joinedCodeEnd ? .titleWordStart : .wordStart
    }
    return Letters.isInWord(match[length]) && Letters.isInWord(match[length - 1])
      ? .titleWordStart : .titleWord
  }

  /// Returns a bit for each of the next 16 positions at which the word's first and last bytes both match.
  @inline(__always)
  private func candidates(at place: UnsafePointer<UInt8>) -> UInt64 {
    let starts: Block = UnsafeRawPointer(place).loadUnaligned(as: Block.self)
    let ends: Block = UnsafeRawPointer(place + length - 1).loadUnaligned(as: Block.self)
    let halves: SIMD2<UInt64> = unsafeBitCast((starts .== first) .& (ends .== last), to: SIMD2<UInt64>.self)
    return Self.gather(halves[0]) | Self.gather(halves[1]) &<< 8
  }

  /// Packs one bit from each byte into the lowest byte.
  @inline(__always)
  private static func gather(_ bytes: UInt64) -> UInt64 {
    ((UInt64(littleEndian: bytes) & .lowBits) &* 0x0102_0408_1020_4080) &>> 56
  }
}
