import Catalog
import TerminalUI

/// A screen's title and link, separate from its view so that `crumbs path` need not build any views.
struct Crumb {
  static let about: Crumb = Crumb(title: "About this file", link: .crumbs("about"))
  static let recipes: Crumb = Crumb(title: "Recipes", link: .crumbs("recipes"))

  let title: String
  let link: DeepLink

  static func products(order: ProductOrder) -> Crumb {
    Crumb(title: "Products", link: .crumbs("products", order: order))
  }

  static func product(_ product: Product?, id: String) -> Crumb {
    Crumb(title: product?.title ?? id, link: .crumbs("product", id))
  }

  static func variants(of productID: String) -> Crumb {
    Crumb(title: "Variants", link: .crumbs("product", productID, "variants"))
  }

  static func variant(_ variant: Variant?, id: String, of productID: String) -> Crumb {
    Crumb(title: variant?.name ?? id, link: .crumbs("product", productID, "variants", id))
  }

  static func shelves(_ kind: ShelfKind, filter: String) -> Crumb {
    Crumb(
      title: filter.isEmpty ? kind.title : "\(kind.title): \(filter)",
      link: .crumbs(kind.plural, filter: filter))
  }

  static func shelf(_ kind: ShelfKind, name: String, filter: String, order: ProductOrder) -> Crumb {
    Crumb(
      title: filter.isEmpty ? name : "\(name): \(filter)",
      link: .crumbs(kind.rawValue, name, filter: filter, order: order))
  }

  static func search(for text: String, order: ProductOrder) -> Crumb {
    Crumb(
      title: text.isEmpty ? "Search" : "Search: \(text)", link: .crumbs("search", query: text, order: order))
  }

  static func recipeSearch(for text: String) -> Crumb {
    Crumb(title: text.isEmpty ? "Find a recipe" : "Recipes: \(text)", link: .crumbs("recipes", query: text))
  }

  static func recipe(_ recipe: Recipe?, id: String) -> Crumb {
    Crumb(title: recipe?.title ?? id, link: .crumbs("recipe", id))
  }

  static func number(_ number: Int) -> Crumb {
    Crumb(title: "Number: \(number)", link: .crumbs("number", String(number)))
  }

  static func tour(_ step: TourStep) -> Crumb {
    Crumb(title: step.title, link: step == .start ? .crumbs("tour") : .crumbs("tour", step.rawValue))
  }

  static func account(_ route: Route) -> Crumb {
    switch route {
    case .home: Crumb(title: "Home", link: .crumbs("account", "home"))
    case .other: Crumb(title: "Other", link: .crumbs("account", "other"))
    default: Crumb(title: "Login", link: .crumbs("account"))
    }
  }
}

extension View {
  func crumb(_ crumb: Crumb) -> some View {
    navigationTitle(crumb.title).deepLink(crumb.link)
  }
}
