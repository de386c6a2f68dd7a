import CNcurses

extension [Cell] {
  /// Converts text to cells, one for each column that it takes.
  package init(_ text: String, _ style: Style = Style()) {
    self.init()
    append(text, style)
  }

  /// Converts text to cells and appends them, stopping once the array has `limit` cells.
  ///
  /// All text reaches the screen through here, so control characters never reach the terminal. A line break
  /// is kept as a cell, for wrapping to find.
  package mutating func append(_ text: String, _ style: Style = Style(), limit: Int = .max) {
    reserveCapacity(count + Swift.min(text.utf8.count, limit))
    var isJoined: Bool = false
    var lastStop: Int = 0
    for scalar in text.unicodeScalars {
      guard count < limit else { return }
      defer { isJoined = scalar == "\u{200D}" }
      switch scalar {
      case " "..."~", "\n": append(Cell(scalar, style))
      case "\t":
        let start: Int = self[lastStop...].lastIndex { $0.scalar == "\n" }.map { $0 + 1 } ?? lastStop
        self += repeatElement(Cell(" ", style), count: 8 - (count - start) % 8)
        lastStop = count
      case "\u{2028}", "\u{2029}": append(Cell(" ", style))
      case "\r", "\u{AD}": break
      // Terminals disagree about the width of joined, toned and restyled emoji, so only the base shows.
      case "\u{FE00}"..."\u{FE0F}", "\u{20E3}", "\u{1F3FB}"..."\u{1F3FF}": break
      case _ where isJoined && scalar.properties.isEmoji: break
      default: append(unusual: scalar, style)
      }
    }
  }

  private mutating func append(unusual scalar: Unicode.Scalar, _ style: Style) {
    _ = TextLocale.isUnicode
    switch scalar == "\0" ? -1 : wcwidth(wchar_t(scalar.value)) {
    case 0:
      // Drop format characters, which can reverse the following text, except the non-joiner that Persian
      // needs.
      guard scalar.properties.generalCategory != .format || scalar == "\u{200C}" else { return }
      if let base = lastIndex(where: { !$0.isContinuation }) { self[base].add(mark: scalar) }
    case 1: append(Cell(scalar, style))
    case 2: self += [Cell(scalar, style), .continuation(style)]
    default: append(Cell("\u{FFFD}", style))
    }
  }
}

extension ArraySlice<Cell> {
  /// Removes and returns the next run of text, which ends at two consecutive blanks.
  mutating func takeRunOfText() -> ArraySlice<Cell>? {
    self = drop { $0 == .blank }
    let end: Int = indices.dropLast().first { self[$0] == .blank && self[$0 + 1] == .blank } ?? endIndex
    defer { self = self[end...] }
    return isEmpty ? nil : self[..<end]
  }

  /// The leading cells that fit a width, without half of a wide character.
  package func fitting(_ width: Int) -> ArraySlice<Cell> {
    guard count > width else { return self }
    guard width > 0 else { return prefix(0) }
    return prefix(self[startIndex + width].isContinuation ? width - 1 : width)
  }

  /// The cells, ending in an ellipsis if they do not fit a width or if `isCut` says more follow.
  package func truncated(to width: Int, isCut: Bool = false) -> ArraySlice<Cell> {
    guard count > width || isCut else { return self }
    guard width > 0 else { return [] }
    let kept: ArraySlice<Cell> = fitting(width - 1)
    return kept + [Cell("…", (kept.last ?? first)?.style ?? Style())]
  }

  /// The cells up to the first line break, ending in an ellipsis if any are left out.
  package func firstLine(width: Int) -> ArraySlice<Cell> {
    let line: ArraySlice<Cell> = prefix(Swift.max(width, 0) + 1).prefix { $0.scalar != "\n" }
    return line.truncated(to: width, isCut: line.count < count)
  }

  /// Breaks the cells into lines by word.
  ///
  /// If they need more than `limit`, the last has an ellipsis.
  package func wrapped(to width: Int, limit: Int = .max) -> [ArraySlice<Cell>] {
    guard width > 0 else { return [[]] }
    if count <= width, !contains(where: { $0.scalar == "\n" }) { return [self] }
    var lines: [ArraySlice<Cell>] = []
    var rest: ArraySlice<Cell> = self
    repeat {
      guard lines.count + 1 < limit else { return lines + [rest.firstLine(width: width)] }
      let paragraph: ArraySlice<Cell> = rest.prefix(width + 1).prefix { $0.scalar != "\n" }
      var line: ArraySlice<Cell> = paragraph
      var separator: Int = 1
      if paragraph.count > width {
        let space: Int? = paragraph.dropFirst().lastIndex { $0.scalar == " " }
        line = space.map { paragraph[..<$0] } ?? paragraph.fitting(Swift.max(width, 2))
        separator = space == nil ? 0 : 1
      }
      lines.append(line)
      rest = rest.dropFirst(line.count + separator)
    } while !rest.isEmpty
    return lines
  }
}
