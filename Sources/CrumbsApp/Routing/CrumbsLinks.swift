import Catalog
import TerminalUI

/// The patterns of `crumbs://` links, which find their screens in a shop.
@MainActor
struct CrumbsLinks {
  nonisolated static let scheme: String = "crumbs"
  /// The links as the help and the manual page list them.
  nonisolated static let forms: [String] = [
    "products", "product/ID", "product/ID/variants", "product/ID/variants/ID", "categories", "category/NAME",
    "brands", "brand/NAME", "search?q=TEXT", "about", "recipes", "recipes?q=TEXT", "recipe/ID", "number/7",
    "account", "account/home", "account/other", "tour",
  ]
  /// The word that each form starts with.
  nonisolated static let names: [String] = forms.map { String($0.prefix(while: \.isLetter)) }

  let shop: Shop

  var all: LinkPatterns { LinkPatterns(scheme: Self.scheme, patterns) }

  /// A bare word at the prompt is completed in this order, so the long list of products comes after the rest.
  var patterns: [LinkPattern] {
    [
      products, screen("categories?filter", AllCategories()),
      screen("brands?filter", AllBrands()), search, screen("about", AboutFile()),
      screen("recipes", RecipeRoute.feed), recipeSearch, recipe, shelf(.category), shelf(.brand), product,
      variants, variant, numbers, screen("account", Route.login), screen("account/home", Route.home),
      screen("account/other", Route.other), screen("tour", TourStep.start),
      LinkPattern("tour/:step", to: TourStep.self),
    ]
  }

  /// The pattern of a screen that there is only one of.
  private func screen<Value: Hashable & Sendable>(_ pattern: String, _ value: Value) -> LinkPattern {
    LinkPattern(pattern) { (parts) throws(LinkError) in
      try path(to: value, parts)
    } parts: {
      $0.value(as: Value.self) == value ? $0.listParts : nil
    }
  }

  private var products: LinkPattern {
    LinkPattern("products?only&order") { (parts) throws(LinkError) in
      try path(to: AllProducts(only: Self.filter(in: parts)), parts)
    } parts: {
      $0.value(as: AllProducts.self) == nil ? nil : $0.listParts
    }
  }

  private var search: LinkPattern {
    LinkPattern("search?q=:text&only&order") { (parts) throws(LinkError) in
      try path(to: parts["text"] ?? "", parts)
    } parts: { screen in
      screen.value(as: String.self).map { screen.listParts(adding: ["text": screen.searchText ?? $0]) }
    }
  }

  private var recipeSearch: LinkPattern {
    LinkPattern("recipes?q=:text") { parts in
      NavigationPath([RecipeRoute.search(query: parts["text"] ?? "")])
    } parts: { screen in
      guard case .search(let query) = screen.value(as: RecipeRoute.self) else { return nil }
      return ["text": screen.searchText ?? query]
    }
  }

  private var recipe: LinkPattern {
    LinkPattern("recipe/:id*") { (parts) throws(LinkError) in
      let id: String = parts["id"] ?? ""
      guard shop.cookbook?.recipe(id: id) != nil else {
        throw LinkError(missing: "no recipe has the id \"\(id)\"")
      }
      return NavigationPath([RecipeRoute.detail(id: id)])
    } parts: {
      if case .detail(let id) = $0.value(as: RecipeRoute.self) { ["id": id] } else { nil }
    }
    .completing(recipes)
  }

  private func shelf(_ kind: ShelfKind) -> LinkPattern {
    LinkPattern("\(kind.rawValue)/:name*?filter&only&order") { (parts) throws(LinkError) in
      let name: String = parts["name"] ?? ""
      guard let spelling = shop.catalog.shelves(kind).spelling(of: name) else {
        throw LinkError(missing: "no \(kind.rawValue) is named \"\(name)\"")
      }
      return try path(to: kind.value(named: spelling), parts)
    } parts: { screen in
      kind.name(in: screen).map { screen.listParts(adding: ["name": $0]) }
    }
    .completing { shelves(kind, matching: $0) }
  }

