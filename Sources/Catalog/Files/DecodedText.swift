/// A file's content as valid UTF-8, which it must be saved in unless its encoding is named.
struct DecodedText {
  private static let exportRemedy: String = "export the products as CSV or JSON"
  private static let signatures: [(start: [UInt8], kind: String, remedy: String)] = [
    ([0x50, 0x4B, 0x03, 0x04], "a spreadsheet or a zip archive", "save it as CSV, or unpack it"),
    ([0xD0, 0xCF, 0x11, 0xE0], "an Excel spreadsheet", "save it as CSV"),
    ([0x1F, 0x8B], "compressed with gzip", "unpack it first"),
    (Array("%PDF-".utf8), "a PDF document", exportRemedy),
  ]
  private static let probeBytes: Int = 4096

  let buffer: PaddedText
  /// The offset of the content, past any byte order mark.
  private(set) var start: Int = 0

  init(_ file: [UInt8], encoding: String?, remembered: String?) throws(Fault) {
    self = try file.withUnsafeBufferPointer { (bytes) throws(Fault) in
      try DecodedText(bytes, encoding: encoding, remembered: remembered)
    }
  }

  /// - Parameter remembered: The encoding to use if none is named and the file is not UTF-8.
  init(_ file: Bytes, encoding: String? = nil, remembered: String? = nil) throws(Fault) {
    for (start, kind, remedy): ([UInt8], String, String) in Self.signatures where file.starts(with: start) {
      throw .foreign(kind: kind, remedy: remedy)
    }
    let needed: String? =
      encoding
      ?? remembered.flatMap {
        Self.faultyLine(in: file) == nil ? nil : $0
      }
    if let encoding = needed,
      let (text, isWhole) = convertToUTF8(file, from: encoding)
    {
      buffer = text.withUnsafeBufferPointer { PaddedText(Self.withoutEndMarks($0)) }
      if let line = isWhole ? Self.faultyLine(in: buffer.bytes) : buffer.line(at: buffer.count) {
        throw .badEncoding(name: encoding, line: line)
      }
    } else {
      if let line = Self.faultyLine(in: file) { throw .badEncoding(name: "UTF-8", line: line) }
      buffer = PaddedText(Self.withoutEndMarks(file))
    }
    while buffer.bytes[start...].starts(with: [0xEF, 0xBB, 0xBF]) { start += 3 }
    guard buffer.bytes[start...].contains(where: { !$0.isBlank }) else { throw .empty }
  }

  /// Old programs end a file with NULs or Ctrl-Z.
  private static func withoutEndMarks(_ text: Bytes) -> Bytes {
    text.extracting(..<(text.lastIndex { $0 != 0 && $0 != 0x1A }.map { $0 + 1 } ?? text.count))
  }

  /// The first line that is not UTF-8 text.
  ///
  /// Control characters are valid UTF-8, so a start that has over 4% of them counts too, as that of UTF-16 does.
  private static func faultyLine(in text: Bytes) -> Int? {
    let probe: Slice<Bytes> = withoutEndMarks(text).prefix(probeBytes)
    let controls: Int = probe.count {
      $0 < ASCII.tab || ($0 > ASCII.carriageReturn && $0 < ASCII.space && $0 != ASCII.escape)
    }
    if controls > 1, controls * 25 > probe.count { return 1 }
    do { _ = try UTF8Span(validating: text.span) } catch {
      return text.line(at: error.byteOffsets.lowerBound)
    }
    return nil
  }
}
