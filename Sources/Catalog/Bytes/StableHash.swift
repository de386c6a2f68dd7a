/// A 64-bit hash that is the same in every run.
///
/// Saved ids are made from it, so it must never change.
enum StableHash {
  static func of(_ bytes: Bytes, seed: UInt64 = 0) -> UInt64 {
    var hash: UInt64 = (seed &+ UInt64(bytes.count)).scattered
    guard let base: UnsafePointer<UInt8> = bytes.baseAddress else { return hash.scattered }
    var offset: Int = 0
    while offset + 8 <= bytes.count {
      hash = (hash ^ base.word(at: offset)).scattered
      offset += 8
    }
    var tail: UInt64 = 0
    while offset < bytes.count {
      tail = tail &<< 8 | UInt64(base[offset])
      offset += 1
    }
    return (hash ^ tail).scattered
  }

  static func of(_ text: some StringProtocol) -> UInt64 {
    Array(text.utf8).withUnsafeBufferPointer { of($0) }
  }
}

extension UInt64 {
  /// The value mixed by one step of SplitMix64, which is one-to-one and so adds no collisions.
  var scattered: UInt64 {
    var mixed: UInt64 = self &+ 0x9E37_79B9_7F4A_7C15
    mixed = (mixed ^ (mixed &>> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed &>> 27)) &* 0x94D0_49BB_1331_11EB
    return mixed ^ (mixed &>> 31)
  }
}
