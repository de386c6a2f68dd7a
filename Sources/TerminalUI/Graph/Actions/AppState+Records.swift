/// Some records of one type that the app has at hand.
struct RecordSource {
  let type: Any.Type
  /// Returns a value's id, if one of the records is the same as that value.
  let idOfSame: (Any) -> String?
  let record: (_ id: String) -> Any?

  @MainActor init<Data: Collection, ID: Hashable>(_ data: Data, identify: @escaping (Data.Element) -> ID) {
    type = Data.Element.self
    idOfSame = { value in
      guard let value = value as? Data.Element, case let id = identify(value),
        data.first(where: { identify($0) == id }).map({ isSame($0, value) }) == true
      else { return nil }
      return savedName(of: id)
    }
    record = { id in data.first { savedName(of: identify($0)) == id } }
  }
}

// Saves a value by the ids of the records in it, and makes it again from today's records.
//
// A reference is the value's JSON with a marked type and id in the place of each record. For a value that is
// itself a record, it is only that type and id.
extension AppState {
  enum Resolved {
    case record(Any)
    case json(String)
  }

  /// JSON escapes this character, so that it cannot stand there for anything else.
  private static let mark: Character = "\u{1}"

  /// The structs and objects in a value that have more to them than an id, outermost first.
  static func possibleRecords(in value: Any, depth: Int = 0) -> [Any] {
    guard depth < 4, !(value is String || value is Int) else { return [] }
    let mirror = Mirror(reflecting: value)
    let inner: [Any] =
      [.enum, .tuple, .struct, .optional].contains(mirror.displayStyle)
      ? mirror.children.flatMap { possibleRecords(in: $0.value, depth: depth + 1) } : []
    return ([.struct, .class].contains(mirror.displayStyle) && mirror.children.count > 1 ? [value] : [])
      + inner
  }

  /// Whether a value is, or holds, something that has an id and more.
  static func mayBeRecord(_ value: Any) -> Bool {
    possibleRecords(in: value).contains { $0 is any Identifiable }
  }

  /// Returns a reference to the records in a value, or nil if it has none that the app has at hand.
  func reference(to value: Any) -> String? {
    let parts: [Any] = Self.possibleRecords(in: value)
    guard !parts.isEmpty else { return nil }
    let sources: [RecordSource] = sources
    let json: String? = ValueType.of(type(of: value)).encodeOrName(value)
    var reference: String? = json
    for part in parts {
      let type: ValueType = ValueType.of(type(of: part))
      let ofType: [RecordSource] = sources.filter { $0.type == Swift.type(of: part) }
      guard let id = ofType.lazy.compactMap({ $0.idOfSame(part) }).first, !id.contains(Self.mark) else {
        continue
      }
      func marked(_ form: String) -> String {
        ["", "\(form)\(type.name)", id, ""].joined(separator: String(Self.mark))
      }
      if Swift.type(of: part) == Swift.type(of: value) { return marked("=") }
      guard let own = type.encode(part) else { continue }
      // An enum that is not Codable has the JSON of its values inside strings.
      reference = reference?.replacing(own, with: marked(":")).replacing(Self.quoted(own), with: marked("\\"))
    }
    return reference == json ? nil : reference
  }

  /// Makes a value again from a reference, or returns nil if one of its records is not at hand.
  func resolve(_ reference: String) -> Resolved? {
    var rest: ArraySlice<Substring> = reference.split(separator: Self.mark, omittingEmptySubsequences: false)[
      ...]
    var json = String(rest.popFirst() ?? "")
    while let kind = rest.popFirst(), let id = rest.popFirst(), let after = rest.popFirst() {
      guard let record = record(ofType: String(kind.dropFirst()), id: String(id)) else { return nil }
      guard kind.first != "=" else { return .record(record) }
      guard let own = ValueType.of(type(of: record)).encode(record) else { return nil }
      json += (kind.first == ":" ? own : Self.quoted(own)) + after
    }
    return .json(json)
  }

  func value<Value>(of reference: String, as type: Value.Type) -> Value? {
    switch resolve(reference) {
    case .record(let record): record as? Value
    case .json(let json): ValueType.of(type).decode(json) as? Value
    case nil: nil
    }
  }

  /// Today's form of a record that an earlier release saved whole.
  func current<Value>(_ copy: Value) -> Value? {
    guard !Self.possibleRecords(in: copy).isEmpty, let id = Self.id(of: copy) else { return nil }
    return record(ofType: ValueType.of(Value.self).name, id: id) as? Value
  }

  private func record(ofType name: String, id: String) -> Any? {
    sources.lazy.filter { ValueType.of($0.type).names.contains(name) }.compactMap { $0.record(id) }.first
  }

  /// The rows, and then the properties that are records or collections of them.
  private var sources: [RecordSource] {
    func source<Element: Identifiable>(like _: Element, of all: Any) -> RecordSource? {
      (all as? [Element]).map { RecordSource($0, identify: \.id) }
    }
    func sources(in value: Any, depth: Int) -> [RecordSource] {
      guard let value = unwrapped(value), !(value is String) else { return [] }
      if let first = (value as? any Collection)?.first(where: { _ in true }) {
        return (first as? any Identifiable).flatMap { source(like: $0, of: value) }.map { [$0] } ?? []
      }
      let own: RecordSource? = (value as? any Identifiable).flatMap { source(like: $0, of: [value]) }
      let mirror = Mirror(reflecting: value)
      let parts: [Any] = mirror.displayStyle == .struct && depth < 2 ? mirror.children.map(\.value) : []
      return (own.map { [$0] } ?? []) + parts.flatMap { sources(in: $0, depth: depth + 1) }
    }
    return rows + properties.flatMap { sources(in: $0.value, depth: 0) }
  }

  private static func quoted(_ json: String) -> String {
    String((ValueType.of(String.self).encode(json) ?? "").dropFirst().dropLast())
  }
}

extension UserActions {
  /// Returns a reference to the records in a value that is being pushed or presented.
  ///
  /// The state from before the press is searched, since by now the path or the item holds the value too.
  func reference(to value: Any, in root: Screen) -> String? {
    guard !AppState.possibleRecords(in: value).isEmpty else { return nil }
    return press?.before?.reference(to: value) ?? AppState(of: root).onlyRows.reference(to: value)
  }
}
