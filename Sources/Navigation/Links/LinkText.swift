/// A value's JSON, with each string, number and flag as the text that a link would hold.
enum LinkText: Decodable {
  case text(String)
  case members([String: LinkText?])

  init(from decoder: any Decoder) throws {
    let json: any SingleValueDecodingContainer = try decoder.singleValueContainer()
    let plain: [any (Decodable & CustomStringConvertible).Type] = [String.self, Bool.self, Decimal.self]
    let text: String? = plain.lazy.compactMap { (try? json.decode($0))?.description }.first
    self = try text.map(LinkText.text) ?? .members(json.decode([String: LinkText?].self))
  }

  /// The parts that `decoder` would read this value from, or nil if a link cannot hold it.
  func parts(for decoder: LinkDecoder) -> [String: String]? {
    guard case .members(let members) = self else {
      return decoder.names.first.map { [$0: single ?? ""] } ?? [:]
    }
    if members.count == 1, let values = decoder.cases.lazy.compactMap({ members[$0] ?? nil }).first,
      case .members = values
    {
      return values.parts(for: LinkDecoder(parts: [:], names: decoder.names, cases: []))
    }
    var parts: [String: String] = [:]
    for case (let key, let value?) in members {
      guard let text = value.single else { return nil }
      parts[decoder.name(of: key)] = text
    }
    return parts
  }

  /// The text of a plain value, of a wrapper's only property, or of a case that has no values.
  private var single: String? {
    switch self {
    case .text(let text): return text
    case .members(let members):
      guard members.count == 1, case (let key, let value?)? = members.first else { return nil }
      if case .members(let values) = value, values.isEmpty { return key }
      return value.single
    }
  }
}
