/// Bit sets of the characters in a folded text.
///
/// Search uses them to reject most entries without reading their text, and to rank one-letter words exactly.
struct Letters {
  /// Each byte's bit: unique for an ASCII letter or digit, shared for non-ASCII bytes, and none for the rest.
  private static let bits: [UInt64] = (UInt8.min...UInt8.max).map { byte in
    if byte.isLetter { return 1 << UInt64(byte & 0x1F - 1) }
    if byte.isDigit { return 1 << UInt64(26 + byte - ASCII.zero) }
    return byte >= 0x80 ? 1 << UInt64(36 + byte % 28) : 0
  }

  private(set) var anywhere: UInt64 = 0
  // These two keep only the lower half of each bit set, which has the letters, to make the index smaller.
  private(set) var startingWords: UInt32 = 0
  private(set) var alone: UInt32 = 0

  init(in text: UnsafePointer<UInt8>, count: Int) {
    self.init()
    Self.bits.withUnsafeBufferPointer { bits in
      // Use masks instead of branches, which would be mispredicted at word boundaries.
      var afterGap: UInt64 = .max
      var started: UInt32 = 0
      var offset: Int = 0
      while offset < count {
        let bit: UInt64 = bits[Int(text[offset])]
        let isGap = UInt64(bitPattern: Int64(bitPattern: bit &- 1) &>> 63)
        alone |= started & UInt32(truncatingIfNeeded: isGap)
        started = UInt32(truncatingIfNeeded: bit & afterGap)
        startingWords |= started
        anywhere |= bit
        afterGap = isGap
        offset &+= 1
      }
      alone |= started
    }
  }

  private init() {}

  static func isInWord(_ byte: UInt8) -> Bool { byte.isLetter || byte.isDigit || byte >= 0x80 }
}
