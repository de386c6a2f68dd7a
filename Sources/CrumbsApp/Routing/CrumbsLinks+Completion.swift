import Catalog
import TerminalUI

// What the `:` prompt and the shell offer for a partly typed link.
extension CrumbsLinks {
  private static let mostSuggestions: Int = 50

  func recipes(matching text: String) -> [LinkPattern.Suggestion] {
    let lowercased: String = text.lowercased()
    return (shop.cookbook?.recipes ?? [])
      .filter { text.isEmpty || $0.id.contains(lowercased) || $0.title.lowercased().contains(lowercased) }
      .map { (RecipeRoute.detail(id: $0.id), $0.title) }
  }

  func shelves(_ kind: ShelfKind, matching text: String) -> [LinkPattern.Suggestion] {
    shop.catalog.shelves(kind).best(Self.mostSuggestions, matching: text).map {
      (kind.value(named: $0.name), nil)
    }
  }

  func products(matching text: String) -> [LinkPattern.Suggestion] {
    guard let results = shop.catalog.search(text) else { return [] }
    return Listings(products: results.products, results: results).prefix(Self.mostSuggestions).map { row in
      (row.value, row.product.title + (row.variant.map { " · " + $0.choice } ?? ""))
    }
  }

  /// The variants that text of the form `ID/variants/START` can go on to name.
  func variants(matching text: String) -> [LinkPattern.Suggestion] {
    let parts: [Substring] = text.split(separator: "/variants", omittingEmptySubsequences: false)
    guard parts.count == 2, let product = shop.catalog.product(id: String(parts[0])) else { return [] }
    return product.variants.lazy.filter { $0.id.hasPrefix(parts[1].dropFirst()) }.prefix(Self.mostSuggestions)
      .map {
        (VariantID(product: product.id, id: $0.id), product.title + " · " + $0.choice)
      }
  }

  /// Returns every link that starts with `text`, for shell completion.
  ///
  /// It calls `loadShop` only when it has to complete a name or an id.
  nonisolated static func links(startingWith text: String, in loadShop: () -> Shop?) -> [String] {
    let kind = String(text.prefix { $0 != "/" })
    guard kind != text, ["recipe", "category", "brand", "product"].contains(kind) else {
      let stems: [Substring] = forms.filter { !$0.contains("?") }.map {
        $0.prefix { !$0.isUppercase && !$0.isNumber }
      }
      return stems.map(String.init).filter { $0.hasPrefix(text) }
    }
    guard let shop = loadShop() else { return [] }
    let ids: [String] =
      ShelfKind(rawValue: kind).map { shop.catalog.shelves($0).all.map(\.name) }
      ?? (kind == "recipe" ? shop.cookbook?.recipes.map(\.id) ?? [] : shop.catalog.map(\.id))
    return ids.map { DeepLink(scheme: scheme, segments: [kind, $0]).typedForm }.filter { $0.hasPrefix(text) }
  }
}
