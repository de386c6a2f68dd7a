/// Something that a row's cells say in its system's own words.
enum RowFact: String, CaseIterable {
  /// The row stands for its variants, and its own price is not theirs.
  case parent
  /// The product is a set of others, whose price depends on those that are chosen.
  case composite
  /// The whole product is unpublished.
  case draft
  /// This variant cannot be bought.
  case hidden
  /// The shop does not use this row's count.
  case uncounted
  /// The shop does not use the counts of this product's variants.
  case variantsUncounted
  /// None of this product's variants can be bought, whatever their counts.
  case variantsSoldOut
  /// The shop takes orders when it has none.
  case backordered
  /// The row's discount is a percentage.
  case percentOff
}

/// A test of a row's cells, in the form that `Resources/systems.tsv` describes.
struct RowTest {
  /// Each column that is looked at, and the words that it may hold, or nil for anything.
  private(set) var parts: [(column: Int, words: [String]?)] = []

  /// Returns nil if the file lacks one of the test's headers.
  init?(_ text: String, keys: [String]) {
    for part in text.split(separator: "+") {
      let sides: [String] = part.split(separator: "=", omittingEmptySubsequences: false).map(String.init)
      guard let column = keys.firstIndex(of: sides[0]) else { return nil }
      let words: [String]? = sides.dropFirst().first?.split(separator: "|", omittingEmptySubsequences: false)
        .flatMap { $0 == "yes" ? Vocabulary[.yes] : $0 == "no" ? Vocabulary[.no] : [String($0)] }
      parts.append((column, words))
    }
  }

  func holds(in cells: [Cell]) -> Bool {
    parts.allSatisfy { column, words in words?.contains(cells[column: column]?.word ?? "") ?? true }
  }
}
