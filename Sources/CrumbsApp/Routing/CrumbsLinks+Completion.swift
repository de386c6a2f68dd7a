import Catalog
import TerminalUI

extension CrumbsLinks {
  private static let mostCompletions: Int = 50
  /// The kinds of link that end in a name or an id, in the order in which a bare word is matched to them.
  private static let kinds: [String] = ["recipe", "category", "brand", "product"]

  func completions(for text: String) -> [String] {
    let typed = String(text.trimmingPrefix("\(scheme)://"))
    let name: String = typed.prefix { $0 != "/" }.lowercased()
    if typed.contains("/"), Self.kinds.contains(name) {
      let wanted: [String]? = try? DeepLink(typed, defaultScheme: scheme).segments
      return links(to: name, matching: wanted?.dropFirst().joined(separator: "/") ?? "")
    }
    var seen: Set<String> = []
    let stems: [String] = forms.map(Self.stem).filter {
      $0.hasPrefix(typed.lowercased()) && seen.insert($0).inserted
    }
    return typed.isEmpty ? stems : stems + Self.kinds.flatMap { links(to: $0, matching: typed) }
  }

  func title(ofCompletion link: String) -> String? {
    guard let parts = try? DeepLink(link, defaultScheme: scheme).segments, parts.count > 1 else { return nil }
    let id: String = parts.dropFirst().joined(separator: "/")
    if parts[0] == "recipe" { return shop.cookbook?.recipe(id: id)?.title }
    guard parts[0] == "product" else { return nil }
    if let product = shop.catalog.product(withCurrentID: id) { return product.title }
    guard parts.count == 4, parts[2] == "variants",
      let product = shop.catalog.product(withCurrentID: parts[1])
    else { return nil }
    return product.variants.variant(id: parts[3]).map { "\(product.title) · \($0.choice)" }
  }

  /// Returns every link that starts with `text`, for shell completion.
  ///
  /// It calls `loadShop` only when it has to complete a name or an id.
  static func links(startingWith text: String, in loadShop: () -> Shop?) -> [String] {
    let kind = String(text.prefix { $0 != "/" })
    guard kind != text, kinds.contains(kind) else {
      return forms.filter { !$0.contains("?") }.map(stem).filter { $0.hasPrefix(text) }
    }
    guard let shop = loadShop() else { return [] }
    let ids: [String] =
      ShelfKind(rawValue: kind).map { shop.catalog.shelves($0).all.map(\.name) }
      ?? (kind == "recipe" ? shop.cookbook?.recipes.map(\.id) ?? [] : shop.catalog.map(\.id))
    return ids.map { link(to: kind, id: $0) }.filter { $0.hasPrefix(text) }
  }

  /// A link that is escaped only where it has to be, and so stays readable.
  private static func link(to kind: String, id: String) -> String {
    guard id.utf8.contains(where: "%?/".utf8.contains) else { return "\(kind)/\(id)" }
    return String(DeepLink.crumbs(kind, id).description.trimmingPrefix("crumbs://"))
  }

  /// A form without its placeholder: `product/` for `product/ID`.
  private static func stem(of form: String) -> String {
    String(form.prefix { !$0.isUppercase && !$0.isNumber })
  }

  private func links(to kind: String, matching text: String) -> [String] {
    guard kind == "product" else {
      return ids(of: kind, matching: text).prefix(Self.mostCompletions).map { Self.link(to: kind, id: $0) }
    }
    guard let results = shop.catalog.search(text) else { return [] }
    return Listings(products: results.products, results: results).prefix(Self.mostCompletions).map { row in
      let product: String = Self.link(to: kind, id: row.product.id)
      return row.variant.map { product + "/" + Self.link(to: "variants", id: $0.id) } ?? product
    }
  }

  private func ids(of kind: String, matching text: String) -> [String] {
    let lowercased: String = text.lowercased()
    if let shelves = ShelfKind(rawValue: kind).map(shop.catalog.shelves) {
      let names: [String] = shelves.matching(text).map(\.name)
      return names.filter { $0.lowercased().hasPrefix(lowercased) }
        + names.filter { !$0.lowercased().hasPrefix(lowercased) }
    }
    return (shop.cookbook?.recipes ?? [])
      .filter { text.isEmpty || $0.id.contains(lowercased) || $0.title.lowercased().contains(lowercased) }
      .map(\.id)
  }
}