  /// It comes before the patterns of variants, because an id may itself contain `/variants`.
  private var product: LinkPattern {
    LinkPattern("product/:id*") { (parts) throws(LinkError) in
      NavigationPath([ProductID(id: try findProduct(parts["id"]).id)])
    } parts: {
      $0.value(as: ProductID.self).map { ["id": $0.id] }
    }
    .completing(products(matching:))
  }

  private var variants: LinkPattern {
    LinkPattern("product/:id*/variants") { (parts) throws(LinkError) in
      NavigationPath([VariantsOf(product: try findProduct(parts["id"]).id)])
    } parts: {
      $0.value(as: VariantsOf.self).map { ["id": $0.product] }
    }
  }

  private var variant: LinkPattern {
    LinkPattern("product/:id*/variants/:variant*") { (parts) throws(LinkError) in
      let (id, product) = try findProduct(parts["id"])
      let wanted: String = parts["variant"] ?? ""
      guard product.variants.variant(id: wanted) != nil else {
        throw LinkError(missing: "\"\(id)\" has no variant \"\(wanted)\"")
      }
      return NavigationPath([VariantID(product: id, id: wanted)])
    } parts: {
      $0.value(as: VariantID.self).map { ["id": $0.product, "variant": $0.id] }
    }
    .completing(variants(matching:))
  }

  private var numbers: LinkPattern {
    LinkPattern("number/:n*") { (parts) throws(LinkError) in
      let words: [Substring] = (parts["n"] ?? "").split(separator: "/")
      if let word = words.first(where: { Int($0) == nil }) {
        throw LinkError("\"\(word)\" is not a whole number")
      }
      return NavigationPath(words.compactMap { Int($0) })
    } parts: {
      $0.value(as: Int.self).map { ["n": String($0)] }
    }
  }

  /// Finds a product, and returns it with the id as it was given, which may be one of an earlier release.
  private func findProduct(_ given: String?) throws(LinkError) -> (id: String, product: Product) {
    let id: String = given ?? ""
    guard let product = shop.catalog.product(id: id) else {
      throw LinkError(missing: "no product has the id \"\(id)\"")
    }
    return (id, product)
  }

  private static func filter(in parts: LinkPattern.Parts) throws(LinkError) -> ProductFilter? {
    guard let name = parts["only"]?.lowercased(), !name.isEmpty else { return nil }
    guard let filter = ProductFilter(rawValue: name) else {
      throw LinkError("only takes \(ProductFilter.names), not \"\(name)\"")
    }
    return filter
  }

  /// The path to a screen that starts with the filter and the order of a link's parts.
  private func path(to value: some Hashable, _ parts: LinkPattern.Parts) throws(LinkError) -> NavigationPath {
    let order: String? = parts["order"]?.lowercased()
    if let order, ProductOrder(rawValue: order) == nil {
      throw LinkError("no order is called \"\(order)\", only \(ProductOrder.names)")
    }
    let storage: [String: String?] = [
      StorageKey.filter: parts["filter"], StorageKey.order: order,
      StorageKey.only: try Self.filter(in: parts)?.rawValue,
    ]
    var path = NavigationPath()
    path.append(value, sceneStorage: storage.compactMapValues { $0 })
    return path
  }
}

extension NavigationPath.Element {
  fileprivate var listParts: LinkPattern.Parts { listParts(adding: [:]) }

  /// A link's parts, with the screen's filter and order unless those are the usual ones.
  fileprivate func listParts(adding others: LinkPattern.Parts) -> LinkPattern.Parts {
    var parts: LinkPattern.Parts = others
    if !filter.isEmpty { parts["filter"] = filter }
    if order != .natural { parts["order"] = order.rawValue }
    if let only { parts["only"] = only.rawValue }
    return parts
  }
}
