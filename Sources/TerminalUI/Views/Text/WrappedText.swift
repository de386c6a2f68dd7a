import Terminal

/// Breaks an editor's text into lines, reading only the part around the lines that are asked for.
struct WrappedText {
  /// One line on screen, with the space or the line break that ends it.
  typealias Line = Range<String.Index>

  /// A longer paragraph is wrapped in blocks that start at multiples of this many bytes.
  ///
  /// Otherwise each key would have to wrap all of the paragraph before the cursor.
  private static let blockSize: Int = 2048
  private static let lineFeed: UInt8 = 0x0A

  let text: String
  let width: Int
  /// The lines of the block that was wrapped last.
  private var block: [Line] = []

  init(_ text: String, width: Int) {
    self.text = text
    self.width = width
  }

  /// The line that a cursor is on.
  mutating func line(at cursor: String.Index) -> Line {
    if cursor == text.endIndex, text.isEmpty || text.utf8.last == Self.lineFeed { return cursor..<cursor }
    let index: String.Index = cursor == text.endIndex ? text.index(before: cursor) : cursor
    if let known = block.first(where: { $0.contains(index) }) { return known }
    block = wrapBlock(from: blockStart(before: index))
    // A block's end is rounded down to a whole character, so the index may be just past it.
    while let last = block.last, last.upperBound <= index { block = wrapBlock(from: last.upperBound) }
    return block.first { $0.contains(index) } ?? cursor..<cursor
  }

  /// Returns up to `count` lines after `start`, or before it if `count` is negative, nearest first.
  mutating func lines(beyond start: Line, count: Int) -> [Line] {
    var lines: [Line] = []
    while lines.count < abs(count) {
      let last: Line = lines.last ?? start
      if count < 0, last.lowerBound == text.startIndex { break }
      let next: Line = line(at: count < 0 ? text.index(before: last.lowerBound) : last.upperBound)
      if next == last { break }
      lines.append(next)
    }
    return lines
  }

  func column(of cursor: String.Index, in line: Line) -> Int {
    text[line.lowerBound..<cursor].reduce(0) { $0 + $1.columns(at: $0) }
  }

  /// The text index at a column of `line`, or the line's end if the line is shorter.
  func cursor(atColumn wanted: Int, in line: Line) -> String.Index {
    var column: Int = 0
    for index in text[line].indices {
      column += text[index].columns(at: column)
      if column > wanted || text[index].endsLine { return index }
    }
    // Stop one character short, because the end of a wrapped line is the start of the next line.
    return line.upperBound == text.endIndex ? line.upperBound : text.index(before: line.upperBound)
  }

  private func blockStart(before index: String.Index) -> String.Index {
    let multiple: Int = text.byteOffset(of: index) / Self.blockSize * Self.blockSize
    let earliest: String.Index = text.index(atByte: multiple - Self.blockSize)
    return text.utf8[earliest..<index].lastIndex(of: Self.lineFeed).map(text.utf8.index(after:))
      ?? text.index(atByte: multiple)
  }

  /// Wraps by word, and keeps the last column for the cursor and for a space that ends a line.
  private func wrapBlock(from start: String.Index) -> [Line] {
    let blocks: Int = (text.byteOffset(of: start) + Self.blockSize - 1) / Self.blockSize
    let end: String.Index = max(text.index(atByte: (blocks + 1) * Self.blockSize), text.index(after: start))
    var lines: [Line] = []
    var lineStart: String.Index = start
    var wordStart: String.Index = start
    var index: String.Index = start
    var column: Int = 0
    while index < end {
      let character: Character = text[index]
      let next: String.Index = text.index(after: index)
      if character.endsLine { return lines + [lineStart..<next] }
      column += character.columns(at: column)
      if character == " " { wordStart = next }
      guard column >= width, index > lineStart else {
        index = next
        continue
      }
      if wordStart > lineStart { index = wordStart }
      lines.append(lineStart..<index)
      lineStart = index
      column = 0
    }
    return lineStart < end ? lines + [lineStart..<end] : lines
  }
}

extension Character {
  var endsLine: Bool { utf8.last == 0x0A }

  /// The columns that the character takes, which for a tab depends on where it starts.
  func columns(at column: Int) -> Int {
    if utf8.count == 1, let byte = utf8.first, byte >= 0x20 { return 1 }
    return self == "\t" ? 8 - column % 8 : [Cell](String(self)).count
  }
}

extension String {
  func byteOffset(of index: Index) -> Int { utf8.distance(from: startIndex, to: index) }

  /// The start of the character that contains the byte at `offset`, clamped to the text.
  func index(atByte offset: Int) -> Index {
    guard offset > 0 else { return startIndex }
    guard offset < utf8.count else { return endIndex }
    return index(before: index(after: utf8.index(startIndex, offsetBy: offset)))
  }
}
