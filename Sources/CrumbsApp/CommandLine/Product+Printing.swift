import Catalog

extension Listing {
  static let csvHeader: String =
    "id,title,brand,category,price,formerPrice,currency,description,sku,stock,variant"

  /// The cells under `csvHeader`, where the figures and the SKU are the variant's if there is one.
  var csvLine: String {
    func quoted(_ text: String?) -> String {
      let cell: String = text?.asSpreadsheetText ?? ""
      return cell.contains { ",;\"".contains($0) } ? "\"\(cell.replacing("\"", with: "\"\""))\"" : cell
    }
    let cells: [String?] = [
      quoted(product.id), quoted(product.title), quoted(product.brand), quoted(product.category),
      offer?.price.amount,
      offer?.formerPrice?.amount, quoted(offer?.price.currency), quoted(product.description), quoted(sku),
      stock?.asCount,
      quoted(variant?.name),
    ]
    return cells.map { $0 ?? "" }.joined(separator: ",")
  }

  /// The product's id, title, brand and category, and the listing's price, separated by tabs.
  var plainLine: String {
    let price: String? = offer.map {
      $0.price.currency == nil ? $0.price.text : $0.price.text.asSpreadsheetText
    }
    return
      ([product.id, product.title, product.brand, product.category].map { $0?.asSpreadsheetText } + [price])
      .map { $0 ?? "" }.joined(separator: "\t")
  }

  /// One line of JSON with the product's own fields, the listing's variant, and any sold-out variants.
  var jsonLine: String {
    var members: [String] = Self.members([
      "id": product.id, "title": product.title, "brand": product.brand, "category": product.category,
      "price": product.price?.amount, "formerPrice": product.offer?.formerPrice?.amount,
      "currency": product.price?.currency, "description": product.description,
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
      "formerPrice": variant.offer?.formerPrice?.amount,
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

extension String {
  /// This text without control codes, and after an apostrophe if a spreadsheet would take it for a formula.
  fileprivate var asSpreadsheetText: String {
    let text: String = harmless
    // A spreadsheet drops the spaces and the quotes that a cell starts with.
    let first: Unicode.Scalar? = text.unicodeScalars.first { !$0.properties.isWhitespace && $0 != "\"" }
    return first.map("=+-@＝＋－＠".unicodeScalars.contains) == true ? "'" + text : text
  }
}
