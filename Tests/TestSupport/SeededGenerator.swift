/// Random numbers that are the same in every run.
package struct SeededGenerator: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: UInt64) {
    state = seed
  }

  package mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    let mixed = (state ^ (state >> 31)) &* 0xD6E8_FEB8_6659_FD93
    return mixed ^ (mixed >> 32)
  }

  package mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }

  package mutating func pick<T>(_ options: [T]) -> T { options[below(options.count)] }

  /// Text full of what links, JSON and terminals treat specially.
  package mutating func awkwardText() -> String {
    let pieces = [
      " ", "/", "%", "?", "#", "+", "&", "=", ".", "\"", "\\", "%2F", "a", "é", "\u{301}", "Товар", "味噌", "🎈",
    ]
    return (0...below(6)).map { _ in pick(pieces) }.joined()
  }

  /// The bytes with a few of them replaced, removed, repeated or cut off.
  package mutating func mutate(_ bytes: [UInt8]) -> [UInt8] {
    var bytes = bytes
    for _ in 0...below(4) where !bytes.isEmpty {
      let index = below(bytes.count)
      switch below(8) {
      case 0: bytes.removeLast(bytes.count - index)
      case 1, 2: bytes.remove(at: index)
      case 3: bytes.insert(contentsOf: bytes[index...].prefix(below(12)), at: index)
      case 4, 5: bytes[index] = pick(bytes)
      default: bytes[index] = UInt8(below(256))
      }
    }
    return bytes
  }
}
