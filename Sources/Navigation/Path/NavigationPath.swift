/// The values that a stack shows, of any Hashable types, bottom first.
///
/// ```swift
/// var path = NavigationPath()
/// path.append(7)
/// path.append("spices")
/// path.last?.value(as: String.self)  // "spices"
/// ```
public struct NavigationPath: Sendable {
  /// The most screens that a stack takes.
  package static let deepest: Int = 10_000

  package private(set) var entries: [Entry] = []

  /// Creates an empty path.
  public init() {}

  /// Creates a path of the given values, bottom first.
  public init<S: Sequence>(_ elements: S) where S.Element: Hashable {
    for element in elements { append(element) }
  }

  /// Pushes a value, which is saved with the path if its type is Codable.
  public mutating func append<V: Hashable>(_ value: V) {
    entries.append(Entry(value, depth: count + 1))
  }

  /// Pushes one element of a path with its `@ScreenStorage`, whether or not its type is known.
  public mutating func append(_ element: Element) {
    append(copyOf: element.entry, screen: SavedScreen(storageOf: element.entry.screen))
  }

  /// Pushes every element of another path, bottom first.
  public mutating func append(contentsOf other: NavigationPath) {
    for element in other { append(element) }
  }

  /// Pops `k` values, or all of them if there are fewer.
  public mutating func removeLast(_ k: Int = 1) {
    entries.removeLast(Swift.min(Swift.max(k, 0), count))
  }

  package var top: Entry? { entries.last }

  package mutating func append(copyOf entry: Entry, screen: SavedScreen) {
    append(typeName: entry.typeName, json: entry.json, value: entry.value, screen: screen)
  }

  mutating func append(typeName: String, json: String?, value: (any Hashable)? = nil, screen: SavedScreen) {
    entries.append(Entry(typeName: typeName, json: json, value: value, screen: screen, depth: count + 1))
  }

  /// Pushes the entries of a path that extends this one, up to a depth.
  package mutating func advance(along longer: NavigationPath, to depth: Int) {
    entries += longer.entries[count..<depth]
  }

  /// This path with another value for one entry's screen, and so with new entries from there up.
  package func replacing(_ entry: Entry, json: String?, value: (any Hashable)?) -> NavigationPath {
    var path: NavigationPath = below(entry)
    path.append(typeName: entry.typeName, json: json, value: value, screen: entry.screen)
    for above in entries(above: entry.depth) { path.append(copyOf: above, screen: above.screen) }
    return path
  }

  package func truncated(to depth: Int) -> NavigationPath {
    var path: NavigationPath = self
    if depth < count { path.entries = Array(entries.prefix(Swift.max(depth, 0))) }
    return path
  }

  /// The entry at a depth that counts from 1, if the path is that deep.
  package func entry(atDepth depth: Int) -> Entry? {
    depth >= 1 && depth <= count ? entries[depth - 1] : nil
  }

  /// Whether the path contains this entry, compared by identity.
  package func contains(_ entry: Entry) -> Bool {
    self.entry(atDepth: entry.depth) === entry
  }

  /// The part of the path below one of its entries, or the whole path if `entry` is nil.
  package func below(_ entry: Entry?) -> NavigationPath {
    entry.map { truncated(to: $0.depth - 1) } ?? self
  }

  /// The entries above a depth, bottom first.
  package func entries(above depth: Int) -> ArraySlice<Entry> {
    entries.dropFirst(Swift.max(depth, 0))
  }

  /// Returns how many entries, counted from the bottom, are identical objects in both paths.
  package func depthShared(with other: NavigationPath) -> Int {
    entries.prefix(other.count).last(where: other.contains)?.depth ?? 0
  }
}

extension NavigationPath: RandomAccessCollection {
  /// One value of a path.
  public struct Element: Sendable {
    let entry: Entry

    /// The name under which the value's type is saved, such as `Swift.Int`.
    public var typeName: String { entry.typeName }

    /// Returns the value if it is of the given type, decoding it first if it was restored.
    public func value<V: Hashable>(as type: V.Type) -> V? {
      entry.value(as: type)
    }
  }

  /// The position of the bottom value, which is always 0.
  public var startIndex: Int { 0 }

  /// The number of values.
  public var endIndex: Int { entries.count }

  /// The value at a position that counts from the bottom.
  public subscript(position: Int) -> Element { Element(entry: entries[position]) }
}

extension NavigationPath: Equatable {
  /// Whether two paths hold equal values, whether pushed or restored.
  public static func == (left: NavigationPath, right: NavigationPath) -> Bool {
    left.count == right.count
      && zip(left.entries, right.entries).allSatisfy { $0 === $1 || $0.hasSameValue(as: $1) }
  }
}
