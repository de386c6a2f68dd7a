import Catalog
import TerminalUI

/// A table of a query's products, in which `o` switches to the next sort order.
struct ProductTable: View {
  let shop: Shop
  let query: ProductQuery
  let search: LiveSearch
  let order: Binding<ProductOrder>
  /// Whether this is the search screen, which shows the result count in its search bar instead.
  var isSearch: Bool = false
  @Environment(Router.self) private var router: Router
  @Environment(ProductActions.self) private var actions: ProductActions

  var body: some View {
    let results: SearchResults? = search.results(for: query, in: shop.catalog)
    let isCurrent: Bool = results?.query == query
    let shownOrder: ProductOrder = results?.query.order ?? query.order
    if isCurrent, results?.products.isEmpty == true {
      ContentUnavailableView(
        query.text.isEmpty ? "No products" : "No products match", description: Text(whyEmpty))
    }
    // Keep the table even when it is empty, so that it can take the focus and Back and Forward still work.
    table(of: results, isCurrent: isCurrent, order: shownOrder)
      .currentRowID { [shop] in shop.catalog.product(id: $0)?.id }
      .id(shownOrder.rawValue)
      .toolbar {
        Button("Order", action: nextOrder).keyboardShortcut("o")
        if !isCurrent { Button("Open", action: openFirst).keyboardShortcut(.return) }
      }
  }

  private var whyEmpty: String {
    if let only = query.only { return "This list has only what is \(only.title.lowercased()) today." }
    return query.text.isEmpty ? "The catalogue has column names but no rows." : query.text.searchAdvice
  }

  private func table(of results: SearchResults?, isCurrent: Bool, order shown: ProductOrder) -> Table<Listing>
  {
    let catalog: ProductCatalog = shop.catalog
    let shape: ListShape = shop.shape
    let sorts = Binding(
      get: { ProductSort.describing(shown) }, set: { order.wrappedValue = ProductSort.order(of: $0) })
    let table = Table(
      Listings(products: results?.products ?? catalog.none, results: results), sortOrder: sorts
    ) {
      TableColumn("Name", sortUsing: ProductSort(.name)) { link(to: $0, in: results, isEnabled: isCurrent) }
        .width(min: 28, ideal: 28).caption(remark(on: results))
      if shape.skuWidth > 0, shape.hasProductSKUs || results?.findsSKU == true {
        TableColumn("SKU") { results.highlighting($0.sku, otherwise: .secondary) }
          .width(min: min(shape.skuWidth, 12), ideal: shape.skuWidth, max: shape.skuWidth)
      }
      if catalog.hasBrands, !catalog.hasOne(.brand, in: query.scope) {
        TableColumn("Brand") { results.highlighting($0.product.brand, otherwise: .secondary) }
          .width(shape.brandWidth)
      }
      if catalog.hasCategories, !catalog.hasOne(.category, in: query.scope) {
        TableColumn("Category") { results.highlighting($0.product.category, otherwise: .secondary) }
          .width(shape.categoryWidth)
      }
      if catalog.hasStock {
        TableColumn("Stock", sortUsing: ProductSort(.stock)) { Text(stockOf: $0) }.width(shape.stockWidth)
          .alignment(.trailing)
      }
      if catalog.hasPrices {
        TableColumn("Price", sortUsing: ProductSort(.price)) { Text(priceOf: $0, decimals: shape.decimals) }
          .width(shape.priceWidth).alignment(.trailing)
      }
    }
    return shape.hasDetails ? table.preview(ProductPreview.init) : table
  }

  private func link(to row: Listing, in results: SearchResults?, isEnabled: Bool) -> some View {
    NavigationLink(value: isEnabled ? row.value : nil) {
      let title: Text = results.highlighting(row.product.title, otherwise: .primary)
      if let variant = row.variant {
        title
        results.highlighting("· " + variant.choice, otherwise: .accentColor)
      } else {
        title
      }
    }
    .keyAction(
      shop.catalog.hasSKUs && row.sku != nil ? "copy SKU" : "copy id", key: "Y", placement: .secondaryAction
    ) {
      actions.copy(row.code)
    }
    .picking(row, with: actions)
  }

  private func remark(on results: SearchResults?) -> String {
    guard let results, results.query.order == query.order else { return "ordering…" }
    let count: String =
      results.products.count.counting("product") + (query.only.map { " " + $0.title.lowercased() } ?? "")
    let title: String = query.order.title(inSearch: isSearch && !query.text.isEmpty)
    if isSearch, query.only == nil { return query.order == .name ? "" : title }
    // Put the more useful part first, because a narrow window cuts off the end.
    switch query.order {
    case .natural: return "\(count) · \(title)"
    case .name: return count
    default: return "\(title) · \(count)"
    }
  }

  private func nextOrder() {
    let orders: [ProductOrder] = ProductOrder.allCases.filter(shop.catalog.offers)
    order.wrappedValue = orders.drop { $0 != query.order }.dropFirst().first ?? .natural
  }

  /// Handles Enter while the rows are out of date, by finishing the search and opening its first result.
  private func openFirst() {
    guard let results = search.finishedResults(for: query, in: shop.catalog),
      let first = Listings(products: results.products, results: results).first
    else { return }
    if let pick = actions.pick { pick(first) } else { router.append(first.value) }
  }
}

extension SearchResults {
  /// Whether one of the first rows is there for its SKU, or is a variant that has one.
  fileprivate var findsSKU: Bool {
    !query.text.isEmpty
      && Listings(products: products, results: self).prefix(20).contains { row in
        row.sku.map { row.variant != nil || !highlights(in: $0).isEmpty } == true
      }
  }
}

extension SearchResults? {
  /// Some text, with what the search has matched in it highlighted.
  @MainActor fileprivate func highlighting(_ text: String?, otherwise color: Color) -> Text {
    let text: String = text ?? ""
    return Text(text, in: color, emphasizing: self?.highlights(in: text) ?? [])
  }
}

extension Text {
  @MainActor init(stock: Double?) {
    self = Text(stock?.asCount ?? "").foregroundStyle(stock ?? 1 > 0 ? .primary : .red)
  }

  @MainActor init(stockOf row: Listing) {
    let (remark, count): (String, Text) = (row.stockRemark, Text(stock: row.stock))
    self = remark.isEmpty ? count : Text(remark).foregroundStyle(.yellow) + count
  }

  @MainActor init(priceOf row: Listing, decimals: Int) {
    let (text, isOnSale): (String, Bool) = row.price(decimals: decimals)
    self = isOnSale ? Text(text).foregroundStyle(.yellow) : Text(text)
  }
}
