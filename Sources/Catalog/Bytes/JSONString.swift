/// The bytes between a JSON string's quotes, valid for as long as the text that they point into.
struct JSONString {
  private static let escapes: [UInt8: UInt8] = Dictionary(
    uniqueKeysWithValues: zip("nrtbf".utf8, [10, 13, 9, 8, 12]))

  let raw: UnsafeBufferPointer<UInt8>
  let hasEscapes: Bool

  /// The content as UTF-8, with a replacement character for each broken `\u` escape.
  var unescaped: [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(raw.count)
    var index: Int = 0
    while let backslash = raw[index...].firstIndex(of: ASCII.backslash), backslash + 1 < raw.count {
      result.append(contentsOf: raw.extracting(index..<backslash))
      index = backslash + 2
      guard raw[backslash + 1] == UInt8(ascii: "u") else {
        result.append(Self.escapes[raw[backslash + 1]] ?? raw[backslash + 1])
        continue
      }
      var value: UInt32? = codeUnit(at: backslash)
      if value != nil { index += 4 }
      if let high = value, high & 0xFC00 == 0xD800, let low = codeUnit(at: index), low & 0xFC00 == 0xDC00 {
        value = 0x10000 + (high & 0x3FF) << 10 + low & 0x3FF
        index += 6
      }
      result.append(contentsOf: (value.flatMap { Unicode.Scalar($0) } ?? "\u{FFFD}").utf8)
    }
    result.append(contentsOf: raw.extracting(index...))
    return result
  }

  /// The value of the `\uXXXX` at `offset`.
  private func codeUnit(at offset: Int) -> UInt32? {
    guard offset + 6 <= raw.count, raw[offset...].starts(with: "\\u".utf8) else { return nil }
    return UInt32(String(decoding: raw[offset + 2..<offset + 6], as: UTF8.self), radix: 16)
  }
}
