/// Finds the one variant of a product that a query means, by its SKU, barcode or options.
struct VariantChoice {
  private typealias Word = [UInt8]

  private let product: Product
  private let typed: [Word]
  /// The typed words, less those that name the product: `red wine glass` does not ask for the red one.
  private var asked: [Word]
  /// The spellings of each asked word that only a variant can supply.
  private let required: [[Word]]

  init(for query: Query, in product: Product) {
    func folded(_ texts: String?...) -> Word {
      Folding.fold(texts.compactMap { $0 }.joined(separator: " ")).withoutHyphens
    }
    self.product = product
    typed = query.typed.filter { !$0.withoutHyphens.isEmpty }
    asked = typed
    let names: Word = folded(product.title, product.brand, product.category)
    for name in names.split(whereSeparator: \.isBlank).map({ $0.filter(\.isInWord) }) {
      if let index = asked.firstIndex(where: { $0.filter(\.isInWord) == name }) {
        asked.remove(at: index)
      }
    }
    let all: Word = names + [ASCII.space] + folded(product.id, product.sku)
    required = asked.map(\.spellings).filter { !all.contains(anyOf: $0) }
  }

  /// The variant that matches best, unless two tie, or the query also names an option that it lacks.
  var variant: Variant? {
    let variants: VariantList = product.variants
    let codes: [Int] = product.catalog.source.layout.codeColumns
    let matches: [(score: Int, whole: [Word])] = (variants.family?.variants ?? []).map { offset in
      match(product.catalog.row(offset), codes: codes)
    }
    guard let best = matches.indices.max(by: { matches[$0].score < matches[$1].score }),
      matches[best].score > 0,
      matches.count(where: { $0.score == matches[best].score }) == 1,
      matches.allSatisfy({ $0.whole.allSatisfy(matches[best].whole.contains) })
    else { return nil }
    return variants[best]
  }

  /// Scores a variant's row, and returns the asked words that are whole words of its codes or options.
  private func match(_ row: Row, codes: [Int]) -> (score: Int, whole: [Word]) {
    let layout: Layout = row.source.layout
    let cells: [Cell] =
      codes.compactMap { layout.cell(at: $0, in: row.cells)?.asCode } + layout.options(in: row.cells)
    let values: [[Word]] = cells.map { Query.words(of: $0.string.plainLine) }
    let text: Word = values.joined().joined(separator: [ASCII.space]).withoutHyphens
    let words: [ArraySlice<UInt8>] = text.split(whereSeparator: \.isBlank)
    let whole: [Word] = asked.filter { words.contains($0.withoutHyphens[...]) }
    guard required.allSatisfy(text.contains(anyOf:)) else { return (0, whole) }
    // A whole word counts for more than a part, so that `10` means size 10 and not 10.5.
    let pieces: [ArraySlice<UInt8>] = text.split { !$0.isInWord }
    let parts: Int = asked.count { whole.contains($0) || pieces.contains($0.withoutHyphens[...]) }
    // A value that is typed in full breaks a tie, so that `blue` means Blue and not Light Blue.
    let inFull: Int = values.count { $0.allSatisfy(typed.contains) && $0.contains(where: asked.contains) }
    return (required.count + whole.count + parts + inFull, whole)
  }
}
