/// The characters that a terminal shows, without their styles.
struct Screen: CustomStringConvertible {
  typealias Row = [Unicode.Scalar]

  static let width: Int = 100
  static let height: Int = 30
  static let blankRow: Row = Row(repeating: " ", count: width)
  /// Fills the second cell of a wide character.
  static let continuation: Unicode.Scalar = "\0"

  var rows: [Row] = [Row](repeating: blankRow, count: height)

  var description: String { rows.indices.map(line).joined(separator: "\n") }

  func line(_ index: Int) -> String {
    String(String.UnicodeScalarView(rows[index].filter { $0 != Self.continuation }))
  }

  /// Whether a line has this text.
  ///
  /// Commas are left out of both, so that `1,000` and `1000` are the same count.
  func shows(_ text: String, on index: Int) -> Bool {
    let wanted: Row = Self.comparable(text.unicodeScalars)
    let row: Row = Self.comparable(rows[index])
    return row.indices.contains { row[$0...].starts(with: wanted) }
  }

  private static func comparable(_ text: some Sequence<Unicode.Scalar>) -> Row {
    text.filter { $0 != "," && $0.cells > 0 }
  }
}

extension Unicode.Scalar {
  var cells: Int { Int(Swift.max(wcwidth(wchar_t(value)), 0)) }
}
