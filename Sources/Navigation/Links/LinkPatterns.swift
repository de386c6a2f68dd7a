/// A link handler made from a list of patterns.
///
/// Assign it to a router's ``Router/links``.
///
/// ```swift
/// router.links = LinkPatterns(scheme: "shop", [LinkPattern("order/:id", to: OrderID.self)])
/// ```
public struct LinkPatterns: LinkHandler, Sendable {
  /// The app's scheme.
  public let scheme: String
  private let patterns: [LinkPattern]

  /// Creates the handler.
  ///
  /// Where several patterns fit a link, the first whose value parses wins.
  public init(scheme: String, _ patterns: [LinkPattern]) {
    self.scheme = scheme.lowercased()
    self.patterns = patterns
  }

  /// Each pattern as a user is shown it, such as `order/ID`.
  public var forms: [String] { patterns.map(\.form) }

  /// Returns the matching pattern's `wayBack` values, followed by the value parsed from the link.
  public func path(for link: DeepLink) throws(LinkError) -> NavigationPath {
    try target(of: link).path
  }

  /// Returns the patterns that start with `text`, each cut off before its first parameter.
  public func completions(for text: String) -> [String] {
    let typed: String = text.trimmingPrefix(scheme + "://").lowercased()
    var seen: Set<String> = []
    return patterns.map(\.stem).filter { $0.lowercased().hasPrefix(typed) && seen.insert($0).inserted }
  }

  /// The link to a value, or nil if no pattern has one.
  public func link(for value: some Hashable) -> DeepLink? {
    link(for: Entry(value, parent: nil))
  }

  package func link(for entry: Entry) -> DeepLink? {
    patterns.lazy.compactMap { $0.link(for: entry, scheme: scheme) }.first
  }

  /// The screens that a link leads to, and the tab that they are in.
  package func target(of link: DeepLink) throws(LinkError) -> (path: NavigationPath, tab: String?) {
    let count: Int = link.segments.count
    var fault: LinkError?
    for pattern in patterns where pattern.segments.count == count && pattern.fittingCount(of: link) == count {
      do { return (try pattern.path(for: link), pattern.tab) } catch { fault = fault ?? error }
    }
    if let fault { throw fault }
    guard count > 0 else { return (NavigationPath(), nil) }
    let fitting: Int = patterns.map { $0.fittingCount(of: link) }.max() ?? 0
    let start: String = link.segments[..<fitting].joined(separator: "/")
    if fitting == 0 { throw LinkError("no screen is called \"\(link.segments[0])\"") }
    throw LinkError(
      fitting == count
        ? "\"\(start)\" needs more after a slash" : "\"\(start)\" has no part \"\(link.segments[fitting])\"")
  }
}
