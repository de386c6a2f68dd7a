import Catalog
import PlainFormats

extension Int {
  /// Returns the number followed by the singular or plural noun.
  func counting(_ singular: String, _ plural: String? = nil) -> String {
    "\(grouped) \(self == 1 ? singular : plural ?? singular + "s")"
  }
}

extension String {
  /// What to tell someone whose search for this text found nothing.
  var searchAdvice: String {
    split(whereSeparator: \.isWhitespace).count > 1
      ? "Every word has to match. Try fewer." : "Check the spelling, or try a part of the word."
  }
}

extension Double {
  /// A stock quantity as text: `12`, or `2.5` for goods sold by weight.
  var asCount: String { Int(exactly: self).map(String.init) ?? String((self * 1000).rounded() / 1000) }
}

extension ProductOrder {
  /// The words for `?order=` and `--order`.
  static var names: String { allCases.dropFirst().map(\.rawValue).joined(separator: ", ") }

  func title(inSearch: Bool) -> String {
    switch self {
    case .natural: inSearch ? "Best match" : "File order"
    case .name: "Name"
    case .cheapest: "Price, lowest first"
    case .dearest: "Price, highest first"
    case .unpriced: "No price first"
    case .stock: "Stock, lowest first"
    }
  }
}

extension ProductFilter {
  /// The words for `?only=` and `--only`.
  static var names: String { allCases.map(\.rawValue).joined(separator: " or ") }

  var title: String { self == .soldOut ? "Sold out" : "On sale" }
}

extension ShelfKind {
  var plural: String { self == .brand ? "brands" : "categories" }

  var title: String { self == .brand ? "Brands" : "Categories" }
}
