import Catalog
import TerminalUI

extension CrumbsLinks {
  private static let mostCompletions: Int = 50

  func completions(for text: String) -> [String] {
    let typed: String = String(text.trimmingPrefix("\(scheme)://"))
    let name: Substring = typed.prefix { $0 != "/" }
    let wanted: String =
      (try? DeepLink(typed, defaultScheme: scheme))?.segments.dropFirst().joined(separator: "/") ?? ""
    guard name.count < typed.count, let ids = ids(of: name, matching: wanted) else {
      return forms.map(Self.stem).filter { $0.hasPrefix(typed) }
    }
    return ids.prefix(Self.mostCompletions).map { id in
      guard id.utf8.contains(where: "%?/".utf8.contains) else { return "\(name)/\(id)" }
      return String(DeepLink.crumbs(String(name), id).description.trimmingPrefix("\(scheme)://"))
    }
  }

  /// A form without its placeholder: `product/` for `product/ID`.
  private static func stem(of form: String) -> String {
    String(form.prefix { !$0.isUppercase && !$0.isNumber })
  }

  private func ids(of name: Substring, matching text: String) -> [String]? {
    switch name {
    case "product": shop.catalog.search(text)?.products.prefix(Self.mostCompletions).map(\.id)
    case "category":
      shop.catalog.categories.map(\.name).filter { $0.lowercased().hasPrefix(text.lowercased()) }
    case "recipe": shop.cookbook?.recipes.map(\.id).filter { $0.contains(text.lowercased()) }
    default: nil
    }
  }
}
