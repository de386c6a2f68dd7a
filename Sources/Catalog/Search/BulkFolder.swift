/// A `Folding` for whole files, which remembers the folded form of each character outside ASCII.
struct BulkFolder {
  /// No character folds to more than this many times its length.
  static let growth: Int = 3

  private var known: KeyNumbering = KeyNumbering()
  private var forms: [[UInt8]] = []

  /// Writes the folded text and returns its length.
  mutating func fold(_ text: Bytes, into output: UnsafeMutablePointer<UInt8>) -> Int {
    var read: Int = 0
    var written: Int = 0
    func write(_ byte: UInt8) {
      output[written] = byte
      written += 1
    }
    while read < text.count {
      guard text[read] >= 0x80 else {
        write(Folding.lowercased(text[read]))
        read += 1
        continue
      }
      let character: Bytes = text.character(at: read)
      let (number, isNew): (Int, Bool) = known.insert(StableHash.of(character))
      if isNew { forms.append(Folding.fold(character.string)) }
      forms[number].forEach(write)
      read += character.count
    }
    return written
  }
}
