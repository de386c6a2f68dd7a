import CResources

/// The system that wrote a file, and what its columns mean there, from `Resources/systems.tsv`.
struct ShopSystem {
  /// How a system writes its cells.
  enum Trait: String {
    /// A category is written as `Parent/Child;Other`.
    case slashPaths
    /// Categories are written as `One;Other`, and a slash or a comma is part of a name.
    case semicolonLists
    /// A SKU cell may hold several comma-separated SKUs.
    case skuLists
    /// A cell that looks like a formula has an apostrophe before it, and a line end is written as `\n`.
    case escapes
    /// The columns after the last known one each hold the stock of one outlet.
    case outletsLast
  }

  static let lines: [Vocabulary.Line] = Vocabulary.lines(of: embedded_systems())

  /// Nil for a file that no known system wrote, such as a list that is kept by hand.
  let name: String?
  private let lines: [Vocabulary.Line]

  /// Recognises the system from a file's simplified headers and its first rows.
  init(keys: [String], rows: [[Cell]]) {
    func passes(_ line: Vocabulary.Line) -> Bool {
      line.meaning == "system"
        && line.words.contains { RowTest($0, keys: keys).map { rows.contains(where: $0.holds) } == true }
    }
    let name: String? = Self.lines.first(where: passes)?.source
    self.name = name
    lines = Self.lines.filter { $0.source == name || $0.source == "common" }
  }

  subscript(meaning: String) -> [String] { lines.filter { $0.meaning == meaning }.flatMap(\.words) }

  /// The roles that this system gives a header, or nil if it has its usual ones.
  func meanings(of key: String) -> [Vocabulary.Meaning]? {
    let meanings: [Vocabulary.Meaning] = lines.compactMap { line in
      guard let place = line.words.firstIndex(of: key), let role = Role(stringValue: line.meaning) else {
        return nil
      }
      // Ranks below zero come before those of the vocabulary.
      return Vocabulary.Meaning(role: role, rank: place - line.words.count)
    }
    return meanings.isEmpty && !self["unused"].contains(key) ? nil : meanings
  }
}
