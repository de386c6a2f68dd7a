import Glibc

/// A borrowed run of bytes, valid for as long as the buffer that it points into.
typealias Bytes = UnsafeBufferPointer<UInt8>

/// Names for the bytes that the parsers look for.
enum ASCII {
  static let tab: UInt8 = 0x09
  static let newline: UInt8 = 0x0A
  static let carriageReturn: UInt8 = 0x0D
  static let escape: UInt8 = 0x1B
  static let space: UInt8 = 0x20
  static let quote: UInt8 = 0x22
  static let comma: UInt8 = 0x2C
  static let hyphen: UInt8 = 0x2D
  static let point: UInt8 = 0x2E
  static let zero: UInt8 = 0x30
  static let colon: UInt8 = 0x3A
  static let openBracket: UInt8 = 0x5B
  static let backslash: UInt8 = 0x5C
  static let closeBracket: UInt8 = 0x5D
  static let openBrace: UInt8 = 0x7B
  static let closeBrace: UInt8 = 0x7D
}

extension UInt8 {
  var isDigit: Bool { self &- ASCII.zero < 10 }
  var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
  /// Whether this is a letter, a digit, or part of a character outside ASCII.
  var isInWord: Bool { isLetter || isDigit || self >= 0x80 }
  var isLineEnd: Bool { self == ASCII.newline || self == ASCII.carriageReturn }
  /// Whether this is a space or a control character.
  var isBlank: Bool { self <= ASCII.space }
}

extension UnsafeBufferPointer<UInt8> {
  var string: String { String(decoding: self, as: UTF8.self) }

  /// These bytes without leading and trailing blanks and no-break spaces.
  ///
  /// A leading ESC is kept, because it starts an ANSI colour code.
  @inline(__always) var trimmed: Bytes {
    guard let base: UnsafePointer<UInt8> = baseAddress else { return self }
    var start: Int = 0
    var end: Int = count
    while start < end {
      if base[start].isBlank, base[start] != ASCII.escape {
        start += 1
      } else if base[start] == 0xC2, start + 1 < end, base[start + 1] == 0xA0 {
        start += 2
      } else if base[end - 1].isBlank {
        end -= 1
      } else if base[end - 1] == 0xA0, start + 1 < end, base[end - 2] == 0xC2 {
        end -= 2
      } else {
        break
      }
    }
    return Bytes(start: base + start, count: end - start)
  }

  func offset(of byte: UInt8, from start: Int = 0) -> Int? {
    guard let base: UnsafePointer<UInt8> = baseAddress, start < count,
      let found: UnsafeMutableRawPointer = memchr(base + start, Int32(byte), count - start)
    else { return nil }
    return UnsafeRawPointer(found) - UnsafeRawPointer(base)
  }

  /// The number of the line that `offset` is on, counted from 1, for LF, CRLF or CR line endings.
  func line(at offset: Int) -> Int {
    1
      + indices.prefix(offset).count { index in
        self[index] == ASCII.newline
          || self[index] == ASCII.carriageReturn && self[(index + 1)...].first != ASCII.newline
      }
  }

  /// The bytes of the character at `offset`, in text that is valid UTF-8.
  func character(at offset: Int) -> Bytes {
    extracting(offset..<Swift.min(offset + Swift.max((~self[offset]).leadingZeroBitCount, 1), count))
  }
}

extension UnsafePointer<UInt8> {
  /// The length of any byte order mark at `offset`, such as joining two exports leaves in a file's middle.
  func byteOrderMarkLength(at offset: Int) -> Int { word(at: offset) & 0xFF_FFFF == 0xBF_BBEF ? 3 : 0 }

  /// Loads the eight bytes at `offset` as a little-endian word.
  func word(at offset: Int) -> UInt64 {
    UInt64(littleEndian: UnsafeRawPointer(self).loadUnaligned(fromByteOffset: offset, as: UInt64.self))
  }
}

/// Helpers that test eight bytes at once.
extension UInt64 {
  /// The position of the first byte that has a bit set.
  var firstMarked: Int { trailingZeroBitCount &>> 3 }

  /// Sets the high bit of the first byte that equals `byte`.
  ///
  /// Later bytes may be marked falsely, so only the first mark is reliable.
  func marking(_ byte: UInt8) -> UInt64 {
    let lowBits: UInt64 = 0x0101_0101_0101_0101
    let difference: UInt64 = self ^ (lowBits &* UInt64(byte))
    return (difference &- lowBits) & ~difference & lowBits << 7
  }
}
