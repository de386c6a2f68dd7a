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
  /// Escape `%`, a `/` or `?` in a segment, and an `&` in the query. A `#fragment` after the query is dropped.
  /// In a segment, or after a space as in `tea #1`, a `#` is ordinary text.
  public init(_ text: String, defaultScheme: String) throws(LinkError) {
    // Parse bytes, not Characters: a slash followed by a combining mark is a single Character.
    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    let head: ArraySlice<UInt8> = rest.prefix { !":/?".utf8.contains($0) }
    scheme = defaultScheme
    if rest[head.endIndex...].starts(with: "://".utf8) {
      scheme = String(decoding: head, as: UTF8.self).lowercased()
      rest = rest[head.endIndex...].dropFirst(3)
    }
    let path: ArraySlice<UInt8> = rest.prefix { $0 != UInt8(ascii: "?") }
    segments = try path.split(separator: UInt8(ascii: "/")).map(Self.unescape)
    query = [:]
    let fragment: Int? = rest[path.endIndex...].indices.first {
      rest[$0] == UInt8(ascii: "#") && rest[$0 - 1] != UInt8(ascii: " ")
    }
    let pairs: ArraySlice<UInt8> = rest[path.endIndex..<(fragment ?? rest.endIndex)].dropFirst()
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

  private static func escape(_ part: String) -> String {
    func isPlain(_ byte: UInt8) -> Bool {
      switch Unicode.Scalar(byte) {
      case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": true
      default: false
      }
    }
    guard !part.utf8.allSatisfy(isPlain) else { return part }
    return part.utf8.reduce(into: "") { text, byte in
      if isPlain(byte) {
        text += String(Unicode.Scalar(byte))
      } else {
        text += (byte < 0x10 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
      }
    }
  }

  private static func unescape(_ part: ArraySlice<UInt8>) throws(LinkError) -> String {
    var invalid: LinkError {
      LinkError("\"\(String(decoding: part, as: UTF8.self))\" has a bad % escape; write a % itself as %25")
    }
    var bytes: [UInt8] = []
    var rest: ArraySlice<UInt8> = part
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "%") else {
        bytes.append(byte)
        continue
      }
      let digits: [Int] = rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
      guard digits.count == 2 else { throw invalid }
      bytes.append(UInt8(digits[0] * 16 + digits[1]))
      rest = rest.dropFirst(2)
    }
    guard let text = String(validating: bytes, as: UTF8.self) else { throw invalid }
    return text
  }
}
