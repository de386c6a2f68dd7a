/// The folded text of everything searchable, in one buffer.
///
/// An entry is its title and then its details, each ended by a newline.
struct SearchIndex: Sendable {
  /// The `Letters` of an entry that decide its rank.
  struct Summary {
    var anywhere: UInt64
    var startingWords: UInt64
    var startingTitleWords: UInt64
    var aloneInTitle: UInt64
  }

  let text: ByteBuffer
  /// The offset of each entry, and then the end of the last.
  private(set) var starts: [Int] = [1]
  private(set) var titleLengths: [UInt32] = []
  private(set) var summaries: [Summary] = []

  struct Builder {
    private(set) var index: SearchIndex
    private var folder: BulkFolder = BulkFolder()

    init(capacity: Int = 0) {
      index = SearchIndex(text: ByteBuffer(capacity: capacity + 4096))
      // Every match has a byte before it to look at.
      addDetail(Bytes(start: nil, count: 0))
    }

    mutating func beginEntry(title: Bytes) {
      let start: Int = index.text.count
      addDetail(title)
      index.titleLengths.append(UInt32(index.text.count - start - 1))
    }

    mutating func addDetail(_ detail: Bytes) {
      index.text.append(upTo: detail.count * BulkFolder.growth + 1) { output in
        let length: Int = folder.fold(detail, into: output)
        output[length] = ASCII.newline
        return length + 1
      }
    }

    mutating func endEntry() {
      let entry: Int = index.summaries.count
      let start: Int = index.starts[entry]
      let titleEnd: Int = start + Int(index.titleLengths[entry])
      let end: Int = index.text.count
      let title: Letters = Letters(in: index.text.base + start, count: titleEnd - start)
      let details: Letters = Letters(in: index.text.base + titleEnd, count: end - titleEnd)
      index.starts.append(end)
      index.summaries.append(
        Summary(
          anywhere: title.anywhere | details.anywhere,
          startingWords: title.startingWords | details.startingWords,
          startingTitleWords: title.startingWords, aloneInTitle: title.alone))
    }
  }
}
