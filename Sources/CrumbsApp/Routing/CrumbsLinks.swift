import Catalog
import TerminalUI

/// Turns `crumbs://` links into path values.
struct CrumbsLinks: LinkHandler {
  /// A path value, and the id of the row that opens it on the screen beneath.
  private typealias Step = (value: AnyHashable, row: String?)

  /// A link's own screens, and the parent screens that go beneath them when the app is launched with it.
  private struct Target {
    var screens: [Step]
    var wayBack: [Step] = []

    /// Returns a target for a screen pushed on top of this one.
    func then(_ value: some Hashable, row: String? = nil) -> Target {
      Target(screens: [(value, row)], wayBack: wayBack + screens)
    }
  }

  static let forms: [String] = [
    "products", "product/ID", "product/ID/variants", "product/ID/variants/ID", "categories", "category/NAME",
    "brands",
    "brand/NAME", "search?q=TEXT", "about", "recipes", "recipes?q=TEXT", "recipe/ID", "number/7", "account",
    "account/home",
    "account/other", "tour",
  ]
  /// The word that each form starts with.
  static let names: [String] = forms.map { String($0.prefix(while: \.isLetter)) }
  /// The query parameters that each kind of link accepts.
  private static let parameters: [String: [String]] = [
    "products": ["order"], "search": ["q", "order"], "recipes": ["q"], "categories": ["filter"],
    "brands": ["filter"],
    "category": ["filter", "order"], "brand": ["filter", "order"],
  ]

  let scheme: String = "crumbs"
  let shop: Shop

  var forms: [String] { Self.forms }

  func path(for link: DeepLink) throws(LinkError) -> NavigationPath {
    try path(of: target(of: link).screens, storage: storage(for: link))
  }

  /// Validates a link from the command line, and returns a closure that replaces a router's stack with it.
  ///
  /// With `resuming`, the closure keeps a saved stack that already starts with the link's screens.
  func launch(for text: String, resuming: Bool = false) throws(LinkError) -> (Router) -> Void {
    if let place = try PlaceLink(text, scheme: scheme, scope: shop.placeScope) {
      return { router in
        router.replace(with: place.stack.path)
        router.stack.root[\.lists] = place.stack.root[\.lists]
      }
    }
    _ = try path(for: text)
    let link = try DeepLink(text, defaultScheme: scheme)
    let target: Target = try target(of: link)
    let steps: [Step] = target.wayBack + target.screens
    let storage: [String: String] = try storage(for: link)
    let stack: NavigationPath = path(of: steps, storage: storage)
    return { router in
      var start: NavigationPath = router.path
      start.removeLast(start.count - stack.count)
      if resuming, start == stack, storage.allSatisfy({ start.last?.sceneStorage($0) == $1 }) { return }
      router.replace(with: stack)
      for case (let depth, let row?) in steps.map(\.row).enumerated() {
        router.select(row: row, atDepth: depth)
      }
    }
  }

  private func path(of steps: [Step], storage: [String: String]) -> NavigationPath {
    var path = NavigationPath(steps.dropLast().map(\.value))
    if let top = steps.last { path.append(top.value, sceneStorage: storage) }
    return path
  }

  /// The filter and the order that a link gives its screen.
  private func storage(for link: DeepLink) throws(LinkError) -> [String: String] {
    guard let name = link.segments.first?.lowercased() else { return [:] }
    if let unknown = link.query.keys.sorted().first(where: {
      Self.parameters[name]?.contains($0.lowercased()) != true
    }) {
      throw LinkError("\"\(name)\" takes no \"?\(unknown)\"")
    }
    let order: String? = link["order"]?.lowercased()
    if let order, ProductOrder(rawValue: order) == nil {
      throw LinkError("no order is called \"\(order)\", only \(ProductOrder.names)")
    }
    return [StorageKey.filter: link["filter"], StorageKey.order: order].compactMapValues { $0 }
  }

