/// Decodes a Codable value from a link's named parts.
///
/// The value's own `init(from:)` says what it needs: a struct asks for its properties, an enum for its case,
/// and a number or a raw value for a single text.
struct LinkDecoder: Decoder, SingleValueDecodingContainer {
  let parts: [String: String]
  /// The parts' names in the pattern's order, by which an enum's unlabelled values are found.
  let names: [String]
  /// The words that may name an enum's case.
  let cases: [String]
  /// Set while one part is being decoded.
  private(set) var part: String?

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  /// The name of the part that a coding key stands for, where `_0` is a case's first unlabelled value.
  func name(of key: String) -> String {
    let position: Int? = key.hasPrefix("_") ? Int(key.dropFirst()) : nil
    return position.flatMap { names.dropFirst(max($0, 0)).first } ?? key
  }

  func value<Value: Decodable>(_ type: Value.Type) throws(LinkError) -> Value {
    do { return try decode(type) } catch {
      throw error as? LinkError ?? invalid
    }
  }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
    KeyedDecodingContainer(Members(decoder: self))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw invalid }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }

  func decodeNil() -> Bool { false }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    // These two write themselves as plain text in JSON, but ask any other decoder for their inner fields.
    if type == Decimal.self { return try JSONDecoder().decode(type, from: Data(text.utf8)) }
    if type == URL.self, let url = URL(string: text) as? Value { return url }
    guard let plain = type as? any LosslessStringConvertible.Type else { return try Value(from: self) }
    guard let value = plain.init(text) as? Value else { throw invalid }
    return value
  }

  /// The part that a single value is read from.
  private var single: String? { part ?? names.first { parts[$0] != nil } }
  private var text: String { single.flatMap { parts[$0] } ?? cases.first ?? "" }

  private var invalid: LinkError {
    LinkError(single.map { "\"\(text)\" is not a valid \($0)" } ?? "its parts do not make a screen")
  }

  private struct Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let decoder: LinkDecoder

    var codingPath: [any CodingKey] { [] }

    /// Only an enum asks for this, to learn its case.
    var allKeys: [Key] {
      Array(
        (decoder.part == nil ? decoder.cases : [decoder.text]).compactMap(Key.init(stringValue:)).prefix(1))
    }

    func contains(_ key: Key) -> Bool {
      decoder.part == nil && decoder.parts[decoder.name(of: key.stringValue)] != nil
    }

    func decodeNil(forKey key: Key) -> Bool { false }

    /// Inside one part, the member is the only property of a wrapper, such as an id type.
    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
      var inner: LinkDecoder = decoder
      let name: String = decoder.part ?? decoder.name(of: key.stringValue)
      guard decoder.parts[name] != nil else { throw LinkError("it needs a value for \"\(name)\"") }
      inner.part = name
      return try inner.value(type)
    }

    func nestedContainer<Inner: CodingKey>(keyedBy type: Inner.Type, forKey key: Key)
      -> KeyedDecodingContainer<Inner>
    {
      decoder.container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
      throw decoder.invalid
    }

    func superDecoder() -> any Decoder { decoder }

    func superDecoder(forKey key: Key) -> any Decoder { decoder }
  }
}
