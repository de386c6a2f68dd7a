import Terminal

/// A set of keys that stores ASCII keys as bits, which avoids hashing in code that runs for every frame.
struct KeySet {
  /// A bit for each key that is one byte on a terminal.
  private var bytes: UInt128 = 0
  private var others: [Key] = []

  /// Adds a key, and returns whether it is new.
  mutating func insert(_ key: Key) -> Bool {
    let byte: UInt8? =
      switch key {
      case .character(let character): character.asciiValue.flatMap { $0 < 0x20 ? nil : $0 }
      case .control(let letter): letter.asciiValue.flatMap { 0x61...0x7A ~= $0 ? $0 - 0x60 : nil }
      default: nil
      }
    if let byte { return exchange(&bytes, with: bytes | 1 << byte) != bytes }
    guard !others.contains(key) else { return false }
    others.append(key)
    return true
  }
}
