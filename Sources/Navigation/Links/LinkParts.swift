import JSONScanning

/// Converts between a link's named parameters (its "parts") and a Codable value, by way of JSON.
///
/// Codable does not expose a type's structure, so this tries each possible JSON shape in turn, and uses the
/// decoder's errors to adjust the JSON.
struct LinkParts {
  private enum Shape {
    /// A struct, whose properties are the parts.
    case object
    /// A single number, string or raw value, taken from the only part or from a fixed word of the pattern.
    case single(word: String?)
    case enumCase(String, isLabelled: Bool)
  }

  /// How one part is written in the JSON.
  private struct Spelling {
    var isQuoted: Bool = true
    /// For a part that is a struct of one property: that property's name, or "" until it is known.
    var wrapper: String?
  }

  /// Thrown when a shape does not decode, with the error to report if no other shape decodes either.
  private struct Misfit: Error {
    var fault: LinkError?
  }

  private(set) var texts: [String: String]
  /// The pattern's parameter names in order, which match an enum case's unlabelled values by position.
  private let names: [String]
  private let cases: [String]

  init(texts: [String: String], names: [String], cases: [String]) {
    self.texts = texts
    self.names = names
    self.cases = cases
  }

  /// Extracts the parts from a value's JSON.
  init(json: String, names: [String], cases: [String]) {
    self.init(texts: [:], names: names, cases: cases)
    guard var members = Self.members(of: json) else {
      if let name = names.first { texts[name] = Self.text(of: json) }
      return
    }
    if members.count == 1, let payload = cases.lazy.compactMap({ members[$0].flatMap(Self.members) }).first {
      members = payload
    }
    for (key, source) in members where source != "null" { texts[name(of: key)] = Self.text(of: source) }
  }

  func value(by decode: (Data) throws -> any Hashable) throws(LinkError) -> any Hashable {
    let enums: [Shape] = cases.flatMap {
      [.enumCase($0, isLabelled: true), .enumCase($0, isLabelled: false)]
    }
    let singles: [Shape] =
      switch texts.count {
      case 0: cases.map(Shape.single)
      case 1: [.single(word: nil)]
      default: []
      }
    var faults: [LinkError] = []
    for shape in [.object] + enums + singles {
      do {
        let value: any Hashable = try value(as: shape, by: decode)
        // An enum also decodes from an object. Skip that result, so that a query cannot pick the case.
        if case .object = shape, Mirror(reflecting: value).displayStyle == .enum { continue }
        return value
      } catch {
        faults += error.fault.map { [$0] } ?? []
      }
    }
    // Prefer an invalid-value error to a missing-key error, which every wrong shape also produces.
    throw faults.first { $0.description.contains("is not a valid") } ?? faults.first
      ?? LinkError("its parts do not make a screen")
  }

  private func value(as shape: Shape, by decode: (Data) throws -> any Hashable) throws(Misfit) -> any Hashable
  {
    var spellings: [String: Spelling] = texts.mapValues { _ in Spelling() }
    var lastPart: String?
    while true {
      do {
        return try decode(Data(json(as: shape, spellings).utf8))
      } catch DecodingError.keyNotFound(let key, let context) {
        guard let part = part(at: context.codingPath, in: shape), spellings[part]?.wrapper == "" else {
          throw Misfit(fault: LinkError("it needs a value for \"\(name(of: key.stringValue))\""))
        }
        spellings[part]?.wrapper = key.stringValue
      } catch {
        let (path, wantsObject): ([any CodingKey], Bool) = Self.location(of: error)
        // The decoder gives no coding path for a number that overflows, so blame the last part changed.
        guard let part = part(at: path, in: shape) ?? lastPart, let text = texts[part],
          let old = spellings[part]
        else { throw Misfit() }
        lastPart = part
        if wantsObject, case .single = shape { throw Misfit() }
        if wantsObject, old.wrapper == nil {
          spellings[part]?.wrapper = ""
        } else if old.isQuoted, Double(text) != nil || Bool(text) != nil, JSONScanner.isValid(text) {
          spellings[part]?.isQuoted = false
        } else {
          throw Misfit(fault: LinkError("\"\(text)\" is not a valid \(part)"))
        }
      }
    }
  }

  private func json(as shape: Shape, _ spellings: [String: Spelling]) -> String {
    func source(_ name: String) -> String {
      let text: String = texts[name] ?? ""
      let plain: String = spellings[name]?.isQuoted == false ? text : Self.quoted(text)
      return spellings[name]?.wrapper.map { "{\(Self.quoted($0)):\(plain)}" } ?? plain
    }
    func object(key: (String) -> String) -> String {
      "{" + texts.keys.map { "\(Self.quoted(key($0))):\(source($0))" }.joined(separator: ",") + "}"
    }
    switch shape {
    case .object: return object { $0 }
    case .single(let word): return word.map(Self.quoted) ?? texts.keys.map(source).joined()
    case .enumCase(let name, let isLabelled):
      let payload: String = object { part in
        isLabelled ? part : names.firstIndex(of: part).map { "_\($0)" } ?? part
      }
      return "{\(Self.quoted(name)):\(payload)}"
    }
  }

  private func part(at path: [any CodingKey], in shape: Shape) -> String? {
    switch shape {
    case .object: path.first?.stringValue
    case .single: texts.keys.first
    case .enumCase: path.dropFirst().first.map { name(of: $0.stringValue) }
    }
  }

  /// Maps a JSON key to the pattern's parameter name, where `_0` is an enum case's first unlabelled value.
  private func name(of key: String) -> String {
    guard key.hasPrefix("_"), let index = Int(key.dropFirst()), names.indices.contains(index) else {
      return key
    }
    return names[index]
  }

  private static func location(of error: any Error) -> (path: [any CodingKey], wantsObject: Bool) {
    switch error as? DecodingError {
    case .typeMismatch(let type, let context): (context.codingPath, type == [String: Any].self)
    case .dataCorrupted(let context): (context.codingPath, false)
    default: ([], false)
    }
  }

  private static func quoted(_ text: String) -> String { ValueType.of(String.self).encode(text) ?? "" }

  /// Converts JSON to link text: unquotes a string, unwraps a one-property object, and keeps the rest as is.
  private static func text(of json: String) -> String {
    if let members = members(of: json), members.count == 1 { return members.values.map(text).joined() }
    return ValueType.of(String.self).decode(json) as? String ?? json
  }

  /// The JSON of each member, or nil if the text is not an object.
  private static func members(of json: String) -> [String: String]? {
    guard json.hasPrefix("{") else { return nil }
    var members: [String: String] = [:]
    try? JSONScanner.read(json.utf8) { (scanner) throws(JSONScanner.Stop) in
      try scanner.object { (scanner, key) throws(JSONScanner.Stop) in members[key] = try scanner.source() }
    }
    return members
  }
}
