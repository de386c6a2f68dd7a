/// A product, as `crumbs search --json` prints it.
struct Product: Decodable {
  let id: String
  let title: String
  let brand: String?
  let category: String?
  let price: String?
  let description: String?

  /// The fields that crumbs searches, as a line for fzf.
  var searchableText: String { Self.line([title, brand, category, id], separator: "  ") }

  /// A line for the C baseline.
  var tabSeparated: String { Self.line([id, title, brand, category, price, description], separator: "\t") }

  private static func line(_ fields: [String?], separator: String) -> String {
    fields.map { String(decoding: ($0 ?? "").utf8.map { max($0, UInt8(ascii: " ")) }, as: UTF8.self) }
      .joined(separator: separator)
  }
}
