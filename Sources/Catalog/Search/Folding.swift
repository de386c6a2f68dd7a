/// Removes the differences that search ignores: case, accents, width and Unicode form.
enum Folding {
  static func fold(_ text: String) -> [UInt8] {
    var result: [UInt8] = []
    for scalar: Unicode.Scalar in text.unicodeScalars { append(scalar, to: &result) }
    return result
  }

  static func lowercased(_ byte: UInt8) -> UInt8 {
    byte &- UInt8(ascii: "A") < 26 ? byte | 0x20 : byte
  }

  static func append(_ scalar: Unicode.Scalar, to result: inout [UInt8]) {
    switch scalar.value {
    case ..<0x80:
      result.append(lowercased(UInt8(scalar.value)))
    case 0xFF01...0xFF5E:
      // Full-width ASCII.
      result.append(lowercased(UInt8(scalar.value - 0xFEE0)))
    case 0xAC00...0xD7A3:
      // A Hangul syllable, which decomposes by arithmetic.
      let index: UInt32 = scalar.value - 0xAC00
      let letters: [UInt32] = [0x1100 + index / 588, 0x1161 + index % 588 / 28, 0x11A7 + index % 28]
      for letter: UInt32 in letters where letter != 0x11A7 {
        result += (Unicode.Scalar(letter) ?? scalar).utf8
      }
    case 0xA9, 0xAE, 0x2122:
      // ©, ® and ™ end a word.
      result.append(ASCII.space)
    default:
      if scalar.properties.isWhitespace { return result.append(ASCII.space) }
      for lower: Unicode.Scalar in scalar.properties.lowercaseMapping.unicodeScalars where !isIgnored(lower) {
        result += (BaseLetters.bases[lower] ?? String(lower)).utf8
      }
    }
  }

  private static func isIgnored(_ scalar: Unicode.Scalar) -> Bool {
    let combining: Unicode.CanonicalCombiningClass = scalar.properties.canonicalCombiningClass
    return (combining != .notReordered && combining != .virama)
      || scalar.properties.isDefaultIgnorableCodePoint
  }
}

/// Folds whole files: ASCII eight bytes at a time, and any other letter only once.
struct BulkFolder {
  /// No character folds to more than this many times its length.
  static let growth: Int = 3

  /// The folded form of each character met so far, by code point.
  private var known: [[UInt8]?] = []

  /// Writes the folded text and returns its length.
  mutating func fold(_ text: Bytes, into output: UnsafeMutablePointer<UInt8>) -> Int {
    guard let base: UnsafePointer<UInt8> = text.baseAddress else { return 0 }
    var read: Int = 0
    var written: Int = 0
    while read < text.count {
      // The last word overlaps the one before it, which is harmless because ASCII keeps its length.
      let start: Int = min(read, text.count - 8)
      if start >= 0, base.word(at: start).isASCII {
        written -= read - start
        UnsafeMutableRawPointer(output + written).storeBytes(
          of: Self.lowercased(base.word(at: start)).littleEndian, as: UInt64.self)
        (read, written) = (start + 8, written + 8)
      } else if base[read] >= 0x80, let (scalar, length): (Unicode.Scalar, Int) = text.scalar(at: read) {
        for byte: UInt8 in folded(scalar) {
          output[written] = byte
          written += 1
        }
        read += length
      } else {
        output[written] = Folding.lowercased(base[read])
        (read, written) = (read + 1, written + 1)
      }
    }
    return written
  }

  private static func lowercased(_ word: UInt64) -> UInt64 {
    let fromA: UInt64 = word &+ .lowBits &* (0x80 - 0x41)
    let pastZ: UInt64 = word &+ .lowBits &* (0x80 - 0x5B)
    return word | (fromA & ~pastZ & .highBits) &>> 2
  }

  private mutating func folded(_ scalar: Unicode.Scalar) -> [UInt8] {
    let index: Int = Int(scalar.value)
    if index >= known.count { known += repeatElement(nil, count: index + 1 - known.count) }
    if let bytes: [UInt8] = known[index] { return bytes }
    var bytes: [UInt8] = []
    Folding.append(scalar, to: &bytes)
    known[index] = bytes
    return bytes
  }
}
