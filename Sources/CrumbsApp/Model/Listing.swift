import Catalog

/// One row of a list: a product, or the variant of it that a search singled out.
struct Listing: Identifiable {
  let product: Product
  var variant: Variant?

  var id: String { product.id }
  var sku: String? { variant.map(\.sku) ?? product.sku }
  var stock: Double? { variant.map(\.stock) ?? product.stock }
  var pricing: Result<Offer, NoPrice> { variant?.pricing ?? product.pricing }
  var offer: Offer? { try? pricing.get() }

  /// What `Y` copies.
  var code: String { sku ?? variant?.id ?? product.id }

  /// The path value of the row's screen.
  var value: AnyHashable {
    variant.map { AnyHashable(VariantID(product: product.id, id: $0.id)) }
      ?? AnyHashable(ProductID(id: product.id))
  }

  /// What goes before the stock: "(to order)" for a backorder, or "(2 out)" if only some variants are sold out.
  var stockRemark: String {
    if variant == nil, product.isBackordered { return "(to order) " }
    let soldOut: Int = product.soldOut.count
    return soldOut > 0 && variant == nil && stock ?? 1 > 0 ? "(\(soldOut) out) " : ""
  }

  /// The price, after words that mark a sale and the start of a range.
  func price(decimals: Int) -> (text: String, isOnSale: Bool) {
    guard let offer else { return (pricing == .failure(.hidden) ? "hidden" : "", false) }
    let isOnSale: Bool = offer.formerPrice != nil
    let range: String = variant == nil && product.highestPrice != nil ? "from " : ""
    return ((isOnSale ? "sale " : "") + range + offer.price.text(decimals: decimals), isOnSale)
  }
}

/// The rows for search results, created on demand.
struct Listings: RandomAccessCollection {
  let products: ProductList
  var results: SearchResults?

  var startIndex: Int { 0 }
  var endIndex: Int { products.count }

  subscript(position: Int) -> Listing {
    let product: Product = products[position]
    return Listing(product: product, variant: results?.variant(of: product))
  }
}

extension Variant {
  var listing: Listing { Listing(product: product, variant: self) }
}
