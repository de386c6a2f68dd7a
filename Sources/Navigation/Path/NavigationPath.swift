/// The values that a stack shows, of any Hashable types, bottom first.
///
/// ```swift
/// var path = NavigationPath()
/// path.append(7)
/// path.append("spices")
/// path.last?.value(as: String.self)  // "spices"
/// ```
public struct NavigationPath: Sendable {
  package var top: Entry?

  package init(top: Entry?) {
    self.top = top
  }

  /// Creates an empty path.
  public init() {}

  /// Creates a path of the given values, bottom first.
  public init<S: Sequence>(_ elements: S) where S.Element: Hashable {
    for element in elements { append(element) }
  }

  /// Pushes a value, which is saved with the path if its type is Codable.
  public mutating func append<V: Hashable>(_ value: V) {
    top = Entry(value, parent: top)
  }

  /// Pushes one element of a path with its `@ScreenStorage`, whether or not its type is known.
  public mutating func append(_ element: Element) {
    append(copyOf: element.entry, screen: SavedScreen(storageOf: element.entry.screen))
  }

  /// Pushes every element of another path, bottom first.
  public mutating func append(contentsOf other: NavigationPath) {
    for element in other.elements { append(element) }
  }

  /// Pops `k` values, or all of them if there are fewer.
  public mutating func removeLast(_ k: Int = 1) {
    self = truncated(to: count - Swift.max(k, 0))
  }

  package mutating func append(copyOf entry: Entry, screen: SavedScreen) {
    top = Entry(typeName: entry.typeName, json: entry.json, value: entry.value, screen: screen, parent: top)
  }

  package func truncated(to depth: Int) -> NavigationPath {
    NavigationPath(top: top?.ancestor(atDepth: depth))
  }

  /// The entry at a depth that counts from 1, if the path is that deep.
  package func entry(atDepth depth: Int) -> Entry? {
    depth <= count ? truncated(to: depth).top : nil
  }

  /// Whether the path contains this entry, compared by identity.
  package func contains(_ entry: Entry) -> Bool {
    self.entry(atDepth: entry.depth) === entry
  }

  /// The part of the path below one of its entries, or the whole path if `entry` is nil.
  package func below(_ entry: Entry?) -> NavigationPath {
    entry.map { NavigationPath(top: $0.parent) } ?? self
  }

  /// The entries above a depth, bottom first.
  package func entries(above depth: Int = 0) -> [Entry] {
    var entries: [Entry] = []
    var next: Entry? = top
    while let entry = next, entry.depth > depth {
      entries.append(entry)
      next = entry.parent
    }
    return entries.reversed()
  }

  /// Returns how many entries, counted from the bottom, are identical objects in both paths.
  package func depthShared(with other: NavigationPath) -> Int {
    var mine: Entry? = truncated(to: other.count).top
    var theirs: Entry? = other.truncated(to: count).top
    while mine !== theirs {
      mine = mine?.parent
      theirs = theirs?.parent
    }
    return mine?.depth ?? 0
  }
}

extension NavigationPath: RandomAccessCollection {
  /// One value of a path.
  public struct Element: Sendable {
    let entry: Entry

    package init(entry: Entry) {
      self.entry = entry
    }

    /// The name under which the value's type is saved, such as `Swift.Int`.
    public var typeName: String { entry.typeName }

    /// Returns the value if it is of the given type, decoding it first if it was restored.
    public func value<V: Hashable>(as type: V.Type) -> V? {
      entry.value(as: type)
    }
  }

  /// All the elements, collected in one pass, which is faster than subscripting each.
  package var elements: [Element] { entries().map(Element.init) }

  /// The position of the bottom value, which is always 0.
  public var startIndex: Int { 0 }

  /// The number of values.
  public var endIndex: Int { top?.depth ?? 0 }

  /// The value at a position that counts from the bottom, found in logarithmic time.
  public subscript(position: Int) -> Element {
    guard let entry = entry(atDepth: position + 1) else {
      preconditionFailure("Index \(position) is outside a path of \(count)")
    }
    return Element(entry: entry)
  }
}

extension NavigationPath: Equatable {
  /// Whether two paths hold equal values, whether pushed or restored.
  public static func == (left: NavigationPath, right: NavigationPath) -> Bool {
    guard left.count == right.count else { return false }
    var mine: Entry? = left.top
    var theirs: Entry? = right.top
    while let one = mine, let other = theirs, one !== other {
      guard one.hasSameValue(as: other) else { return false }
      mine = one.parent
      theirs = other.parent
    }
    return true
  }
}
