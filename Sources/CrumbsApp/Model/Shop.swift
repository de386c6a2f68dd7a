import Catalog

/// The data that the screens show.
final class Shop {
  /// How many columns of the screen each part of a product's row gets.
  struct ColumnWidths {
    let brand: Int
    let category: Int
    let price: Int
  }

  let catalog: ProductCatalog
  /// The catalogue's file name; nil for the sample.
  let fileName: String?
  /// Read on first use, since most launches never need it.
  private(set) lazy var cookbook: Cookbook? = try? Cookbook.sample()

  /// Measured on a spread of the products, so that columns neither jump nor cost a pass over them all.
  private(set) lazy var columnWidths: ColumnWidths = {
    let sample: [Product] = stride(from: 0, to: catalog.count, by: catalog.count / 200 + 1).map {
      catalog[$0]
    }
    func widest(_ text: (Product) -> String?) -> Int { sample.map { text($0)?.count ?? 0 }.max() ?? 0 }
    return ColumnWidths(
      brand: min(max(widest(\.brand), 8), 18), category: min(max(widest(\.category), 8), 18),
      price: widest { $0.price?.text })
  }()

  init(catalog: ProductCatalog, fileName: String? = nil) {
    self.catalog = catalog
    self.fileName = fileName
  }
}
