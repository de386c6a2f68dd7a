/// FNV-1a, which unlike `Hasher` gives the same number in every run.
///
/// File names and saved ids are derived from it, so the algorithm must never change.
public struct StableHash: Hashable, Sendable, CustomStringConvertible {
  package private(set) var value: UInt64 = 0xCBF2_9CE4_8422_2325

  /// Hashes a text.
  public init(_ text: String = "") {
    combine(text)
  }

  /// The hash in hexadecimal.
  public var description: String { String(value, radix: 16) }

  package mutating func combine(_ text: String) {
    for byte in text.utf8 { combine(Int(byte)) }
  }

  package mutating func combine(_ number: Int) {
    value = (value ^ UInt64(truncatingIfNeeded: number)) &* 0x100_0000_01B3
  }
}
