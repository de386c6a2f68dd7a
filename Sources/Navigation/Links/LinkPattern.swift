/// A URL pattern that converts a link to a path value, and a path value back to a link.
///
/// ```swift
/// LinkPattern("order/:id", to: OrderID.self, inTab: "orders")
/// LinkPattern("order/:order/line/:number", to: Line.self) { [OrderID(id: $0.order)] }
/// LinkPattern("search?q=:text", to: Search.self)
/// ```
///
/// A name after `:` is a part of the link, and `:name*` may have slashes in it. Fixed words and the names in a
/// query match in any case.
public struct LinkPattern: Sendable {
  /// A link's parts, by the names that the pattern gives them.
  public typealias Parts = [String: String]
  /// A value to offer at the `:` prompt, and any words to show beside its link.
  public typealias Suggestion = (value: any Hashable, title: String?)

  /// The description of the tag or the title of the tab that the link opens in.
  let tab: String?
  let template: LinkTemplate
  let screens: @MainActor (Parts) throws(LinkError) -> NavigationPath
  let parts: @MainActor (NavigationPath.Element) -> Parts?
  private(set) var suggest: (@MainActor (String) -> [Suggestion])?

  /// Creates a pattern whose parts are the properties of a Codable value, or the labels of an enum's case.
  ///
  /// A property that the pattern leaves out goes in the query under its own name.
  ///
  /// - Parameters:
  ///   - pattern: The link without its scheme.
  ///   - type: The type of the value that the link pushes.
  ///   - caseName: For an enum, the case, if none of the pattern's fixed words is its name.
  ///   - tab: The tag or the title of the tab that the link opens in.
  ///   - wayBack: The values that go beneath the link's own, bottom first.
  public init<Value: Hashable & Codable & SendableMetatype>(
    _ pattern: String, to type: Value.Type, case caseName: String? = nil, inTab tab: (any Hashable)? = nil,
    wayBack: @escaping @Sendable (Value) -> [any Hashable] = { _ in [] }
  ) {
    let template = LinkTemplate(pattern)
    let cases: [String] = caseName.map { [$0] } ?? template.words.reversed()
    @Sendable func decoder(_ parts: Parts) -> LinkDecoder {
      LinkDecoder(parts: parts, names: template.names, cases: cases)
    }
    @Sendable func parts(of value: Value) -> Parts? {
      try? JSONDecoder().decode(LinkText.self, from: JSONEncoder().encode(value)).parts(for: decoder([:]))
    }
    self.template = template
    self.tab = tab.map(ValueType.describe)
    screens = { (given) throws(LinkError) in
      let value: Value = try decoder(given).value(type)
      try template.check(given, against: (parts(of: value) ?? [:]).keys)
      var path = NavigationPath()
      for step in wayBack(value) + [value] { path.append(step) }
      return path
    }
    self.parts = { element in
      guard let value = element.value(as: type), let parts = parts(of: value) else { return nil }
      return (try? decoder(parts).value(type)) == value ? parts : nil
    }
  }

  /// Creates a pattern that looks its screens up in the app's data.
  ///
  /// ```swift
  /// LinkPattern("order/:code") { parts throws(LinkError) in
  ///   guard let order = orders.first(where: { $0.code == parts["code"] }) else {
  ///     throw LinkError(missing: "no order has that code")
  ///   }
  ///   return NavigationPath([order.id])
  /// } parts: { screen in
  ///   orders.first { $0.id == screen.value(as: OrderID.self) }.map { ["code": $0.code] }
  /// }
  /// ```
  ///
  /// - Parameters:
  ///   - pattern: The link without its scheme. It names each query that it takes, as `?q=:text`, or as a
  ///     bare `?order` for one that is left out of the forms that users are shown.
  ///   - tab: The tag or the title of the tab that the link opens in.
  ///   - lookUp: Returns the screens for a link's parts, bottom first, or throws what is wrong with them.
  ///   - parts: Returns the parts of the link to a screen, or nil if this pattern does not lead there.
  public init(
    _ pattern: String, inTab tab: (any Hashable)? = nil,
    lookUp: @escaping @MainActor (Parts) throws(LinkError) -> NavigationPath,
    parts: @escaping @MainActor (_ screen: NavigationPath.Element) -> Parts?
  ) {
    let template = LinkTemplate(pattern)
    self.template = template
    self.tab = tab.map(ValueType.describe)
    self.parts = parts
    screens = { (given) throws(LinkError) in
      try template.check(given, against: template.names)
      return try lookUp(given)
    }
  }

  /// Completes the pattern from the app's data.
  ///
  /// - Parameter suggest: Returns the values to offer for what was typed after the pattern's fixed words, or
  ///   for a word that was typed alone.
  public func completing(_ suggest: @escaping @MainActor (_ text: String) -> [Suggestion]) -> LinkPattern {
    var pattern: LinkPattern = self
    pattern.suggest = suggest
    return pattern
  }
}
