/// The products that match a query.
package struct SearchResults: Sendable {
  package let query: ProductQuery
  package let products: ProductList
  fileprivate let words: Query
  /// The matching rows in file order, or nil for all of them.
  fileprivate let rows: [UInt32]?

  package func isOf(_ catalog: ProductCatalog) -> Bool { products.catalog === catalog }

  /// Returns the variant of a product that the query singles out, if any.
  package func variant(of product: Product) -> Variant? {
    guard product.hasVariants else { return nil }
    let meant: Variant? = words.words.isEmpty ? nil : VariantChoice(for: words, in: product).variant
    if let meant, query.only != .onSale || meant.offer?.formerPrice != nil { return meant }
    // Where the cheapest variant is not on sale, show one that is.
    guard query.only == .onSale, product.offer?.formerPrice == nil else { return nil }
    return product.variants.family?.firstOnSale.map { product.variants[$0] }
  }

  /// The parts of `text` that the query matches: sorted, merged and made of whole characters.
  package func highlights(in text: String) -> [Range<String.Index>] {
    words.highlights(in: text)
  }
}

extension ProductCatalog {
  /// Finds the products that have every word of `text` in their title, brand, category, id, codes or options.
  package func search(
    _ text: String, narrowing previous: SearchResults? = nil, shouldStop: () -> Bool = { false }
  ) -> SearchResults? {
    results(for: ProductQuery(text: text), narrowing: previous, shouldStop: shouldStop)
  }

  /// Whether the file has the data needed to sort in this order.
  package func offers(_ order: ProductOrder) -> Bool {
    switch order {
    case .natural, .name: true
    case .cheapest, .dearest, .unpriced: hasPrices
    case .stock: hasStock
    }
  }

  /// Whether the sort order and search index that a query needs have already been built.
  package func isPrepared(for query: ProductQuery) -> Bool {
    orderings.isKnown(query.order) && (query.text.isEmpty || isIndexed)
  }

  /// Finds the products of a query.
  ///
  /// Pass any earlier results as `previous`; they narrow the search if the new text extends the old. The
  /// result is nil only if `shouldStop`, which is polled every few milliseconds, returns true.
  package func results(
    for query: ProductQuery, narrowing previous: SearchResults? = nil, shouldStop: () -> Bool = { false }
  ) -> SearchResults? {
    let words = Query(query.text)
    var inFileOrder: [UInt32]?
    if case .shelf(let kind, let name) = query.scope { inFileOrder = shelves(kind).positions(on: name) }
    if let kept = query.only.map(positions) {
      inFileOrder = inFileOrder.map { $0.filter(Set(kept).contains) } ?? kept
    }
    var shown: [UInt32]? = inFileOrder
    if !words.words.isEmpty {
      if let previous, previous.isOf(self), previous.query.scope == query.scope,
        previous.query.only == query.only, words.narrows(previous.words)
      {
        inFileOrder = previous.rows
      }
      guard let matches = Matches(words, in: searchIndex, among: inFileOrder, shouldStop: shouldStop) else {
        return nil
      }
      inFileOrder = matches.inOrder
      shown = query.scope == .all ? matches.bestFirst : matches.inOrder
    }
    if query.order != .natural {
      shown = orderings.sort(shown, by: query.order, in: self)
    } else if let model = query.similarTo.flatMap(product(id:)) {
      shown = shown.map { rank($0, bySimilarityTo: model) }
    }
    return SearchResults(
      query: query, products: ProductList(catalog: self, rows: shown), words: words, rows: inFileOrder)
  }

  /// Moves the products in `model`'s category to the front, followed by `model` itself.
  ///
  /// If there are none, `model` goes last.
  private func rank(_ found: [UInt32], bySimilarityTo model: Product) -> [UInt32] {
    let mates = Set(model.category.map(shelves(.category).positions) ?? [])
    let others: [UInt32] = found.filter { $0 != model.position }
    let own: [UInt32] = others.count < found.count ? [UInt32(model.position)] : []
    let near: [UInt32] = others.filter(mates.contains)
    let far: [UInt32] = others.filter { !mates.contains($0) }
    return near.isEmpty ? far + own : near + own + far
  }
}
