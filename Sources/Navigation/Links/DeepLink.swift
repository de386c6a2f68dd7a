/// A link to a screen, such as `shop://product/42` or `shop://search?q=tea`, in decoded parts.
///
/// Any text can be a segment or a query value: a link's description parses back to the same link.
public struct DeepLink: Hashable, Sendable, CustomStringConvertible {
  /// The part before `://`.
  public var scheme: String
  /// The parts between slashes, starting with what a URL calls the host.
  public var segments: [String]
  /// The values after `?`, by name.
  public var query: [String: String]

  /// Creates a link from its parts, which need no escaping.
  public init(scheme: String, segments: [String], query: [String: String] = [:]) {
    self.scheme = scheme
    self.segments = segments
    self.query = query
  }

  /// Parses a link as a person may type it: the scheme is optional, and spaces need no escaping.
  ///
  /// Escape `%`, a `/` or `?` in a segment, and an `&` in the query. A `#fragment` is dropped.
  /// After a space as in `tea #1`, or in a segment of a link that has no scheme, a `#` is ordinary text.
  public init(_ text: String, defaultScheme: String) throws(LinkError) {
    // Parse bytes, not Characters: a slash followed by a combining mark is a single Character.
    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    let head: ArraySlice<UInt8> = rest.prefix { !":/?".utf8.contains($0) }
    scheme = defaultScheme
    if rest[head.endIndex...].starts(with: "://".utf8) {
      scheme = String(decoding: head, as: UTF8.self).lowercased()
      rest = rest[head.endIndex...].dropFirst(3)
    }
    let hasScheme: Bool = rest.startIndex > 0
    let fragment: Int? = rest[
      (hasScheme ? rest.startIndex : rest.firstIndex(of: UInt8(ascii: "?")) ?? rest.endIndex)...
    ]
    .indices.first {
      rest[$0] == UInt8(ascii: "#") && ($0 == rest.startIndex || rest[$0 - 1] != UInt8(ascii: " "))
    }
    rest = rest[..<(fragment ?? rest.endIndex)]
    let path: ArraySlice<UInt8> = rest.prefix { $0 != UInt8(ascii: "?") }
    segments = try path.split(separator: UInt8(ascii: "/")).map(Self.unescape)
    query = [:]
    let pairs: ArraySlice<UInt8> = rest[path.endIndex...].dropFirst()
    for pair in pairs.split(separator: UInt8(ascii: "&")) {
      let name: ArraySlice<UInt8> = pair.prefix { $0 != UInt8(ascii: "=") }
      query[try Self.unescape(name)] = try Self.unescape(pair[name.endIndex...].dropFirst())
    }
  }

  /// The link as ASCII text, with everything but letters, digits and `-._~` escaped in its parts.
  public var description: String {
    var text: String = scheme + "://"
    for (index, segment) in segments.enumerated() { text += (index == 0 ? "" : "/") + Self.escape(segment) }
    guard !query.isEmpty else { return text }
    return text + "?"
      + query.map { Self.escape($0.key) + "=" + Self.escape($0.value) }.sorted().joined(separator: "&")
  }

  /// The link as a person would type it: without its scheme, and with only the segments escaped that must be.
  public var typedForm: String {
    guard query.isEmpty else { return String(description.dropFirst(scheme.count + 3)) }
    return segments.map { $0.utf8.contains(where: "%?/".utf8.contains) ? Self.escape($0) : $0 }
      .joined(separator: "/")
  }

  /// Escapes all but letters, digits and `-._~`, so that a link is safe to paste into a shell.
  private static func escape(_ part: String) -> String {
    var url = URLComponents()
    url.fragment = part
    // A fragment may keep these, but they divide a link or mean something to a shell.
    return "!$&'()*+,;=:@/?".utf8.reduce(url.percentEncodedFragment ?? "") { text, mark in
      guard text.utf8.contains(mark) else { return text }
      return text.replacing(
        String(Unicode.Scalar(mark)), with: "%" + String(mark, radix: 16, uppercase: true))
    }
  }

  private static func unescape(_ bytes: ArraySlice<UInt8>) throws(LinkError) -> String {
    // A URL has no spaces or accents, so first escape what was typed around the existing escapes.
    let pieces: [String] = bytes.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self) }
    guard pieces.count > 1 else { return pieces[0] }
    let url: String = "#" + pieces.map(escape).joined(separator: "%")
    guard let text = URLComponents(string: url, encodingInvalidCharacters: false)?.fragment else {
      throw LinkError("\"\(pieces.joined(separator: "%"))\" has a bad % escape; write a % itself as %25")
    }
    return text
  }
}
