import Catalog

extension Product {
  /// The id, title, brand, category and price, separated by tabs.
  var plainLine: String {
    [id, title, brand, category, price?.text].map { $0?.harmless ?? "" }.joined(separator: "\t")
  }
}

extension Listing {
  /// One line of JSON with the product's own fields, plus a "variant" object if the listing has a variant.
  var jsonLine: String {
    var members: [String] = Self.members([
      "id": product.id, "title": product.title, "brand": product.brand, "category": product.category,
      "price": product.price?.amount, "currency": product.price?.currency, "description": product.description,
      "sku": product.sku,
    ])
    members.append(Self.member(stock: product.stock))
    if let variant {
      let own: [String] = Self.members([
        "id": variant.id, "sku": variant.sku, "name": variant.name, "price": variant.offer?.price.amount,
      ])
      members.append("\"variant\":{\((own + [Self.member(stock: variant.stock)]).joined(separator: ","))}")
    }
    return "{" + members.joined(separator: ",") + "}"
  }

  private static func members(_ values: KeyValuePairs<String, String?>) -> [String] {
    values.map { "\"\($0)\":\($1?.jsonLiteral ?? "null")" }
  }

  private static func member(stock: Double?) -> String {
    "\"stock\":" + (stock.flatMap { $0.isFinite ? $0.asCount : nil } ?? "null")
  }
}
