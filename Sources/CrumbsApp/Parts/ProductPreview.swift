import Catalog
import TerminalUI

/// A preview of the product details that do not fit in its row.
struct ProductPreview: View {
  let row: Listing

  var body: some View {
    let product: Product = row.product
    VStack {
      Text(product.title).bold()
      PriceLine(pricing: row.pricing, highest: row.variant == nil ? product.highestPrice : nil)
      if product.brand != nil || product.category != nil {
        Text([product.brand, product.category].compactMap { $0 }.joined(separator: " · "))
          .foregroundStyle(.secondary)
      }
      if product.hasVariants { Text(row.variant?.name ?? product.variants.count.counting("variant")) }
      if let description = product.description { Text(description).lineLimit(12).padding(.top) }
      VStack {
        ForEach((row.variant?.fields ?? product.fields).prefix(40), id: \.self) { field in
          (Text(field.name + "  ").foregroundStyle(.secondary) + Text(field.value)).lineLimit(1)
        }
      }
      .padding(.top)
    }
  }
}

/// A price, with the top of its range and what it was before a sale, or why there is none.
struct PriceLine: View {
  let pricing: Result<Offer, NoPrice>
  var highest: Price?
  @Environment(Shop.self) private var shop: Shop

  var body: some View {
    if case .failure(let reason) = pricing, shop.catalog.hasPrices {
      Text("No price: " + reason.rawValue).foregroundStyle(.secondary)
    } else if case .success(let offer) = pricing {
      let range: String = text(of: offer.price) + (highest.map { " – " + text(of: $0) } ?? "")
      let sale: String? = offer.formerPrice.map {
        "  \(highest == nil ? "" : "lowest ")on sale, was \(text(of: $0))"
      }
      Text(range).bold().foregroundStyle(.green) + Text(sale ?? "").foregroundStyle(.yellow)
    }
  }

  /// Shows cents where lists do, so that a row's `46.00` does not become `46` on its page.
  private func text(of price: Price) -> String {
    shop.shape.decimals > 0 ? price.text(decimals: 2) : price.text
  }
}
