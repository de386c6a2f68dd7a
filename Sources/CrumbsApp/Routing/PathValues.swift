import Catalog
import TerminalUI

// The app's path values hold ids and never records, so that a restored screen shows current data. Saved
// stacks contain these names and properties, so neither may change.

/// The keys of `@ScreenStorage`, which are saved too.
enum StorageKey {
  static let searchText: String = "query"
  static let filter: String = "filter"
  static let order: String = "order"
  static let only: String = "only"
  /// The id of the product for which the Similar command opened this search.
  static let similarTo: String = "similarTo"
  /// Whether the tour's gate is open.
  static let isSignedIn: String = "isSignedIn"
  /// How often the tour's payment has run.
  static let charges: String = "charges"
}

struct AllProducts: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Products"
  var only: ProductFilter?
}

struct AllCategories: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Categories"
}

struct CategoryName: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Category"
  let name: String
}

struct ProductID: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Product"
  let id: String
}

struct AllBrands: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Brands"
}

struct BrandName: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Brand"
  let name: String
}

struct VariantsOf: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Variants"
  let product: String
}

struct VariantID: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Variant"
  let product: String
  let id: String
}

struct AboutFile: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.About"
}

enum RecipeRoute: Codable, StableNavigationName {
  static let navigationName: String = "Crumbs.Recipe"

  case feed
  case search(query: String)
  case detail(id: String)
}

enum TourStep: String, Codable, CaseIterable, StableNavigationName {
  static let navigationName: String = "Crumbs.Tour"

  case start, destination, gate, leaving, transient, result, colours, sheet
}

extension ShelfKind {
  /// The value for the list of all categories, or of all brands.
  var listValue: AnyHashable { self == .brand ? AnyHashable(AllBrands()) : AnyHashable(AllCategories()) }

  /// The category or brand that a screen shows, if it is of this kind.
  func name(in screen: NavigationPath.Element) -> String? {
    self == .brand ? screen.value(as: BrandName.self)?.name : screen.value(as: CategoryName.self)?.name
  }

  func value(named name: String) -> AnyHashable {
    self == .brand ? AnyHashable(BrandName(name: name)) : AnyHashable(CategoryName(name: name))
  }
}

extension Route {
  static let login: Route = Route(path: "login")
  static let home: Route = Route(path: "home")
  static let other: Route = Route(path: "other")
}
