import Synchronization

/// One pushed value, with the saved state of its screen.
///
/// Paths share their entries, and an entry is only ever above the same ones. Its identity is its screen's
/// identity: `[7, 7]` is two entries.
package final class Entry: Sendable {
  /// Wraps a path value, which need not be `Sendable`.
  ///
  /// This is safe because only the value's JSON is passed to the thread that saves.
  private struct Value: @unchecked Sendable {
    var base: (any Hashable)?
  }

  package let typeName: String
  /// Nil when the value cannot be encoded.
  package let json: String?
  package let screen: SavedScreen
  /// The number of entries up to and including this one.
  package let depth: Int
  private let storage: Mutex<Value>

  init(typeName: String, json: String?, value: (any Hashable)?, screen: SavedScreen, depth: Int) {
    self.typeName = typeName
    self.json = json
    self.screen = screen
    self.depth = depth
    storage = Mutex(Value(base: value))
  }

  convenience init<V: Hashable>(_ value: V, depth: Int) {
    if V.self == AnyHashable.self, let base = AnyHashable(value).base as? any Hashable {
      self.init(base, depth: depth)
    } else {
      let type: ValueType = ValueType.of(V.self)
      self.init(
        typeName: type.name, json: type.encode(value), value: value, screen: SavedScreen(), depth: depth)
      if json == nil { screen[\.digest] = Self.digest(of: value) }
    }
  }

  /// The pushed value; nil for a restored entry until something asks for it by type.
  package var value: (any Hashable)? {
    get { storage.withLock { $0 }.base }
    set {
      let value = Value(base: newValue)
      storage.withLock { $0 = value }
    }
  }

  package func value<V: Hashable>(as _: V.Type) -> V? {
    if let value { return value as? V }
    let type: ValueType = ValueType.of(V.self)
    guard let json, type.names.contains(typeName), let decoded = type.decode(json) as? V else { return nil }
    value = decoded
    return decoded
  }

  package func hasSameValue(as other: Entry) -> Bool {
    if let value { return other.holds(value) }
    if let value = other.value { return holds(value) }
    return typeName == other.typeName && savedValue == other.savedValue
  }

  private func holds<V: Hashable>(_ candidate: V) -> Bool {
    guard json == nil, value == nil else { return value(as: V.self) == candidate }
    let digest: String = Self.digest(of: candidate)
    return !digest.isEmpty && digest == screen[\.digest]
  }

  /// A hash of a value's description, or nothing for an object, whose description names only its class.
  private static func digest<V>(of value: V) -> String {
    V.self is AnyClass ? "" : StableHash(ValueType.of(V.self).name + ValueType.describe(value)).description
  }
}
