/// A file's content as valid UTF-8, whatever encoding it was saved in.
struct DecodedText {
  private static let exportRemedy: String = "export the products as CSV or JSON"
  private static let signatures: [(start: [UInt8], kind: String, remedy: String)] = [
    ([0x50, 0x4B, 0x03, 0x04], "a spreadsheet or a zip archive", "save it as CSV, or unpack it"),
    ([0xD0, 0xCF, 0x11, 0xE0], "an Excel spreadsheet", "save it as CSV"),
    ([0x1F, 0x8B], "compressed with gzip", "unpack it first"),
    (Array("%PDF-".utf8), "a PDF document", exportRemedy),
  ]
  private static let byteOrderMarks: [(start: [UInt8], encoding: String)] = [
    ([0xFF, 0xFE, 0, 0], "UTF-32LE"), ([0, 0, 0xFE, 0xFF], "UTF-32BE"),
    ([0xFF, 0xFE], "UTF-16LE"), ([0xFE, 0xFF], "UTF-16BE"),
  ]
  private static let probeBytes: Int = 4096

  private(set) var buffer: ByteBuffer
  /// The offset of the content, past any byte order mark.
  private(set) var start: Int = 0
  private(set) var warning: String?

  init(_ file: ByteBuffer, encoding: String?) throws(Fault) {
    defer { withExtendedLifetime(file) {} }
    for (start, kind, remedy): ([UInt8], String, String) in Self.signatures
    where file.bytes.starts(with: start) {
      throw .foreign(kind: kind, remedy: remedy)
    }
    buffer = file
    if let encoding: String = encoding ?? Self.wideEncoding(of: file.bytes) {
      buffer = ByteBuffer(capacity: file.count * 2)
      guard try Self.transcoder(from: encoding).append(file.bytes, to: buffer).isEmpty else {
        throw .badEncoding(name: encoding, line: buffer.line(at: buffer.count))
      }
    }
    let probe: Slice<Bytes> = buffer.bytes.prefix(Self.probeBytes)
    // Old programs end a file with NULs or Ctrl-Z.
    let end: Int = buffer.bytes.lastIndex { $0 != 0 && $0 != 0x1A }.map { $0 + 1 } ?? probe.count
    guard !Self.isBinary(Bytes(rebasing: probe.prefix(end))) else {
      throw .foreign(kind: "a binary file, not text", remedy: Self.exportRemedy)
    }
    buffer.truncate(to: end)
    try repairIfNotUTF8()
    while buffer.bytes[start...].starts(with: [0xEF, 0xBB, 0xBF]) { start += 3 }
    guard buffer.bytes[start...].contains(where: { !$0.isBlank }) else { throw .empty }
  }

  /// Detects UTF-16 or UTF-32 from a byte order mark, or UTF-16 from zeros in alternate bytes at the start.
  private static func wideEncoding(of bytes: Bytes) -> String? {
    if let marked: String = byteOrderMarks.first(where: { bytes.starts(with: $0.start) })?.encoding {
      return marked
    }
    let pairs: Int = min(bytes.count / 2, 64)
    let even: Int = (0..<pairs).count { bytes[$0 * 2] == 0 }
    let odd: Int = (0..<pairs).count { bytes[$0 * 2 + 1] == 0 }
    guard max(even, odd) * 4 > pairs, min(even, odd) * 8 < max(even, odd) else { return nil }
    return odd > even ? "UTF-16LE" : "UTF-16BE"
  }

  /// Whether over 4% of the bytes are control characters, not counting ESC or a single stray one.
  private static func isBinary(_ probe: Bytes) -> Bool {
    let controls: Int = probe.count {
      $0 < ASCII.tab || ($0 > ASCII.carriageReturn && $0 < ASCII.space && $0 != ASCII.escape)
    }
    return controls > 1 && controls * 25 > probe.count
  }

  private static func transcoder(from encoding: String) throws(Fault) -> Transcoder {
    if let transcoder = Transcoder(from: encoding) { return transcoder }
    throw .foreign(kind: "\(encoding), which iconv lacks here", remedy: "save it as UTF-8")
  }

  private mutating func repairIfNotUTF8() throws(Fault) {
    let bytes: Bytes = buffer.bytes
    let faults = sequence(state: 0) { (offset: inout Int) in
      Self.firstInvalid(in: bytes, from: offset).map { fault in
        offset = fault.upperBound
        return fault
      }
    }
    guard let first = Self.firstInvalid(in: bytes, from: 0) else { return }
    warning =
      "Text that is not UTF-8, first on line \(buffer.line(at: first.lowerBound)), was read as Windows-1252; "
      + "if letters look wrong, name the encoding with --encoding."
    let isLead: (UInt8) -> Bool = { $0 >= 0xC0 }
    let invalid: (bytes: Int, leads: Int) = faults.reduce((0, 0)) {
      ($0.0 + $1.count, $0.1 + bytes[$1].count(where: isLead))
    }
    // Windows-1252 is rarely valid UTF-8 by chance, so many valid sequences mean that the file mixes both.
    let isMixed: Bool = (bytes.count(where: isLead) - invalid.leads) * 10 >= invalid.bytes || bytes[0] == 0xEF
    let western: Transcoder = try Self.transcoder(from: "Windows-1252")
    let repaired = ByteBuffer(capacity: bytes.count * 2)
    var copied: Int = 0
    for fault in isMixed ? AnySequence(faults) : AnySequence([bytes.indices]) {
      repaired.append(bytes.extracting(copied..<fault.lowerBound))
      western.appendReplacing(bytes.extracting(fault), to: repaired)
      copied = fault.upperBound
    }
    repaired.append(bytes.extracting(copied...))
    buffer = repaired
  }

  /// Finds the first invalid UTF-8 sequence at or after `offset`.
  ///
  /// It validates 512 bytes at a time, because `UTF8Span` is many times faster on a chunk that is all ASCII.
  private static func firstInvalid(in bytes: Bytes, from offset: Int) -> Range<Int>? {
    var start: Int = offset
    while start < bytes.count {
      let seam: Slice<Bytes> = bytes[min(start + 512, bytes.count)...].prefix(4)
      let end: Int = seam.firstIndex { !UTF8.isContinuation($0) } ?? seam.endIndex
      let piece: Bytes = bytes.extracting(start..<end)
      do { _ = try UTF8Span(validating: piece.span) } catch {
        return start + error.byteOffsets.lowerBound..<start + error.byteOffsets.upperBound
      }
      start = end
    }
    return nil
  }
}
