import CResources
import Synchronization

/// The products of one file, in file order.
///
/// It keeps the file's text and an offset for each row, and parses a row again when it is shown.
package final class ProductCatalog: RandomAccessCollection, Sendable {
  /// Sentences about the rows and prices that could not be read.
  package let warnings: [String]
  package let hasBrands: Bool
  package let hasCategories: Bool
  package let hasStock: Bool
  package let rowCount: Int

  let source: Source
  let prices: PriceSurvey
  let ids: IDIndex
  let orderings: Orderings = Orderings()
  let grouping: Grouping
  private let index: Once<SearchIndex> = Once()
  private let families: Mutex<[Int: Family]> = Mutex([:])
  private let categories: Once<Shelves> = Once()
  private let brands: Once<Shelves> = Once()
  private let earlierIDs: [(Vocabulary.Edition, Once<OriginalIDs>)] = [
    (.original, Once()), (.middle, Once()),
  ]
  private let soldOut: Once<[UInt32]> = Once()
  private let onSale: Once<[UInt32]> = Once()
  /// Whether any row has a sale price, a discount or a former price, whether or not it applies.
  private let mentionsSales: Bool

  package var startIndex: Int { 0 }
  package var endIndex: Int { grouping.count }
  package var none: ProductList { ProductList(catalog: self, rows: []) }
  /// A hash of the file's text that is the same in every run.
  package var contentHash: UInt64 { StableHash.of(source.table.text.bytes) }
  package var hasPrices: Bool { prices.hasPrices }
  package var hasSKUs: Bool { source.layout.has(.sku) }
  package var hasStockColumn: Bool { source.layout.hasStockColumn }
  /// Whether its prices hold only for the day on which it was read.
  package var hasSaleDates: Bool {
    mentionsSales && [.saleFrom, .saleUntil].contains(where: source.layout.has)
  }
  package var headers: [String] { source.table.headers }
  var isIndexed: Bool { index.isReady }
  var searchIndex: SearchIndex { index { SearchIndex(of: self) } }

  /// The catalogue that is built into the program.
  package static func sample() throws(CatalogError) -> ProductCatalog {
    let file: EmbeddedFile = embedded_products()
    do {
      let text = try DecodedText(Bytes(start: file.bytes, count: file.count))
      return try ProductCatalog(text, options: ReadOptions()) { _ in }
    } catch {
      throw CatalogError(file: "the sample catalogue", fault: error)
    }
  }

  /// Reads a file or a pipe, calling `progress` with a rising fraction as it goes.
  package convenience init(
    file: String, options: ReadOptions = ReadOptions(), progress: (Double) -> Void = { _ in }
  ) throws(CatalogError) {
    do {
      let text = try DecodedText(
        FileReader.read(file, limit: options.limits.fileBytes) { progress($0 * 0.2) },
        encoding: options.encoding, remembered: options.rememberedEncoding)
      try self.init(text, options: options) { progress(0.2 + $0 * 0.8) }
    } catch {
      throw CatalogError(file: file, fault: error)
    }
    progress(1)
  }

  private init(_ text: DecodedText, options: ReadOptions, progress: (Double) -> Void) throws(Fault) {
    source = try Source(text, options: options) { progress($0 * 0.3) }
    let loader = try Loader(source) { progress(0.3 + $0 * 0.65) }
    rowCount = loader.offsets.count
    grouping = loader.grouping
    ids = loader.ids
    prices = loader.prices
    hasBrands = loader.hasBrands
    hasCategories = loader.hasCategories
    hasStock = loader.hasStock
    mentionsSales = loader.mentionsSales
    warnings = loader.warnings
  }

  package subscript(position: Int) -> Product {
    Product(catalog: self, position: position, leadingRow: source.row(at: grouping.leader(of: position)))
  }

  package func product(withCurrentID id: String) -> Product? {
    likeliestProduct(id: id).flatMap { $0.id == id ? $0 : nil }
  }

  /// Finds a product by its current id, or by an id from an earlier version of the file or of this program.
  package func product(id: String) -> Product? {
    let likeliest: Product? = likeliestProduct(id: id)
    if likeliest?.id == id { return likeliest }
    for (edition, ids) in earlierIDs {
      if let position = ids({ OriginalIDs(of: self, in: edition) }).position(of: id, in: self) {
        return self[position]
      }
    }
    return likeliest
  }

  private func likeliestProduct(id: String) -> Product? {
    ids.row(of: id) { self[$0].leadingRow.fingerprint }.map { self[$0] }
  }

  /// Builds the search index and the shelves ahead of time, so that the first letter typed does not wait.
  package func prepareSearch() {
    _ = searchIndex
    if hasCategories { _ = shelves(.category) }
    if hasBrands { _ = shelves(.brand) }
  }

  package func shelves(_ kind: ShelfKind) -> Shelves {
    (kind == .brand ? brands : categories) { Shelves(of: self, by: kind) }
  }

  /// How many products are sold out, or on sale today.
  package func count(of filter: ProductFilter) -> Int { positions(among: filter).count }

  func positions(among filter: ProductFilter) -> [UInt32] {
    guard filter == .soldOut ? hasStock : mentionsSales else { return [] }
    return (filter == .soldOut ? soldOut : onSale) {
      groups(from: filter == .soldOut ? Row.stockRoles : Offer.roles, readsVariants: true) {
        $0.isAmong(filter)
      }
      .filter(\.0).flatMap(\.1).sorted()
    }
  }

  /// Whether all the products of a list have one brand, or one category.
  package func hasOne(_ kind: ShelfKind, in scope: ProductQuery.Scope) -> Bool {
    if case .shelf(kind, _) = scope { return true }
    guard let list = results(for: ProductQuery(scope))?.products, list.count > 1 else { return false }
    // Sample a few products first, which for most lists avoids grouping the whole catalogue.
    let name: String? = list[0].name(of: kind)
    guard [list.count - 1, list.count / 2, 1].allSatisfy({ list[$0].name(of: kind) == name }), let name else {
      return false
    }
    let members: [UInt32] = shelves(kind).positions(on: name)
    return members.count == count || list.rows.map { Set(members).isSuperset(of: $0) } == true
  }

  func row(_ offset: UInt32) -> Row { source.row(at: Int(offset)) }

  /// Returns the cached variant data of a product, or nil for a single-row product.
  func family(of position: Int) -> Family? {
    guard grouping.size(of: position) > 1 else { return nil }
    if let known = families.withLock({ $0[position] }) { return known }
    let family = Family(rows: grouping[position], in: self)
    families.withLock { $0[position] = family }
    return family
  }
}
