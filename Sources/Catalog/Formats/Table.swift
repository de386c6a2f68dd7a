/// A file seen as rows of cells, each of which can be parsed again from its offset.
protocol Table: Sendable {
  var text: PaddedText { get }
  var headers: [String] { get }
  /// The offset at which reading begins.
  var start: Int { get }

  /// Replaces `cells` with those of the next row and moves `cursor` past it.
  func read(at cursor: inout Int, into cells: inout [Cell]) throws(Fault) -> RowOutcome

  /// Returns the offsets of the variant rows that are nested inside a row.
  func nestedRows(in cells: [Cell]) -> [Int]
}

extension Table {
  /// Returns the cells of the first `count` rows, leaving out any that are skipped or invalid.
  func firstRows(_ count: Int) -> [[Cell]] {
    var cursor: Int = start
    var cells: [Cell] = []
    return (0..<count).compactMap { _ in
      guard cursor < text.count, case .row = try? read(at: &cursor, into: &cells) else { return nil }
      return cells
    }
  }
}

/// What a table holds at a cursor.
enum RowOutcome {
  case row(offset: Int)
  case skipped(offset: Int, reason: SkipReason)
  case end
}

/// Why a row is not a product.
enum SkipReason: String {
  case nameless = "has neither a title nor an id"
  case repeatedHeader = "repeats the header"
  case footer = "is a total or other footer"
  case notAnObject = "is not a JSON object"
  case badJSON = "is not valid JSON"
}
