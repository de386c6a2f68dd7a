import Catalog

extension Listing {
  /// The product's id, title, brand and category, and the listing's price, separated by tabs.
  var plainLine: String {
    [product.id, product.title, product.brand, product.category, offer?.price.text]
      .map { $0?.harmless ?? "" }.joined(separator: "\t")
  }

  /// One line of JSON with the product's own fields, the listing's variant, and any sold-out variants.
  var jsonLine: String {
    var members: [String] = Self.members([
      "id": product.id, "title": product.title, "brand": product.brand, "category": product.category,
      "price": product.price?.amount, "currency": product.price?.currency, "description": product.description,
      "sku": product.sku,
    ])
    members.append(Self.member(stock: product.stock))
    if let variant { members.append("\"variant\":" + Self.object(variant)) }
    let soldOut: [String] = product.soldOut.map { Self.object(product.variants[$0]) }
    if !soldOut.isEmpty { members.append("\"soldOut\":[" + soldOut.joined(separator: ",") + "]") }
    return "{" + members.joined(separator: ",") + "}"
  }

  private static func object(_ variant: Variant) -> String {
    let own: [String] = members([
      "id": variant.id, "sku": variant.sku, "name": variant.name, "price": variant.offer?.price.amount,
    ])
    return "{" + (own + [member(stock: variant.stock)]).joined(separator: ",") + "}"
  }

  private static func members(_ values: KeyValuePairs<String, String?>) -> [String] {
    values.map { "\"\($0)\":\($1?.jsonLiteral ?? "null")" }
  }

  private static func member(stock: Double?) -> String {
    "\"stock\":" + (stock.flatMap { $0.isFinite ? $0.asCount : nil } ?? "null")
  }
}
