/// The text of a pattern, such as `order/:id?sort=:order`, which maps a link to its named parts and back.
struct LinkTemplate: Sendable {
  private enum Segment {
    case word(String)
    /// `spansSlashes` is true for a name that ends in `*`.
    case part(String, spansSlashes: Bool)
  }

  private let segments: [Segment]
  /// Each query key, and the name of its part if the pattern gives one after `=:`.
  private let query: [(key: String, name: String?)]

  init(_ pattern: String) {
    let path: Substring = pattern.prefix { $0 != "?" }
    segments = path.split(separator: "/").map { text in
      guard text.hasPrefix(":") else { return .word(String(text)) }
      return .part(String(text.dropFirst().prefix { $0 != "*" }), spansSlashes: text.hasSuffix("*"))
    }
    query = pattern[path.endIndex...].dropFirst().split(separator: "&").map { pair in
      let words: [String] = pair.split { $0 == "=" || $0 == ":" }.map(String.init)
      return (words.first ?? "", words.dropFirst().last)
    }
  }

  /// The fixed words, in order.
  var words: [String] { segments.compactMap { if case .word(let word) = $0 { word } else { nil } } }

  /// The names of the parts, in order.
  var names: [String] {
    segments.compactMap { if case .part(let name, _) = $0 { name } else { nil } }
      + query.map { $0.name ?? $0.key }
  }

  /// The pattern as a user is shown it, such as `order/ID`.
  var form: String {
    let path: [String] = segments.map { segment in
      switch segment {
      case .word(let word): word
      case .part(let name, _): name.uppercased()
      }
    }
    let pairs: [String] = query.compactMap { key, name in name.map { "\(key)=\($0.uppercased())" } }
    return path.joined(separator: "/") + (pairs.isEmpty ? "" : "?" + pairs.joined(separator: "&"))
  }

  /// The fixed text before the first part, such as `order/`.
  var stem: String {
    let count: Int = segments.prefix { if case .word = $0 { true } else { false } }.count
    let firstKey: String? = query.first { $0.name != nil }?.key
    return words.prefix(count).joined(separator: "/")
      + (count < segments.count ? "/" : firstKey.map { "?\($0)=" } ?? "")
  }

  /// How many of a link's leading segments fit the pattern, to say where a bad link goes wrong.
  func fittingCount(of link: DeepLink) -> Int {
    zip(segments, link.segments).prefix { segment, text in
      if case .word(let word) = segment { word.lowercased() == text.lowercased() } else { true }
    }.count
  }

  /// A link's parts by name, or nil if its segments do not fit.
  ///
  /// A query key that the pattern does not have is a part under its own name.
  func parts(of link: DeepLink) throws(LinkError) -> [String: String]? {
    guard var parts = Self.match(segments[...], with: link.segments[...]) else { return nil }
    for (key, text) in link.query {
      let name: String =
        query.first { $0.key.lowercased() == key.lowercased() }.map { $0.name ?? $0.key } ?? key
      guard parts.updateValue(text, forKey: name) == nil else {
        throw LinkError("it has two values for \"\(name)\"")
      }
    }
    return parts
  }

  /// Throws if a link had a part that is not among the known ones.
  func check(_ parts: [String: String], against known: some Sequence<String>) throws(LinkError) {
    if let unknown = Set(parts.keys).subtracting(known).min() {
      throw LinkError("\"\(form)\" takes no \"\(unknown)\"")
    }
  }

  /// The link with these parts, or nil if a segment's part is missing or empty.
  func link(with parts: [String: String], scheme: String) -> DeepLink? {
    var unused: [String: String] = parts
    var link = DeepLink(scheme: scheme, segments: [])
    for segment in segments {
      switch segment {
      case .word(let word): link.segments.append(word)
      case .part(let name, _):
        guard let text = unused.removeValue(forKey: name), !text.isEmpty else { return nil }
        link.segments.append(text)
      }
    }
    for (name, text) in unused { link.query[query.first { $0.name == name }?.key ?? name] = text }
    return link
  }

  private static func match(_ segments: ArraySlice<Segment>, with texts: ArraySlice<String>) -> [String:
    String]?
  {
    guard let segment = segments.first, let text = texts.first else {
      return segments.isEmpty && texts.isEmpty ? [:] : nil
    }
    switch segment {
    case .word(let word):
      return word.lowercased() == text.lowercased()
        ? match(segments.dropFirst(), with: texts.dropFirst()) : nil
    case .part(let name, let spansSlashes):
      for count in 1...(spansSlashes ? texts.count : 1) {
        guard var parts = match(segments.dropFirst(), with: texts.dropFirst(count)) else { continue }
        parts[name] = texts.prefix(count).joined(separator: "/")
        return parts
      }
      return nil
    }
  }
}
