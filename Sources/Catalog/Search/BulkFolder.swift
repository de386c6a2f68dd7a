/// A `Folding` for whole files, which remembers the folded form of each character outside ASCII.
struct BulkFolder {
  private var forms: [UInt64: [UInt8]] = [:]

  mutating func append(_ text: Bytes, foldedTo output: inout [UInt8]) {
    var rest: Bytes = text
    while true {
      let ascii = Bytes(rebasing: rest.prefix { $0 < 0x80 })
      output.append(contentsOf: ascii.lazy.map(Folding.lowercased))
      guard ascii.count < rest.count else { return }
      let character: Bytes = rest.character(at: ascii.count)
      let key: UInt64 = StableHash.of(character)
      if forms[key] == nil { forms[key] = Folding.fold(character.string) }
      output += forms[key] ?? []
      rest = rest.extracting((ascii.count + character.count)...)
    }
  }
}
