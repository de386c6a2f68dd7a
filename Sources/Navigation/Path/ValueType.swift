import Synchronization

/// How the values of one type are named and coded in a saved path.
///
/// A name from a file is only compared with the names of types that the app uses. It is never looked up in
/// the Swift runtime, because that can crash.
package struct ValueType: Sendable {
  private static let known: Mutex<[ObjectIdentifier: ValueType]> = Mutex([:])

  private static let encoder: JSONEncoder = {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return encoder
  }()
  private static let decoder: JSONDecoder = JSONDecoder()
  private static let namesakes: Atomic<Bool> = Atomic(false)

  /// Whether any two of the types seen so far have the same saved name.
  package static var hasNamesakes: Bool { namesakes.load(ordering: .relaxed) }

  package let name: String
  /// The current name, then the former ones.
  package let names: [String]
  private let type: Any.Type

  package static func of(_ type: Any.Type) -> ValueType {
    if let cached = known.withLock({ $0[ObjectIdentifier(type)] }) { return cached }
    let made = ValueType(type)
    known.withLock { known in
      if known.values.contains(where: { $0.names.contains(where: made.names.contains) }) {
        namesakes.store(true, ordering: .relaxed)
      }
      known[ObjectIdentifier(type)] = made
    }
    return made
  }

  private init(_ type: Any.Type) {
    let stable: (any StableNavigationName.Type)? = type as? any StableNavigationName.Type
    self.type = type
    name = stable?.navigationName ?? Self.portable(_typeName(type, qualified: true))
    names = [name] + (stable?.formerNavigationNames ?? [])
  }

  package static func clash(over name: String) -> String {
    "two types claim the name \(name); give one of them a StableNavigationName"
  }

  package static func notCodable(_ name: String) -> String {
    "\(name) cannot be encoded; make it Codable to save its screen"
  }

  package func encode(_ value: Any) -> String? {
    guard let value = value as? any Codable else { return nil }
    return (try? Self.encoder.encode(value)).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Encodes a Codable value, or else an enum by its raw value or by its case's name and values.
  package func encodeOrName(_ value: Any) -> String? {
    if value is any Codable { return encode(value) }
    if let raw = (value as? any RawRepresentable)?.rawValue { return encode(raw) }
    guard let layout = EnumLayout(of: Swift.type(of: value)), let parts = layout.parts(of: value),
      layout.value(from: parts) != nil
    else { return nil }
    return parts.count == 1 ? encode(parts[0]) : encode(parts)
  }

  /// Reads what `encode` or `encodeOrName` wrote.
  package func decode(_ json: String) -> Any? {
    func decode<Value: RawRepresentable>(raw _: Value.Type) -> Any? {
      (ValueType.of(Value.RawValue.self).decode(json) as? Value.RawValue).flatMap(Value.init)
    }
    if let type = type as? any Decodable.Type { return try? Self.decoder.decode(type, from: Data(json.utf8)) }
    if let type = type as? any RawRepresentable.Type { return decode(raw: type) }
    let list: String = json.hasPrefix("[") ? json : "[\(json)]"
    return (try? Self.decoder.decode([String].self, from: Data(list.utf8))).flatMap {
      EnumLayout(of: type)?.value(from: $0)
    }
  }

  /// Returns a value's description, without the parts that differ between runs.
  package static func describe(_ value: Any) -> String {
    portable(String(describing: value))
  }

  /// Drops what differs between runs (a private type's address) or systems (Foundation's module).
  private static func portable(_ reflected: String) -> String {
    guard reflected.utf8.contains(where: "(F".utf8.contains) else { return reflected }
    var name: String = ""
    var rest: Substring = reflected[...]
    while let character = rest.first {
      if rest.hasPrefix("(unknown context at ") || rest.hasPrefix("(extension in ") {
        rest = rest.drop { $0 != ")" }.dropFirst(2)
      } else if rest.hasPrefix("FoundationEssentials.") {
        name += "Foundation"
        rest = rest.drop { $0 != "." }
      } else {
        name.append(character)
        rest = rest.dropFirst()
      }
    }
    return name
  }
}
