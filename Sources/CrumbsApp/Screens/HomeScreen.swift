import Catalog
import TerminalUI

struct HomeScreen: View {
  @Environment(Shop.self) private var shop: Shop

  var body: some View {
    let count: String = shop.catalog.count.counting("product")
    List {
      row(
        "Products", shop.fileName.map { "\(count) in \($0)" } ?? "\(count) in the made-up sample",
        AllProducts())
      row("Categories", "The same products, by kind", AllCategories())
      row("Search", "Find a product as you type", "")
      row("Recipes", "Things to cook, linked to their ingredients", RecipeRoute.feed)
      row("Numbers", "A stack as deep as you like", 0)
      row("Account", "A tour of routing from code", Route.login)
    }
    .navigationTitle("Crumbs")
    .deepLink(.crumbs())
  }

  private func row(_ title: String, _ explanation: String, _ value: some Hashable) -> some View {
    NavigationLink(value: value) {
      Text(title).bold().frame(width: 12)
      Text(explanation).foregroundStyle(.secondary).lineLimit(1)
    }
  }
}
