import Catalog
import TerminalUI

/// Pairs a type of path value with its screen, and with that screen's title.
struct PathType: Sendable {
  static let all: [PathType] = [
    PathType(AllProducts.self) {
      ProductsScreen(only: $0.only)
    } title: { value, _, _ in
      ScreenTitle.products(only: value.only)
    },
    PathType(AllCategories.self) { _ in
      ShelvesScreen(kind: .category)
    } title: { _, level, _ in
      ScreenTitle.list(ShelfKind.category.title, filter: level.filter)
    },
    PathType(AllBrands.self) { _ in
      ShelvesScreen(kind: .brand)
    } title: { _, level, _ in
      ScreenTitle.list(ShelfKind.brand.title, filter: level.filter)
    },
    PathType(CategoryName.self) {
      ShelfScreen(kind: .category, name: $0.name)
    } title: { category, level, _ in
      ScreenTitle.list(category.name, filter: level.filter)
    },
    PathType(BrandName.self) {
      ShelfScreen(kind: .brand, name: $0.name)
    } title: { brand, level, _ in
      ScreenTitle.list(brand.name, filter: level.filter)
    },
    PathType(ProductID.self) {
      ProductScreen(id: $0.id)
    } title: { value, _, shop in
      shop.catalog.product(id: value.id)?.title ?? value.id
    },
    PathType(VariantsOf.self) {
      VariantsScreen(productID: $0.product)
    } title: { _, _, _ in
      ScreenTitle.variants
    },
    PathType(VariantID.self) {
      VariantScreen(productID: $0.product, id: $0.id)
    } title: { value, _, shop in
      shop.catalog.product(id: value.product)?.variants.variant(id: value.id)?.name ?? value.id
    },
    PathType(String.self) {
      SearchScreen(query: $0)
    } title: { text, level, _ in
      ScreenTitle.search(for: level.searchText ?? text)
    },
    PathType(AboutFile.self) { _ in
      AboutScreen()
    } title: { _, _, _ in
      ScreenTitle.about
    },
    PathType(RecipeRoute.self) {
      $0.screen
    } title: { route, level, shop in
      switch route {
      case .feed: ScreenTitle.recipes
      case .search(let query): ScreenTitle.recipeSearch(for: level.searchText ?? query)
      case .detail(let id): shop.cookbook?.recipe(id: id)?.title ?? id
      }
    },
    PathType(Int.self) {
      NumberScreen(number: $0)
    } title: { number, _, _ in
      ScreenTitle.number(number)
    },
    PathType(Route.self) {
      AccountScreen(route: $0)
    } title: { route, _, _ in
      ScreenTitle.account(route)
    },
    PathType(TourStep.self) {
      TourScreen(step: $0)
    } title: { step, _, _ in
      step.title
    },
  ]

  private let addDestination: @MainActor (AnyView) -> AnyView
  private let title: @Sendable (NavigationPath.Element, Shop) -> String?

  private init<Value: Hashable & Sendable>(
    _ type: Value.Type, screen: @escaping @MainActor (Value) -> some View,
    title: @escaping @Sendable (Value, _ level: NavigationPath.Element, Shop) -> String
  ) {
    addDestination = { AnyView($0.navigationDestination(for: type, destination: screen)) }
    self.title = { level, shop in level.value(as: type).map { title($0, level, shop) } }
  }

  /// The title that a level's screen would have, or nil if the app has no screen for it.
  static func title(of level: NavigationPath.Element, in shop: Shop) -> String? {
    all.lazy.compactMap { $0.title(level, shop) }.first
  }

  /// A root view with the destination of every type.
  @MainActor static func destinations(on root: some View) -> AnyView {
    all.reduce(AnyView(root)) { $1.addDestination($0) }
  }

}
