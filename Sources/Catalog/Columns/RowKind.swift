/// The kind of a row, in a file that has a column for it.
enum RowKind {
  case product, variant, picture, rule

  private static let words: [(RowKind, [String])] = [
    (.product, Vocabulary[.productRow]), (.variant, Vocabulary[.variantRow]),
    (.picture, Vocabulary[.pictureRow]), (.rule, Vocabulary[.ruleRow]),
  ]

  init?(_ word: String) {
    guard let (kind, _) = Self.words.first(where: { $1.contains(word) }) else { return nil }
    self = kind
  }

  /// Whether the row is extra data for a product, and cannot itself be bought.
  var isAccessory: Bool { self == .picture || self == .rule }
}
