import Terminal

extension Pilot {
  /// The screen's lines, without their trailing spaces.
  public var lines: [String] {
    (0..<terminal.frame.size.height).map { y in
      let row: ArraySlice<Cell> = terminal.frame.row(y)
      var end: Int = row.endIndex
      while end > row.startIndex, row[end - 1].scalar == " " { end -= 1 }
      return String(cells: row[..<end])
    }
  }

  /// The whole screen as one text.
  public var screen: String { lines.joined(separator: "\n") }

  /// Where the text cursor is, if it shows.
  public var cursor: (column: Int, row: Int)? { terminal.frame.cursor.map { ($0.x, $0.y) } }

  package func style(column: Int, row: Int) -> Style {
    terminal.frame.row(row).dropFirst(column).first?.style ?? Style()
  }

  /// What the app last copied.
  public var clipboard: String? { terminal.clipboard }

  /// Clicks the first place that shows some text, or throws if none does.
  public func click(_ text: String) async throws {
    let wanted: [Unicode.Scalar] = [Cell](text).map(\.scalar)
    for y in 0..<terminal.frame.size.height {
      if let found = terminal.frame.row(y).map(\.scalar).firstRange(of: wanted) {
        return await click(column: found.lowerBound, row: y)
      }
    }
    throw TextNotFound(description: "\"\(text)\" is not on the screen:\n\(screen)")
  }
}

private struct TextNotFound: Error, CustomStringConvertible {
  let description: String
}
