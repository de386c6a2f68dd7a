/// A fast `Folding` for whole files, which folds ASCII eight bytes at a time and caches other characters.
struct BulkFolder {
  /// No character folds to more than this many times its length.
  static let growth: Int = 3

  /// The characters met so far, and where the folded form of each lies in `forms`.
  private var known: KeyNumbering = KeyNumbering()
  private var places: [Range<Int>] = []
  private var forms: [UInt8] = []

  /// Writes the folded text and returns its length.
  mutating func fold(_ text: Bytes, into output: UnsafeMutablePointer<UInt8>) -> Int {
    guard let base: UnsafePointer<UInt8> = text.baseAddress else { return 0 }
    var read: Int = 0
    var written: Int = 0
    while read < text.count {
      // The last 8-byte load may overlap the previous one. That is safe: folding ASCII keeps its length.
      let start: Int = min(read, text.count - 8)
      if start >= 0, base.word(at: start).isASCII {
        written -= read - start
        UnsafeMutableRawPointer(output + written).storeBytes(
          of: Self.lowercased(base.word(at: start)).littleEndian, as: UInt64.self)
        read = start + 8
        written += 8
      } else if base[read] >= 0x80 {
        let character: Bytes = text.character(at: read)
        for index: Int in place(of: character) {
          output[written] = forms[index]
          written += 1
        }
        read += character.count
      } else {
        output[written] = Folding.lowercased(base[read])
        read += 1
        written += 1
      }
    }
    return written
  }

  private static func lowercased(_ word: UInt64) -> UInt64 {
    let fromA: UInt64 = word &+ .lowBits &* (0x80 - 0x41)
    let pastZ: UInt64 = word &+ .lowBits &* (0x80 - 0x5B)
    return word | (fromA & ~pastZ & .highBits) &>> 2
  }

  private mutating func place(of character: Bytes) -> Range<Int> {
    let (number, isNew): (Int, Bool) = known.insert(StableHash.of(character))
    if isNew {
      let start: Int = forms.count
      forms += Folding.fold(character.string)
      places.append(start..<forms.count)
    }
    return places[number]
  }
}
