/// A snapshot of a value's contents, made by reflection, that can be compared after the value has changed.
enum Contents: Hashable {
  case leaf(String)
  case ordered([String?], [Contents])
  /// The members of a set or a dictionary, which equal collections may list in different orders.
  case unordered(Set<Contents>)

  private static let deepest: Int = 6
  private static let mostChildren: Int = 500

  init(of object: AnyObject) {
    var seen: Set<ObjectIdentifier> = []
    self.init(of: object, depth: 0, seen: &seen)
  }

  private init(of value: Any, depth: Int, seen: inout Set<ObjectIdentifier>) {
    let mirror = Mirror(reflecting: value)
    let isUnordered: Bool = mirror.displayStyle == .set || mirror.displayStyle == .dictionary
    let children: [Mirror.Child] = sequence(first: mirror, next: \.superclassMirror)
      .flatMap { $0.children.prefix(Self.mostChildren) }
    let isRepeated: Bool =
      type(of: value) is AnyClass && !seen.insert(ObjectIdentifier(value as AnyObject)).inserted
    if depth > Self.deepest || isRepeated || isUnordered && mirror.children.count > Self.mostChildren {
      self = .leaf("\(mirror.children.count)")
    } else if children.isEmpty {
      self = .leaf(String(describing: value))
    } else {
      let parts: [Contents] = children.map { Contents(of: $0.value, depth: depth + 1, seen: &seen) }
      self = isUnordered ? .unordered(Set(parts)) : .ordered(children.map(\.label), parts)
    }
  }
}
