import Catalog
import TerminalUI

/// The titles that depend on a screen's value, apart from its view so that `crumbs path` need build none.
enum ScreenTitle {
  static let variants: String = "Variants"
  static let about: String = "About this file"
  static let recipes: String = "Recipes"

  static func products(only: ProductFilter?) -> String { only?.title ?? "Products" }

  static func list(_ name: String, filter: String) -> String { filter.isEmpty ? name : "\(name): \(filter)" }

  static func search(for text: String) -> String { list("Search", filter: text) }

  static func recipeSearch(for text: String) -> String { text.isEmpty ? "Find a recipe" : "Recipes: \(text)" }

  static func number(_ number: Int) -> String { "Number: \(number)" }

  static func account(_ route: Route) -> String {
    switch route {
    case .home: "Home"
    case .other: "Other"
    default: "Login"
    }
  }
}
