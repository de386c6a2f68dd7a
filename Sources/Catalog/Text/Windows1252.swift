/// The encoding of Western spreadsheets, read without iconv, which rejects its five unassigned bytes.
enum Windows1252 {
  /// Bytes 0x80 to 0x9F; every other byte is its own code point.
  private static let specials: [Unicode.Scalar] = Array("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".unicodeScalars)

  static func scalar(_ byte: UInt8) -> Unicode.Scalar {
    byte & 0xE0 == 0x80 ? specials[Int(byte) - 0x80] : Unicode.Scalar(byte)
  }

  static func utf8(from bytes: Bytes, keepingUTF8: Bool) -> ByteBuffer {
    let result: ByteBuffer = ByteBuffer(capacity: bytes.count + 2 * bytes.count { $0 >= 0x80 })
    var copied: Int = 0
    var offset: Int = 0
    while offset < bytes.count {
      if bytes[offset] < 0x80 {
        offset += 1
      } else if keepingUTF8, let length: Int = bytes.scalar(at: offset)?.length {
        offset += length
      } else {
        result.append(bytes.extracting(copied..<offset))
        var letter: String = String(scalar(bytes[offset]))
        letter.withUTF8(result.append)
        offset += 1
        copied = offset
      }
    }
    result.append(bytes.extracting(copied...))
    return result
  }
}
