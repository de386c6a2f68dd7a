import Terminal

final class TextNode: Node {
  private let cells: [Cell]
  private let lineLimit: Int
  private(set) var lines: [ArraySlice<Cell>] = []
  /// The line of the canvas that it was last drawn from.
  private(set) var top: Int = 0
  /// The widths for which `lines` is valid: from its longest line up to the width that was offered.
  private var validWidths: ClosedRange<Int>?

  init(_ cells: [Cell], lineLimit: Int?) {
    self.cells = cells
    self.lineLimit = lineLimit ?? .max
  }

  override var plainText: String { String(cells: cells) }

  override func size(fitting offer: Size) -> Size {
    wrap(to: offer.width)
    return Size(width: validWidths?.lowerBound ?? 0, height: lines.count)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    wrap(to: rect.width)
    top = rect.y
    let visible: Rect = rect.intersection(canvas.clip)
    for y in visible.y..<visible.maxY where y - rect.y < lines.count {
      canvas.write(lines[y - rect.y].fitting(rect.width), x: rect.x, y: y)
    }
  }

  private func wrap(to width: Int) {
    guard validWidths?.contains(width) != true else { return }
    lines = cells[...].wrapped(to: width, limit: lineLimit)
    var longest: Int = 0
    for line in lines { longest = max(longest, line.count) }
    validWidths = min(longest, width)...width
  }
}

/// Finds the lines of a long text once, and not for every frame.
final class LongText: ViewNode {
  private var spans: [Span] = []
  /// The spans, cut at each line feed.
  private var pieces: [(text: Substring.UTF8View, style: Style)] = []
  /// The index of each line's first piece.
  private var starts: [Int] = [0]

  var lineCount: Int { starts.count }

  func follow(_ new: [Span]) {
    guard !exchange(&spans, with: new).elementsEqual(new, by: ==) else { return }
    (pieces, starts) = ([], [0])
    for span in new {
      for (index, piece) in span.text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false)
        .enumerated()
      {
        if index > 0 { starts.append(pieces.count) }
        pieces.append((piece.last == 0x0D ? piece.dropLast() : piece, span.style))
      }
    }
  }

  func line(_ offset: Int) -> [Span] {
    guard offset < starts.count else { return [] }
    let end: Int = offset + 1 < starts.count ? starts[offset + 1] : pieces.count
    return pieces[starts[offset]..<end].map { (String(Substring($0.text)), $0.style) }
  }
}
