import Synchronization

/// One pushed value, with a link to the entry below it and the saved state of its screen.
///
/// Entries link to their parents, so paths share them, and a push or a pop costs the same at any depth. An
/// entry's identity is its screen's identity: `[7, 7]` is two entries.
package final class Entry: @unchecked Sendable {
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
  /// The number of entries from the bottom that can all be encoded.
  let encodableDepth: Int
  /// The entry below this one, which only `deinit` changes.
  package private(set) var parent: Entry?
  /// A skew-binary jump pointer, which finds any ancestor in logarithmic time.
  private unowned(unsafe) let shortcut: Entry?
  private let storage: Mutex<Value>

  init(
    typeName: String, json: String?, value: (any Hashable)?, screen: SavedScreen = SavedScreen(),
    parent: Entry?
  ) {
    let below: Int = parent?.depth ?? 0
    let encodable: Int = parent?.encodableDepth ?? 0
    let near: Entry? = parent?.shortcut
    let far: Entry? = near?.shortcut
    self.typeName = typeName
    self.json = json
    self.screen = screen
    self.parent = parent
    depth = below + 1
    encodableDepth = json != nil && encodable == below ? below + 1 : encodable
    shortcut = below + (far?.depth ?? 0) == 2 * (near?.depth ?? 0) ? far : parent
    storage = Mutex(Value(base: value))
  }

  package convenience init<V: Hashable>(_ value: V, parent: Entry?) {
    if V.self == AnyHashable.self, let base = AnyHashable(value).base as? any Hashable {
      self.init(base, parent: parent)
    } else {
      let type: ValueType = ValueType.of(V.self)
      self.init(typeName: type.name, json: type.encode(value), value: value, parent: parent)
    }
  }

  deinit {
    // Releasing a deep path recursively would overflow the stack.
    var next: Entry? = parent.take()
    while isKnownUniquelyReferenced(&next) { next = next?.parent.take() }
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
    return typeName == other.typeName && json == other.json
  }

  func ancestor(atDepth target: Int) -> Entry? {
    var entry: Entry? = self
    while let current = entry, current.depth > target {
      entry = (current.shortcut?.depth ?? 0) >= target ? current.shortcut : current.parent
    }
    return entry
  }

  private func holds<V: Hashable>(_ candidate: V) -> Bool {
    value(as: V.self) == candidate
  }
}
