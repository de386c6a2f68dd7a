/// The folded text of everything searchable, in one buffer.
///
/// An entry is its title and then its details, each ended by a newline.
struct SearchIndex: Sendable {
  /// Follows each SKU and barcode, so that a search can tell when it has matched a whole one.
  static let codeEnd: UInt8 = 0x7F
  /// Follows the copy of a code that has no hyphens.
  static let joinedCodeEnd: UInt8 = 0x1F

  let text: ByteBuffer
  /// Where each entry is in `text`.
  private(set) var entries: [(start: Int, titleEnd: Int)] = []

  var count: Int { entries.count }

  /// The offset past an entry's last newline.
  func end(of entry: Int) -> Int { entry + 1 < count ? entries[entry + 1].start : text.count }

  func title(of entry: Int) -> Bytes { text.bytes.extracting(entries[entry].start..<entries[entry].titleEnd) }

  struct Builder {
    private(set) var index: SearchIndex
    private var folder: BulkFolder = BulkFolder()

    init(bytes: Int = 0, entries: Int = 0) {
      index = SearchIndex(text: ByteBuffer(capacity: bytes + 4096))
      index.entries.reserveCapacity(entries)
      // Start with a newline, so that the matcher can always read the byte before a match.
      addLine(Bytes(start: nil, count: 0))
    }

    mutating func beginEntry(title: Cell?) {
      let start: Int = index.text.count
      let length: Int = add(title ?? Cell(raw: Bytes(start: nil, count: 0)))
      index.entries.append((start, start + length))
    }

    /// Adds a cell's text, and returns its folded length.
    ///
    /// Words with a hyphen are added again without it, so that `goretex` finds `Gore-Tex`.
    @discardableResult
    mutating func add(_ cell: Cell?, isCode: Bool = false) -> Int {
      guard let cell else { return 0 }
      let start: Int = index.text.count
      if cell.raw.offset(of: UInt8(ascii: "&")) == nil {
        cell.withText { addLine($0, isCode: isCode) }
      } else {
        Array(HTMLEntities.decode(cell.string).utf8).withUnsafeBufferPointer { addLine($0, isCode: isCode) }
      }
      let length: Int = index.text.count - start - 1
      if index.text.bytes.offset(of: ASCII.hyphen, from: start) != nil {
        addWithoutHyphens(start..<start + length + 1)
      }
      return length
    }

    private mutating func addLine(_ text: Bytes, isCode: Bool = false) {
      index.text.append(upTo: text.count * BulkFolder.growth + 2) { output in
        var length: Int = folder.fold(text, into: output)
        if isCode {
          output[length] = SearchIndex.codeEnd
          length += 1
        }
        output[length] = ASCII.newline
        return length + 1
      }
    }

    private func addWithoutHyphens(_ line: Range<Int>) {
      index.text.append(upTo: line.count) { output in
        var kept: Int = 0
        var written: Int = 0
        var hasHyphen: Bool = false
        for byte in index.text.bytes.extracting(line) {
          guard byte != ASCII.hyphen else {
            hasHyphen = true
            continue
          }
          output[written] = byte.isBlank ? ASCII.newline : byte
          if byte == SearchIndex.codeEnd { output[written] = SearchIndex.joinedCodeEnd }
          written += 1
          guard byte.isBlank else { continue }
          if exchange(&hasHyphen, with: false) { kept = written } else { written = kept }
        }
        return kept
      }
    }
  }
}
