// Finds what an action changed, and tells after a relaunch whether that change is still there.
//
// A change is saved as two hashes, of the value just after the action and of its latest one. Either will do.
extension AppState {
  /// What makes two records the same.
  enum Comparison {
    case ids, contents
  }

  /// A longer collection is compared by its count and by the element that changed.
  private static let mostCompared: Int = 200

  /// The properties that differ from those of an earlier moment, and any that `names` has.
  func changes(since old: AppState, adding names: Set<String>, comparing: Comparison) -> StateChanges {
    let earlier: [String: [Property]] = Dictionary(grouping: old.properties, by: \.name)
    var changed: [(new: Property, old: Any)] = properties.flatMap { new in
      let namesakes: [Property] = earlier[new.name] ?? []
      let before: Property? = namesakes.first { $0.owner === new.owner } ?? namesakes.first
      return before.map { Self.differences(of: new, from: $0.value) } ?? []
    }
    for (owner, holds) in navigation {
      let index: Int? = changed.firstIndex { $0.new.owner === owner && holds($0.new.value) }
      if let index { changed.remove(at: index) }
    }
    var changes: StateChanges = [:]
    for name in names { changes[name] = values(named: name).first.map { [hash(of: $0, comparing)] } }
    for (new, old) in changed {
      changes[new.name] = [hash(of: Self.newElement(of: new.value, since: old) ?? new.value, comparing)]
    }
    return updating(changes, comparing: comparing)
  }

  /// Brings the latest hashes up to date, and drops the properties whose views are gone.
  func updating(_ changes: StateChanges, comparing: Comparison) -> StateChanges {
    var updated: StateChanges = [:]
    for (name, hashes) in changes {
      updated[name] = values(named: name).first.map { hashes.prefix(1) + [hash(of: $0, comparing)] }
    }
    return updated
  }

  /// The changes that are not there any more.
  func lost(of changes: StateChanges, comparing: Comparison) -> StateChanges {
    changes.filter { name, hashes in
      !values(named: name).contains { value in
        hashes.contains(hash(of: value, comparing))
          || Self.elements(of: value)?.contains { hashes.contains(hash(of: $0, comparing)) } == true
      }
    }
  }

  private func values(named name: String) -> [Any] {
    let steps: [Substring] = name.split(separator: "/")
    return properties.filter { $0.name == steps.first ?? "" }.compactMap { property in
      steps.dropFirst().reduce(property.value) { (value: Any?, step) in
        value.flatMap { Mirror(reflecting: $0).descendant(String(step)) }
      }
    }
  }

  private func hash(of value: Any, _ comparison: Comparison) -> String {
    var text: String = ""
    if let count = Self.count(of: value) {
      let elements: [Any] = count > Self.mostCompared ? [] : Self.elements(of: value) ?? []
      text = "\(count) \(elements.map { hash(of: $0, comparison) }.sorted())"
    } else if let value = unwrapped(value) {
      text = (comparison == .ids ? Self.id(of: value) : nil) ?? ValueType.describe(value)
    }
    // So short a hash tells a changed value from the first, but is of little use in guessing it.
    return String(ViewID(StableHash(secrets.contains(text) ? "" : text)).text.suffix(4))
  }

  /// The smallest parts of a property that have changed; a record whose id has changed counts as one part.
  private static func differences(of new: Property, from old: Any) -> [(new: Property, old: Any)] {
    guard !isSame(any: old, new.value) else { return [] }
    let mirror = Mirror(reflecting: new.value)
    guard mirror.displayStyle == .struct, !(new.value is any CustomStringConvertible),
      !(new.value is NavigationPath), id(of: new.value) == id(of: old)
    else { return [(new, old)] }
    return zip(mirror.children, Mirror(reflecting: old).children).flatMap { part, before in
      let name: String = "\(new.name)/\(part.label ?? "")"
      return differences(of: Property(name: name, owner: new.owner, value: part.value), from: before.value)
    }
  }

  /// The element that was added to a collection or edited in it, by which the change is known among later ones.
  private static func newElement(of new: Any, since old: Any) -> Any? {
    guard let now = elements(of: new), let before = elements(of: old), now.count >= before.count,
      Mirror(reflecting: unwrapped(new) ?? new).displayStyle == .collection
    else { return nil }
    return now.indices.first { $0 == before.count || !isSame(any: now[$0], before[$0]) }.map { now[$0] }
  }

  static func id(of value: Any) -> String? {
    func id(of record: some Identifiable) -> String { savedName(of: record.id) }
    return (value as? any Identifiable).map { id(of: $0) }
  }

  private static func count(of value: Any) -> Int? {
    value is any StringProtocol ? nil : (unwrapped(value) as? any Collection)?.count
  }

  private static func elements(of value: Any) -> [Any]? {
    count(of: value) == nil ? nil : (unwrapped(value) as? any Collection)?.map { $0 }
  }
}
