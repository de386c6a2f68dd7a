import Catalog
import TerminalUI

/// A preview of the product details that do not fit in its row.
struct ProductPreview: View {
  let row: Listing

  var body: some View {
    let product: Product = row.product
    VStack {
      Text(product.title).bold()
      PriceLine(offer: row.offer, highest: row.variant == nil ? product.highestPrice : nil)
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

/// A price, with the top of its range and what it was before a sale.
struct PriceLine: View {
  let offer: Offer?
  var highest: Price?

  var body: some View {
    if let offer {
      Text(offer.price.text + (highest.map { " – " + $0.text } ?? "")).bold().foregroundStyle(.green)
        + Text(offer.formerPrice.map { "  \(highest == nil ? "" : "lowest ")on sale, was \($0.text)" } ?? "")
        .foregroundStyle(.yellow)
    }
  }
}
