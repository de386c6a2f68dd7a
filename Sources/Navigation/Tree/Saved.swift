/// A member of a state file.
///
/// It is left out while it is blank. One that is missing or damaged reads as blank, so that the rest still loads.
///
/// `Value` has no constraint here, since the runtime would search for that conformance for each member at launch.
@propertyWrapper
package struct Saved<Value> {
  package var wrappedValue: Value

  package init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }
}

extension Saved: Codable where Value: Savable {
  package init(from decoder: any Decoder) {
    wrappedValue = Value(leniently: decoder)
  }

  package func encode(to encoder: any Encoder) throws {
    try wrappedValue.encode(to: encoder)
  }
}

extension Saved: Equatable where Value: Equatable {}
extension Saved: Sendable where Value: Sendable {}

/// A type that has a blank value.
package protocol Savable: Codable, Equatable {
  init()
  init(leniently decoder: any Decoder)
}

extension Savable {
  package init(leniently decoder: any Decoder) {
    self = (try? Self(from: decoder)) ?? Self()
  }
}

extension KeyedDecodingContainer {
  func decode<Value: Savable>(_ type: Saved<Value>.Type, forKey key: Key) throws -> Saved<Value> {
    try decodeIfPresent(type, forKey: key) ?? Saved(wrappedValue: Value())
  }
}

extension KeyedEncodingContainer {
  mutating func encode<Value: Savable>(_ member: Saved<Value>, forKey key: Key) throws {
    if member.wrappedValue != Value() { try encode(member.wrappedValue, forKey: key) }
  }
}

extension Bool: Savable {}
extension String: Savable {}
extension Set: Savable where Element: Codable {}

extension Int: Savable {
  /// Every saved number is a count or a position, and is kept small enough that sums cannot overflow.
  package init(leniently decoder: any Decoder) {
    self = (try? UInt32(from: decoder)).map(Int.init) ?? 0
  }
}

extension Optional: Savable where Wrapped: Codable & Equatable {
  package init() { self = nil }
}

extension Array: Savable where Element: Savable {
  package init(leniently decoder: any Decoder) {
    // No release has saved more, and each element takes a hundred times more memory than its JSON can.
    let fits: Bool = (try? decoder.unkeyedContainer().count) ?? 0 <= 2_000_000
    self = fits ? (try? [Saved<Element>](from: decoder))?.map(\.wrappedValue) ?? [] : []
  }
}

extension Dictionary: Savable
where Key: CodingKeyRepresentable & Codable, Value: Codable & Equatable {
  package init(leniently decoder: any Decoder) {
    self = (try? [Key: Saved<Value?>](from: decoder))?.compactMapValues(\.wrappedValue) ?? [:]
  }
}
