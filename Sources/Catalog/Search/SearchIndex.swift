/// The folded text of everything searchable, in one buffer.
///
/// An entry is its title and then its details, each ended by a newline. Search is limited by memory
/// bandwidth, so per-entry data is kept in separate arrays, and each pass reads only those it needs.
struct SearchIndex: Sendable {
  /// The ASCII letters of an entry that start a word, and those that are a whole word of its title.
  struct Initials {
    var anywhere: UInt32
    var inTitle: UInt32
    var aloneInTitle: UInt32
  }

  /// Follows each SKU and barcode, so that a search can tell when it has matched a whole one.
  static let codeEnd: UInt8 = 0x7F
  /// Follows the copy of a code that has no hyphens.
  static let joinedCodeEnd: UInt8 = 0x1F

  let text: ByteBuffer
  /// The offset of each entry, and then the end of the last.
  private(set) var starts: [Int] = [1]
  private(set) var titleLengths: [UInt32] = []
  private(set) var letters: [UInt64] = []
  private(set) var initials: [Initials] = []

  var count: Int { letters.count }

  struct Builder {
    private(set) var index: SearchIndex
    private var folder: BulkFolder = BulkFolder()

    init(bytes: Int = 0, entries: Int = 0) {
      index = SearchIndex(text: ByteBuffer(capacity: bytes + 4096))
      index.starts.reserveCapacity(entries)
      index.titleLengths.reserveCapacity(entries)
      index.letters.reserveCapacity(entries)
      index.initials.reserveCapacity(entries)
      // Start with a newline, so that the matcher can always read the byte before a match.
      addLine(Bytes(start: nil, count: 0))
    }

    mutating func beginEntry(title: Cell?) {
      let length: Int = add(title ?? Cell(raw: Bytes(start: nil, count: 0)))
      index.titleLengths.append(UInt32(length))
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

    mutating func endEntry() {
      let start: Int = index.starts[index.count]
      let titleEnd: Int = start + Int(index.titleLengths[index.count])
      let end: Int = index.text.count
      let title = Letters(in: index.text.base + start, count: titleEnd - start)
      let details = Letters(in: index.text.base + titleEnd, count: end - titleEnd)
      index.starts.append(end)
      index.letters.append(title.anywhere | details.anywhere)
      index.initials.append(
        Initials(
          anywhere: title.startingWords | details.startingWords, inTitle: title.startingWords,
          aloneInTitle: title.alone))
    }
  }
}
