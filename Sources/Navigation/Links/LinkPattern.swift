/// A URL pattern that converts a link to a path value, and a path value back to a link.
///
/// ```swift
/// LinkPattern("order/:id", to: OrderID.self, inTab: "orders")
/// LinkPattern("order/:order/line/:number", to: Line.self) { [OrderID(id: $0.order)] }
/// LinkPattern("search?q=:text", to: Search.self)
/// ```
///
/// A name after `:` is one of the value's Codable properties, or a label of an enum's case. Any other
/// property goes in the query under its own name. Fixed words match case-insensitively.
public struct LinkPattern: Sendable {
  /// The description of the tag or the title of the tab that the link opens in.
  package let tab: String?
  let type: ValueType
  /// The pattern's path segments: fixed words, and parameter names with their leading `:`.
  let segments: [String]
  /// Maps each query key to the name of the property that it sets.
  private let query: [(key: String, name: String)]
  private let caseName: String?
  private let decode: @Sendable (Data) throws -> any Hashable
  private let wayBack: @Sendable (any Hashable) -> [any Hashable]

  /// Creates a pattern.
  ///
  /// - Parameters:
  ///   - pattern: The link without its scheme.
  ///   - type: The type of the value that the link pushes.
  ///   - caseName: For an enum, the case, if none of the pattern's fixed words is its name.
  ///   - tab: The tag or the title of the tab whose stack the link replaces.
  ///   - wayBack: The values that go beneath the link's own, bottom first.
  public init<Value: Hashable & Codable & SendableMetatype>(
    _ pattern: String, to type: Value.Type, case caseName: String? = nil, inTab tab: (any Hashable)? = nil,
    wayBack: @escaping @Sendable (Value) -> [any Hashable] = { _ in [] }
  ) {
    let path: Substring = pattern.prefix { $0 != "?" }
    segments = path.split(separator: "/").map(String.init)
    query = pattern[path.endIndex...].dropFirst().split(separator: "&").map { pair in
      let words: [String] = pair.split { $0 == "=" || $0 == ":" }.map(String.init)
      return (words.first ?? "", words.last ?? "")
    }
    self.type = ValueType.of(type)
    self.caseName = caseName
    self.tab = tab.map(ValueType.describe)
    self.wayBack = { ($0 as? Value).map(wayBack) ?? [] }
    decode = { try JSONDecoder().decode(type, from: $0) }
  }

  /// The pattern as a user is shown it, such as `order/ID`.
  var form: String {
    let path: String = segments.map { Self.name(in: $0)?.uppercased() ?? $0 }.joined(separator: "/")
    let pairs: String = query.map { "\($0.key)=\($0.name.uppercased())" }.joined(separator: "&")
    return pairs.isEmpty ? path : path + "?" + pairs
  }

  /// The fixed prefix before the first parameter, such as `order/`.
  var stem: String {
    let words: ArraySlice<String> = segments.prefix { Self.name(in: $0) == nil }
    let end: String = words.count < segments.count ? "/" : query.first.map { "?\($0.key)=" } ?? ""
    return words.joined(separator: "/") + end
  }

  /// Returns how many of a link's leading segments match the pattern.
  func fittingCount(of link: DeepLink) -> Int {
    zip(segments, link.segments).prefix { Self.name(in: $0) != nil || $0.lowercased() == $1.lowercased() }
      .count
  }

  /// Returns the `wayBack` values followed by the link's own value, for a link whose segments all match.
  func path(for link: DeepLink) throws(LinkError) -> NavigationPath {
    let value: any Hashable = try value(for: link)
    var path = NavigationPath()
    for step in wayBack(value) + [value] { path.append(step) }
    return path
  }

  /// The link that parses back to an entry's value, if this pattern has one.
  func link(for entry: Entry, scheme: String) -> DeepLink? {
    guard type.names.contains(entry.typeName), let json = entry.json else { return nil }
    var parts: [String: String] = LinkParts(json: json, names: names, cases: cases).texts
    var link = DeepLink(scheme: scheme, segments: [])
    for segment in segments {
      guard let text = Self.name(in: segment).map({ parts.removeValue(forKey: $0) }) ?? segment, !text.isEmpty
      else { return nil }
      link.segments.append(text)
    }
    for (name, text) in parts { link.query[query.first { $0.name == name }?.key ?? name] = text }
    return (try? value(for: link)).flatMap(type.encode) == json ? link : nil
  }

  private var names: [String] { segments.compactMap(Self.name) + query.map(\.name) }

  /// The candidate case names, in case the value is an enum.
  private var cases: [String] {
    caseName.map { [$0] } ?? segments.reversed().filter { Self.name(in: $0) == nil }
  }

  private static func name(in segment: String) -> String? {
    segment.hasPrefix(":") ? String(segment.dropFirst()) : nil
  }

  private func value(for link: DeepLink) throws(LinkError) -> any Hashable {
    var texts: [String: String] = [:]
    for (key, text) in link.query { texts[query.first { $0.key == key }?.name ?? key] = text }
    for (segment, text) in zip(segments, link.segments) {
      guard let name = Self.name(in: segment) else { continue }
      guard texts.updateValue(text, forKey: name) == nil else {
        throw LinkError("it has two values for \"\(name)\"")
      }
    }
    let value: any Hashable = try LinkParts(texts: texts, names: names, cases: cases).value(by: decode)
    let used: LinkParts = LinkParts(json: type.encode(value) ?? "", names: names, cases: cases)
    if let unused = texts.keys.sorted().first(where: { used.texts[$0] == nil }) {
      throw LinkError("\"\(form)\" takes no \"\(unused)\"")
    }
    return value
  }
}
