import Catalog
import TerminalUI

/// Pairs a type of path value with its screen, and with that screen's title and link.
struct PathType: Sendable {
  static let all: [PathType] = [
    PathType(AllProducts.self) { _ in
      ProductsScreen()
    } crumb: { _, level, _ in
      .products(order: level.order)
    },
    PathType(AllCategories.self) { _ in
      ShelvesScreen(kind: .category)
    } crumb: { _, level, _ in
      .shelves(.category, filter: level.filter)
    },
    PathType(AllBrands.self) { _ in
      ShelvesScreen(kind: .brand)
    } crumb: { _, level, _ in
      .shelves(.brand, filter: level.filter)
    },
    PathType(CategoryName.self) {
      ShelfScreen(kind: .category, name: $0.name)
    } crumb: { category, level, _ in
      .shelf(.category, name: category.name, filter: level.filter, order: level.order)
    },
    PathType(BrandName.self) {
      ShelfScreen(kind: .brand, name: $0.name)
    } crumb: { brand, level, _ in
      .shelf(.brand, name: brand.name, filter: level.filter, order: level.order)
    },
    PathType(ProductID.self) {
      ProductScreen(id: $0.id)
    } crumb: { value, _, shop in
      .product(shop.catalog.product(id: value.id), id: value.id)
    },
    PathType(VariantsOf.self) {
      VariantsScreen(productID: $0.product)
    } crumb: { value, _, _ in
      .variants(of: value.product)
    },
    PathType(VariantID.self) {
      VariantScreen(productID: $0.product, id: $0.id)
    } crumb: { value, _, shop in
      .variant(
        shop.catalog.product(id: value.product)?.variants.variant(id: value.id), id: value.id,
        of: value.product)
    },
    PathType(String.self) {
      SearchScreen(query: $0)
    } crumb: { text, level, _ in
      .search(for: level.searchText ?? text, order: level.order)
    },
    PathType(AboutFile.self) { _ in
      AboutScreen()
    } crumb: { _, _, _ in
      .about
    },
    PathType(RecipeRoute.self) {
      $0.screen
    } crumb: { route, level, shop in
      switch route {
      case .feed: .recipes
      case .search(let query): .recipeSearch(for: level.searchText ?? query)
      case .detail(let id): .recipe(shop.cookbook?.recipe(id: id), id: id)
      }
    },
    PathType(Int.self) {
      NumberScreen(number: $0)
    } crumb: { number, _, _ in
      .number(number)
    },
    PathType(Route.self) {
      AccountScreen(route: $0)
    } crumb: { route, _, _ in
      .account(route)
    },
    PathType(TourStep.self) {
      TourScreen(step: $0)
    } crumb: { step, _, _ in
      .tour(step)
    },
  ]

  private static let byName: [String: PathType] = Dictionary(
    uniqueKeysWithValues: all.map { (ValueType.of($0.type).name, $0) })

  private let type: any Sendable.Type
  private let addDestination: @MainActor (AnyView) -> AnyView
  private let crumb: @Sendable (NavigationPath.Element, Shop) -> Crumb?

  private init<Value: Hashable & Sendable>(
    _ type: Value.Type, screen: @escaping @MainActor (Value) -> some View,
    crumb: @escaping @Sendable (Value, _ level: NavigationPath.Element, Shop) -> Crumb
  ) {
    self.type = type
    addDestination = { AnyView($0.navigationDestination(for: type, destination: screen)) }
    self.crumb = { level, shop in level.value(as: type).map { crumb($0, level, shop) } }
  }

  /// The crumb that a level's screen would have, or nil if the app has no screen for it.
  static func crumb(of level: NavigationPath.Element, in shop: Shop) -> Crumb? {
    byName[level.typeName]?.crumb(level, shop)
  }

  /// A root view with the destination of every type.
  @MainActor static func destinations(on root: some View) -> AnyView {
    all.reduce(AnyView(root)) { $1.addDestination($0) }
  }

  /// Warms the runtime's type metadata and the JSON decoder on another core, to speed up the first frame.
  static func prepare() {
    _ = Cores.start { (byName.count, ValueType.of(String.self).decode(#""""#) != nil) }
  }
}
