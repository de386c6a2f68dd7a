/// One form in which a product is sold, such as a size.
package struct Variant: Identifiable {
  let row: Row
  /// The row whose price and stock it shares if it has none, unless the main row is itself a variant.
  let parent: Row?
  package let product: Product
  let position: Int
  package let offer: Offer?

  /// An id that is unique within the product, and does not depend on the row's position.
  package var id: String { product.variants.ids[position] }

  package var sku: String? { row.sku }

  /// Its own stock, or else the stock that its parent row holds for all variants.
  package var stock: Double? {
    row.stock(as: product.catalog.prices) ?? parent?.stock(as: product.catalog.prices)
  }

  /// The options, as in `Size: S, Colour: Red`, or else whatever the file calls it.
  package var name: String {
    let layout: Layout = row.source.layout
    // Often only the product's first row names the options.
    let names: [String?] = layout[.optionName].map {
      (layout.cell(at: $0, in: row.cells) ?? layout.cell(at: $0, in: product.leadingRow.cells))?.string
    }
    let options: [String] = layout[.option].enumerated().compactMap { number, column in
      guard let cell = layout.cell(at: column, in: row.cells), cell.form != .structure else { return nil }
      return (number < names.count ? names[number].map { $0 + ": " } ?? "" : "") + cell.string.withPlainCommas
    }
    if !options.isEmpty { return options.joined(separator: ", ").plainLine }
    return (row[.variantName] ?? row[.title] ?? row[.sku])?.string.plainLine ?? product.title
  }

  /// The options without their names, as in `S / Red`.
  package var choice: String {
    let options: [String] = row.source.layout.options(in: row.cells).map(\.string.withPlainCommas.plainLine)
    return options.isEmpty ? name : options.joined(separator: " / ")
  }

  /// Every filled column, in file order.
  package var fields: [Field] { row.fields(except: []) }

  /// The first that exists of the variant id, the row's own id, the SKU and the name.
  fileprivate var givenID: String {
    let own: Cell? = row[.id].flatMap { $0.hash == product.leadingRow[.id]?.hash ? nil : $0 }
    return (row[.variantID] ?? own)?.string ?? row.skuCell?.string.singleLine ?? name
  }
}

/// The variants of one product, in file order.
package struct VariantList: RandomAccessCollection {
  let product: Product
  let family: Family?

  package var startIndex: Int { 0 }
  package var endIndex: Int { family?.variants.count ?? 0 }

  package subscript(position: Int) -> Variant {
    let row: Row = product.catalog.row(family?.variants[position] ?? 0)
    let parent: Row? = family?.hasParent == true ? product.leadingRow : nil
    return Variant(
      row: row, parent: parent, product: product, position: position,
      offer: Offer(in: row, parent: parent, prices: product.catalog.prices))
  }

  package func index(ofID id: String) -> Int? { ids.firstIndex(of: id) }

  package func variant(id: String) -> Variant? { index(ofID: id).map { self[$0] } }

  /// Returns the single variant that a query picks out by SKU, barcode or options.
  ///
  /// The variant must match every word that the product itself does not, and must match more whole words than
  /// any other variant.
  func variant(matching query: Query) -> Variant? {
    guard !query.words.isEmpty, product.hasVariants else { return nil }
    func folded(_ text: String) -> [UInt8] { Folding.fold(text).withoutHyphens }
    let layout: Layout = product.catalog.source.layout
    let words: [[UInt8]] = query.joinedWords
    let whole: [UInt8] = folded(
      [product.title, product.brand, product.category, product.id, product.sku].compactMap { $0 }.joined(
        separator: " "))
    let lacking: [[UInt8]] = words.filter { !whole.contains(word: $0) }
    let codes: [Int] = layout.codeColumns
    let scores: [Int] = (family?.variants ?? []).map { offset in
      let cells: [Cell] = product.catalog.row(offset).cells
      let own: [Cell] =
        codes.compactMap { layout.cell(at: $0, in: cells)?.asCode } + layout.options(in: cells)
      let text: [UInt8] = folded(own.map(\.string.plainLine).joined(separator: " "))
      guard lacking.allSatisfy(text.contains(word:)) else { return 0 }
      // A whole value counts twice, so that `10` means size 10 and not 10.5.
      let values: [ArraySlice<UInt8>] = text.split(whereSeparator: \.isBlank)
      let parts: [ArraySlice<UInt8>] = text.split { !Letters.isInWord($0) }
      return lacking.count
        + words.reduce(0) { score, word in
          if values.contains(word[...]) { return score + 2 }
          return parts.contains(word[...]) ? score + 1 : score
        }
    }
    guard let best = scores.max(), best > 0, scores.count(where: { $0 == best }) == 1 else { return nil }
    return scores.firstIndex(of: best).map { self[$0] }
  }

  /// The variants' ids, with a number added to each repeat, as in `Red~2`.
  fileprivate var ids: [String] {
    family?.ids {
      var uses: [String: Int] = [:]
      return map(\.givenID).map { id in
        uses[id, default: 0] += 1
        return uses[id] == 1 ? id : "\(id)~\(uses[id] ?? 0)"
      }
    } ?? []
  }
}
