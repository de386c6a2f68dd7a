import Catalog
import TerminalUI

/// Column widths and layout choices for a catalogue, shared by all products so that the layout stays still.
struct ListShape: Sendable {
  let brandWidth: Int
  let categoryWidth: Int
  /// 0 if no row has a SKU.
  let skuWidth: Int
  /// False if most products have no SKU, in which case the column shows only for a search that finds one.
  let hasProductSKUs: Bool
  let stockWidth: Int
  let priceWidth: Int
  /// The fewest decimals that a price in a list gets, so that they line up.
  let decimals: Int
  /// The width of the field names on a product's page.
  let fieldNameWidth: Int
  /// Whether a preview would show anything that a row does not.
  let hasDetails: Bool
  /// Whether the descriptions are short enough to go above a page's links.
  let hasBriefDescriptions: Bool

  /// Measures about 200 evenly spaced products, to avoid reading them all.
  init(of catalog: ProductCatalog) {
    let sample: [Product] = catalog.evenSample(atMost: 200)
    func widest(_ text: (Product) -> String?) -> Int { sample.reduce(0) { max($0, text($1)?.columns ?? 0) } }
    brandWidth = min(max(widest(\.brand), 8), 18)
    categoryWidth = min(max(widest(\.category), 8), 18)
    let variants: [Variant] = sample.lazy.filter(\.hasVariants).prefix(40).flatMap { $0.variants.prefix(8) }
    let skus: [String?] = catalog.hasSKUs ? sample.map(\.sku) + variants.map(\.sku) : []
    skuWidth = skus.compactMap { $0?.columns }.max().map { min(max($0, "SKU".count), 24) } ?? 0
    hasProductSKUs = skus.prefix(sample.count).count { $0 != nil } * 2 >= sample.count
    let most: Int = (sample.map(\.price) + variants.map(\.offer?.price)).reduce(0) {
      max($0, $1?.decimals ?? 0)
    }
    let decimals: Int = most == 0 ? 0 : 2
    self.decimals = decimals
    stockWidth = max(widest { Listing(product: $0).stockRemark + ($0.stock?.asCount ?? "") }, "Stock ↑".count)
    priceWidth = max(
      widest { Listing(product: $0).price(decimals: decimals).text },
      "Price ↑".count)
    fieldNameWidth = min(max(catalog.headers.prefix(200).map(\.columns).max() ?? 0, "Category".count), 28)
    hasDetails = sample.contains { $0.description != nil || !$0.fields.isEmpty }
    hasBriefDescriptions = sample.lazy.compactMap(\.description).allSatisfy { $0.utf8.count <= 120 }
  }
}