  private func target(of link: DeepLink) throws(LinkError) -> Target {
    let root = Target(screens: [])
    guard let name = link.segments.first?.lowercased() else { return root }
    let rest: [String] = Array(link.segments.dropFirst())
    // Join the segments, so that a slash in an id needs no escaping.
    let id: String = rest.joined(separator: "/")
    let recipes: Target = root.then(RecipeRoute.feed, row: "Recipes")
    let login: Target = root.then(Route.login, row: "Account")
    switch (name, id.lowercased()) {
    case ("products", ""): return root.then(AllProducts(), row: "Products")
    case ("categories", ""): return root.then(AllCategories(), row: "Categories")
    case ("brands", ""): return root.then(AllBrands(), row: "Brands")
    case ("search", ""): return root.then(link["q"] ?? "", row: "Search")
    case ("about", ""): return root.then(AboutFile(), row: "About this file")
    case ("recipes", ""): return link["q"].map { recipes.then(RecipeRoute.search(query: $0)) } ?? recipes
    case ("tour", _):
      let tour: Target = root.then(TourStep.start, row: "Account")
      guard !id.isEmpty else { return tour }
      guard let step = TourStep(rawValue: id.lowercased()) else {
        throw LinkError("\"tour\" has no part \"\(id)\"")
      }
      return tour.then(step, row: step.title)
    case ("account", ""), ("account", "login"): return login
    case ("account", "home"): return login.then(Route.home)
    case ("account", "other"): return login.then(Route.home).then(Route.other)
    case ("product", ""), ("category", ""), ("brand", ""), ("recipe", ""), ("number", ""):
      throw LinkError("\"\(name)\" needs more after a slash")
    case ("product", _): return try product(rest, on: root.then(AllProducts(), row: "Products"))
    case ("category", _), ("brand", _):
      let kind: ShelfKind = name == "brand" ? .brand : .category
      guard let shelf = shop.catalog.shelves(kind).spelling(of: id) else {
        throw LinkError(missing: "no \(name) is named \"\(id)\"")
      }
      return root.then(kind.listValue, row: kind.title).then(kind.value(named: shelf), row: shelf)
    case ("recipe", _):
      guard shop.cookbook?.recipe(id: id) != nil else {
        throw LinkError(missing: "no recipe has the id \"\(id)\"")
      }
      return recipes.then(RecipeRoute.detail(id: id), row: id)
    case ("number", _):
      if let word = rest.first(where: { Int($0) == nil }) {
        throw LinkError("\"\(word)\" is not a whole number")
      }
      return Target(screens: rest.compactMap { Int($0) }.enumerated().map { ($1, $0 == 0 ? "Numbers" : nil) })
    default:
      throw LinkError(
        Self.names.contains(name)
          ? "\"\(name)\" has no part \"\(id)\"" : "no screen is called \"\(link.segments[0])\"")
    }
  }

  /// Resolves a link to a product, its variant list or one variant.
  ///
  /// The whole text is tried as a product id first, because an id may itself contain `/variants`.
  private func product(_ parts: [String], on list: Target) throws(LinkError) -> Target {
    let whole: String = parts.joined(separator: "/")
    if let product = shop.catalog.product(id: whole) {
      return list.then(ProductID(id: whole), row: product.id)
    }
    let split: Int = parts.dropFirst().firstIndex { $0.lowercased() == "variants" } ?? parts.count
    let id: String = parts[..<split].joined(separator: "/")
    let variantID: String = parts.dropFirst(split + 1).joined(separator: "/")
    guard let product = shop.catalog.product(id: id) else {
      throw LinkError(missing: "no product has the id \"\(id)\"")
    }
    let variants: Target = list.then(ProductID(id: id), row: product.id).then(VariantsOf(product: id))
    guard !variantID.isEmpty else { return variants }
    guard let variant = product.variants.variant(id: variantID) else {
      throw LinkError(missing: "\"\(id)\" has no variant \"\(variantID)\"")
    }
    return variants.then(VariantID(product: id, id: variantID), row: variant.id)
  }
}

extension Shop {
  /// Scopes place links by file name, so that one can be sent to someone with a copy of the catalogue.
  var placeScope: PlaceLink.Scope { PlaceLink.Scope(id: origin?.name ?? "", noun: "catalogue") }
}

extension DeepLink {
  /// A query parameter's value, matching its name case-insensitively.
  fileprivate subscript(name: String) -> String? {
    query[name] ?? query.first { $0.key.lowercased() == name }?.value
  }
}
