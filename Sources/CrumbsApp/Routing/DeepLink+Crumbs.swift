import Catalog
import TerminalUI

extension DeepLink {
  /// Makes a `crumbs://` link, omitting the filter and the order if they have their default values.
  static func crumbs(
    _ segments: String..., query: String? = nil, filter: String = "", order: ProductOrder = .natural
  ) -> DeepLink {
    var values: [String: String] = query.map { ["q": $0] } ?? [:]
    if !filter.isEmpty { values["filter"] = filter }
    if order != .natural { values["order"] = order.rawValue }
    return DeepLink(scheme: "crumbs", segments: segments, query: values)
  }
}
