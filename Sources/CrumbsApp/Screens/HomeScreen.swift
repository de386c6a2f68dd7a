import Catalog
import TerminalUI

struct HomeScreen: View {
  private struct Row: Identifiable {
    let id: String
    let explanation: String
    let value: any Hashable
  }

  let shop: Shop

  var body: some View {
    List(rows) { row in
      NavigationLink(value: AnyHashable(row.value)) {
        Text(row.id).bold().frame(width: 12)
        Text(row.explanation).foregroundStyle(.secondary)
      }
    }
    .navigationTitle("Crumbs")
    .deepLink(.crumbs())
  }

  private var rows: [Row] {
    let contents: String =
      "\(shop.catalog.count.counting("product")) in \(shop.fileName ?? "the made-up sample")"
    return [
      Row(id: "Products", explanation: contents, value: AllProducts()),
      Row(id: "Categories", explanation: "The same products, by kind", value: AllCategories()),
      Row(id: "Search", explanation: "Find a product as you type", value: ""),
      Row(id: "Recipes", explanation: "Things to cook, linked to their ingredients", value: RecipeRoute.feed),
      Row(id: "Numbers", explanation: "A stack as deep as you like", value: 0),
      Row(id: "Account", explanation: "A tour of routing from code", value: Route.login),
    ]
  }
}
