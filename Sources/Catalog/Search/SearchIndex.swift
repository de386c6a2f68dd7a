/// The folded text of everything searchable, in one buffer.
///
/// An entry is its title and then its details, each ended by a newline.
struct SearchIndex: Sendable {
  /// Follows each SKU and barcode, so that a search can tell when it has matched a whole one.
  static let codeEnd: UInt8 = 0x7F
  /// Follows the copy of a code that has no hyphens.
  static let joinedCodeEnd: UInt8 = 0x1F

  let text: PaddedText
  /// Where each entry is in `text`.
  let entries: [(start: Int, titleEnd: Int)]

  var count: Int { entries.count }

  /// The offset past an entry's last newline.
  func end(of entry: Int) -> Int { entry + 1 < count ? entries[entry + 1].start : text.count }

  func title(of entry: Int) -> Bytes { text.bytes.extracting(entries[entry].start..<entries[entry].titleEnd) }

  struct Builder {
    /// It starts with a newline, so that the matcher can always read the byte before a match.
    private var text: [UInt8] = [ASCII.newline]
    private var entries: [(start: Int, titleEnd: Int)] = []
    private var folder: BulkFolder = BulkFolder()

    init(bytes: Int = 0, entries count: Int = 0) {
      text.reserveCapacity(bytes)
      entries.reserveCapacity(count)
    }

    var index: SearchIndex {
      SearchIndex(text: text.withUnsafeBufferPointer(PaddedText.init), entries: entries)
    }

    mutating func beginEntry(title: Cell?) {
      let start: Int = text.count
      let length: Int = add(title ?? Cell(raw: Bytes(start: nil, count: 0)))
      entries.append((start, start + length))
    }

    /// Adds a cell's text, and returns its folded length.
    ///
    /// Words with a hyphen are added again without it, so that `goretex` finds `Gore-Tex`.
    @discardableResult
    mutating func add(_ cell: Cell?, isCode: Bool = false) -> Int {
      guard let cell else { return 0 }
      let start: Int = text.count
      if cell.raw.offset(of: UInt8(ascii: "&")) == nil {
        cell.withText { addLine($0, isCode: isCode) }
      } else {
        Array(HTMLEntities.decode(cell.string).utf8).withUnsafeBufferPointer { addLine($0, isCode: isCode) }
      }
      let length: Int = text.count - start - 1
      if text[start...].contains(ASCII.hyphen) { addWithoutHyphens(Array(text[start...])) }
      return length
    }

    private mutating func addLine(_ line: Bytes, isCode: Bool) {
      folder.append(line, foldedTo: &text)
      if isCode { text.append(SearchIndex.codeEnd) }
      text.append(ASCII.newline)
    }

    private mutating func addWithoutHyphens(_ line: [UInt8]) {
      for word in line.split(whereSeparator: \.isBlank) where word.contains(ASCII.hyphen) {
        for byte in word where byte != ASCII.hyphen {
          text.append(byte == SearchIndex.codeEnd ? SearchIndex.joinedCodeEnd : byte)
        }
        text.append(ASCII.newline)
      }
    }
  }
}
