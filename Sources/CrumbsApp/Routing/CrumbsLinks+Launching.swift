import Catalog
import TerminalUI

// A link on the command line replaces the stack, and builds the way back from its screen to the root.
extension CrumbsLinks {
  /// Validates a link, and returns a closure that replaces a router's stack with it.
  ///
  /// With `resuming`, the closure keeps a saved stack that already starts with the link's screens.
  func launch(for text: String, resuming: Bool = false) throws(LinkError) -> (Router) -> Void {
    if let place = try PlaceLink(text, scheme: Self.scheme, of: shop.placeID, called: Shop.placeNoun) {
      return { $0.replace(with: place) }
    }
    var screens: [NavigationPath.Element] = Array(try all.path(for: text))
    while let beneath = screens.first.flatMap({ origin(of: $0).beneath }) {
      screens.insert(contentsOf: NavigationPath([beneath]), at: 0)
    }
    let stack: NavigationPath = screens.reduce(into: NavigationPath()) { $0.append($1) }
    return { router in
      var start: NavigationPath = router.path
      start.removeLast(start.count - stack.count)
      if resuming, start == stack, start.last.flatMap(all.link(to:)) == stack.last.flatMap(all.link(to:)) {
        return
      }
      router.replace(with: stack)
      for (depth, screen) in screens.enumerated() {
        if let row = origin(of: screen).row { router.select(row: row, atDepth: depth) }
      }
    }
  }

  /// Where a user would come to a screen from: the screen beneath, or nil for the root, and its row.
  private func origin(of screen: NavigationPath.Element) -> (beneath: AnyHashable?, row: String?) {
    if let variant = screen.value(as: VariantID.self) {
      let found: Variant? = shop.catalog.product(id: variant.product)?.variants.variant(id: variant.id)
      return (VariantsOf(product: variant.product), found?.id)
    }
    if let variants = screen.value(as: VariantsOf.self) { return (ProductID(id: variants.product), nil) }
    if let product = screen.value(as: ProductID.self) {
      return (AllProducts(), shop.catalog.product(id: product.id)?.id)
    }
    for kind in ShelfKind.allCases {
      if let name = kind.name(in: screen) { return (kind.listValue, name) }
    }
    if let only = screen.value(as: AllProducts.self)?.only { return (nil, only.title) }
    switch screen.value(as: RecipeRoute.self) {
    case .detail(let id): return (RecipeRoute.feed, id)
    case .search: return (RecipeRoute.feed, nil)
    case .feed, nil: break
    }
    if let step = screen.value(as: TourStep.self), step != .start { return (TourStep.start, step.title) }
    switch screen.value(as: Route.self) {
    case Route.home?: return (Route.login, nil)
    case Route.other?: return (Route.home, nil)
    default: return (nil, Self.rootRows[all.link(to: screen)?.segments.first ?? ""])
    }
  }

  /// The ids of the root's rows, by the first word of their links.
  private static let rootRows: [String: String] = [
    "products": "Products", "categories": "Categories", "brands": "Brands", "search": "Search",
    "about": "About this file", "recipes": "Recipes", "number": "Numbers", "account": "Account",
    "tour": "Account",
  ]
}

extension Shop {
  static let placeNoun: String = "catalogue"

  /// Scopes place links by file name, so that one can be sent to someone with a copy of the catalogue.
  var placeID: String { origin?.name ?? "" }
}
