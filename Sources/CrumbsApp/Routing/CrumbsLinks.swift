import Catalog
import TerminalUI

extension DeepLink {
  static func crumbs(_ segments: String..., query: String? = nil) -> DeepLink {
    DeepLink(scheme: "crumbs", segments: segments, query: query.map { ["q": $0] } ?? [:])
  }
}

/// Turns `crumbs://` links into path values.
struct CrumbsLinks: LinkHandler {
  /// A link's own screens, and the way back that is built under them at launch.
  private struct Target {
    var screens: [AnyHashable]
    var wayBack: [AnyHashable] = []
  }

  static let forms: [String] = [
    "products", "product/ID", "categories", "category/NAME", "search?q=TEXT", "recipes", "recipes?q=TEXT",
    "recipe/ID", "number/7", "account", "account/home", "account/other",
  ]
  /// The word that each form starts with.
  static let names: [String] = forms.map { String($0.prefix(while: \.isLetter)) }

  let scheme: String = "crumbs"
  let shop: Shop

  var forms: [String] { Self.forms }

  func path(for link: DeepLink) throws(LinkError) -> NavigationPath {
    NavigationPath(try target(of: link).screens)
  }

  /// The whole stack for a link on the command line.
  func launchPath(for text: String) throws(LinkError) -> NavigationPath {
    let screens: NavigationPath = try path(for: text)
    var stack: NavigationPath = NavigationPath(try target(of: DeepLink(text, defaultScheme: scheme)).wayBack)
    stack.append(contentsOf: screens)
    return stack
  }

  private func target(of link: DeepLink) throws(LinkError) -> Target {
    guard let name = link.segments.first else { return Target(screens: []) }
    let rest: [String] = Array(link.segments.dropFirst())
    // An id with a slash in it can be typed as it is.
    let id: String = rest.joined(separator: "/")
    if let unknown = link.query.keys.sorted().first(where: {
      $0 != "q" || !["search", "recipes"].contains(name)
    }) {
      throw LinkError("\"\(name)\" takes no \"?\(unknown)\"")
    }
    switch (name, id) {
    case ("products", ""): return Target(screens: [AllProducts()])
    case ("categories", ""): return Target(screens: [AllCategories()])
    case ("search", ""): return Target(screens: [link.query["q"] ?? ""])
    case ("recipes", ""):
      guard let query = link.query["q"] else { return Target(screens: [RecipeRoute.feed]) }
      return Target(screens: [RecipeRoute.search(query: query)], wayBack: [RecipeRoute.feed])
    case ("account", ""), ("account", "login"): return Target(screens: [Route.login])
    case ("account", "home"): return Target(screens: [Route.home], wayBack: [Route.login])
    case ("account", "other"): return Target(screens: [Route.other], wayBack: [Route.login, Route.home])
    case ("product", ""), ("category", ""), ("recipe", ""), ("number", ""):
      throw LinkError("\"\(name)\" needs more after a slash")
    case ("product", _):
      guard shop.catalog.product(id: id) != nil else { throw LinkError("no product has the id \"\(id)\"") }
      return Target(screens: [ProductID(id: id)], wayBack: [AllProducts()])
    case ("category", _):
      guard shop.catalog.products(inCategory: id) != nil else {
        throw LinkError("no category is named \"\(id)\"")
      }
      return Target(screens: [CategoryName(name: id)], wayBack: [AllCategories()])
    case ("recipe", _):
      guard shop.cookbook?.recipe(id: id) != nil else { throw LinkError("no recipe has the id \"\(id)\"") }
      return Target(screens: [RecipeRoute.detail(id: id)], wayBack: [RecipeRoute.feed])
    case ("number", _):
      if let word = rest.first(where: { Int($0) == nil }) {
        throw LinkError("\"\(word)\" is not a whole number")
      }
      return Target(screens: rest.compactMap { Int($0) })
    default:
      throw LinkError(
        Self.names.contains(name) ? "\"\(name)\" has no part \"\(id)\"" : "no screen is called \"\(name)\"")
    }
  }
}
