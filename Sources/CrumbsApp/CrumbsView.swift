import TerminalUI

/// The whole app: one stack, and one destination for each type of value that it can hold.
struct CrumbsView: View {
  private let shop: Shop
  @State private var router: Router
  @Environment(\.notify) private var notify: NotifyAction

  /// The router is made only once there is a terminal, because making it opens the saved stack.
  init(shop: Shop, router: @autoclosure @escaping () -> Router) {
    self.shop = shop
    _router = State(wrappedValue: router())
  }

  var body: some View {
    NavigationStack(path: $router.path) {
      HomeScreen(shop: shop)
        .navigationDestination(for: AllProducts.self) { _ in ProductsScreen() }
        .navigationDestination(for: AllCategories.self) { _ in CategoriesScreen() }
        .navigationDestination(for: CategoryName.self) { CategoryScreen(name: $0.name) }
        .navigationDestination(for: ProductID.self) { ProductScreen(id: $0.id) }
        .navigationDestination(for: String.self) { SearchScreen(query: $0) }
        .navigationDestination(for: RecipeRoute.self) { $0.screen }
        .navigationDestination(for: Int.self) { NumberScreen(number: $0) }
        .navigationDestination(for: Route.self) { AccountScreen(route: $0) }
    }
    .toolbar { Button("Search") { router.append("") }.keyboardShortcut("/") }
    .onAppear { for warning in shop.catalog.warnings { notify(warning) } }
    .environment(shop)
    .environment(router)
  }
}
