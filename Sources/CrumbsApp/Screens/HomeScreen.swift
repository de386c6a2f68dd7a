import Catalog
import TerminalUI

struct HomeScreen: View {
  private struct Row: Identifiable {
    /// Saved stacks and launch links select the row by this id, so it must not change.
    let id: String
    var title: String?
    let explanation: String
    let value: any Hashable
  }

  let shop: Shop
  /// Whether to suggest quitting and launching again, to see the app resume.
  let invitesRelaunch: Bool

  var body: some View {
    List {
      if shop.origin == nil {
        links(shopRows + demonstrations)
      } else {
        links(
          shopRows + [Row(id: "About this file", explanation: aboutText, value: AboutFile())] + filterRows)
      }
      if invitesRelaunch {
        Text("Go a few screens deep, quit with q, and run crumbs again. You'll be there.")
          .foregroundStyle(.green).padding(.top)
      }
    }
    .navigationTitle("Crumbs")
  }

  private var shopRows: [Row] {
    let contents: String =
      "\(shop.catalog.count.counting("product")) in \(shop.origin?.name ?? "the made-up sample")"
    return [
      Row(id: "Products", explanation: contents, value: AllProducts()),
      Row(id: "Categories", explanation: "The same products, by kind", value: AllCategories()),
      Row(id: "Brands", explanation: "The same products, by maker", value: AllBrands()),
      Row(id: "Search", explanation: "Find a product as you type", value: ""),
    ]
    .filter {
      ($0.id != "Categories" || shop.catalog.hasCategories) && ($0.id != "Brands" || shop.catalog.hasBrands)
    }
  }

  /// They come last, so that no other row moves when a large catalogue's counts arrive.
  private var filterRows: [Row] {
    shop.counts.all.map { only, count in
      let state: String = only == .soldOut ? " with none left" : " at a lower price today"
      return Row(
        id: only.title, explanation: count.counting("product") + state, value: AllProducts(only: only))
    }
  }

  private var demonstrations: [Row] {
    [
      Row(id: "Recipes", explanation: "Things to cook, linked to their ingredients", value: RecipeRoute.feed),
      Row(id: "Numbers", explanation: "A stack as deep as you like", value: 0),
      Row(
        id: "Account", title: "Router tour", explanation: "Gates, results and more, with their code",
        value: TourStep.start),
    ]
  }

  private var aboutText: String {
    let count: Int = shop.catalog.warnings.count
    return "How its columns were read" + (count == 0 ? "" : ", and \(count.counting("warning"))")
  }

  private func links(_ rows: [Row]) -> ForEach {
    ForEach(rows) { row in
      NavigationLink(value: AnyHashable(row.value)) {
        Text(row.title ?? row.id).bold().frame(width: shop.origin == nil ? 12 : 16)
        Text(row.explanation).foregroundStyle(.secondary)
      }
    }
  }
}
