import Catalog

extension Product {
  /// The id, title, brand, category and price, between tabs.
  var plainLine: String {
    [id, title, brand, category, price?.text].map { $0?.harmless ?? "" }.joined(separator: "\t")
  }

  var jsonLine: String {
    let members: KeyValuePairs<String, String?> = [
      "id": id, "title": title, "brand": brand, "category": category, "price": price?.amount,
      "currency": price?.currency, "description": description,
    ]
    return "{" + members.map { "\"\($0)\":\($1?.jsonLiteral ?? "null")" }.joined(separator: ",") + "}"
  }
}
