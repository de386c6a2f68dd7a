/// One form in which a product is sold, such as a size.
package struct Variant: Identifiable {
  let row: Row
  package let product: Product
  let position: Int
  let family: Family?

  /// What it costs today, or why it has no price.
  package var pricing: Result<Offer, NoPrice> {
    family?.offer(of: row, under: product.leadingRow, in: product.catalog) ?? product.pricing
  }

  package var offer: Offer? { try? pricing.get() }

  /// An id that is unique within the product, and does not depend on the row's position.
  package var id: String { product.variants.ids[position] }

  package var sku: String? { row.sku }

  /// Its own stock, or else the stock that its parent row holds for all variants.
  package var stock: Double? { family.map { $0.counts[position] } ?? product.stock }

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
  package var fields: [Field] { fields(except: []) }

  /// A variant at several locations has the stock of each, in place of the columns of its first.
  func fields(except hidden: Set<Int>) -> [Field] {
    guard let others = family?.elsewhere[position], let start = row[.location]?.column else {
      return row.fields(except: hidden)
    }
    return row.fields(except: hidden.union(row.cells.map(\.column).filter { $0 >= start }))
      + ([row] + others.map(product.catalog.row)).map {
        Field(name: $0[.location]?.string.singleLine ?? "", value: $0[.stock]?.string.singleLine ?? "")
      }
  }

  /// The first that exists of the variant id, the row's own id, the SKU and the name.
  fileprivate var givenID: String {
    let own: Cell? = row[.id].flatMap { $0.hash == product.leadingRow[.id]?.hash ? nil : $0 }
    return (row[.variantID] ?? own)?.string ?? row.skuCell?.string.singleLine ?? name
  }

  /// The id of a variant that shares its SKU with another, as in `STK~Blue`.
  fileprivate var idWithOptions: String { givenID == name ? name : "\(givenID)~\(choice)" }
}

/// The variants of one product, in file order.
package struct VariantList: RandomAccessCollection {
  let product: Product
  let family: Family?

  package var startIndex: Int { 0 }
  package var endIndex: Int { family?.variants.count ?? 0 }

  /// Position 0 is valid even for a single-row product, whose list is empty.
  ///
  /// A saved link to a variant then still opens after the product's other variants have been removed.
  package subscript(position: Int) -> Variant {
    guard let family, !family.variants.isEmpty else {
      return Variant(row: product.leadingRow, product: product, position: position, family: nil)
    }
    return Variant(
      row: product.catalog.row(family.variants[position]), product: product, position: position,
      family: family)
  }

  /// The position of the variant that has this id, or that had it when a screen was saved.
  ///
  /// A saved id may end in options that the SKU no longer needs, or in the number of a repeated row.
  package func index(ofID id: String) -> Int? {
    ids.firstIndex(of: id) ?? ids.indices.first { self[$0].idWithOptions == id }
      ?? Self.numberingRepeats(in: map(\.givenID)).firstIndex(of: id)
      ?? family?.elsewhere.keys.first { id.hasPrefix(self[$0].idWithOptions + "~") }
  }

  package func variant(id: String) -> Variant? { index(ofID: id).map { self[$0] } }

  fileprivate var ids: [String] {
    guard let family else { return [self[0].givenID] }
    return family.ids {
      let given: [String] = map(\.givenID)
      let uses: [String: Int] = Dictionary(given.map { ($0, 1) }, uniquingKeysWith: +)
      return Self.numberingRepeats(
        in: indices.map { uses[given[$0]] == 1 ? given[$0] : self[$0].idWithOptions })
    }
  }

  /// Adds a number to each repeat, as in `Red~2`.
  private static func numberingRepeats(in ids: [String]) -> [String] {
    var uses: [String: Int] = [:]
    return ids.map { id in
      uses[id, default: 0] += 1
      return uses[id] == 1 ? id : "\(id)~\(uses[id] ?? 0)"
    }
  }
}
