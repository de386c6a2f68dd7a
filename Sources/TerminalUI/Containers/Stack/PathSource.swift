/// The app's binding to a path, whether that is a `NavigationPath` or an array.
@MainActor
struct PathSource {
  struct Change {
    /// What was read, to pass back as `seen` next time.
    let snapshot: Any
    /// How many values at the bottom of the path are known to be unchanged.
    let kept: Int
    let added: [Entry]
  }

  let router: Router?
  let refusesWrites: Bool
  let read: (_ seen: Any?) -> Change
  /// Whether the path can hold an entry's value.
  let accepts: (Entry) -> Bool
  /// Keeps the first `kept` values of the path and appends `added`, all of which must pass `accepts`.
  let write: (_ kept: Int, _ added: [Entry]) -> Void
  let list: (inout AppState) -> Void

  /// Replaces a router's whole path, which unlike `write` keeps the entries that its forward history has.
  func set(_ path: NavigationPath) {
    if refusesWrites { router?.unchangeablePath = path } else { router?.path = path }
  }

  init(_ binding: Binding<NavigationPath>) {
    router = binding.location?.owner as? Router
    refusesWrites = binding.location?.steps == [\Router.unchangeablePath]
    read = { seen in
      let path: NavigationPath = binding.wrappedValue
      let kept: Int = (seen as? NavigationPath)?.depthShared(with: path) ?? 0
      return Change(snapshot: path, kept: kept, added: Array(path.entries(above: kept)))
    }
    accepts = { _ in true }
    list = { $0.add(navigation: binding) }
    write = { kept, added in
      var path: NavigationPath = binding.wrappedValue.truncated(to: kept)
      for entry in added { path.append(copyOf: entry, screen: entry.screen) }
      binding.wrappedValue = path
    }
  }

  init<Element: Hashable>(_ binding: Binding<[Element]>) {
    router = nil
    refusesWrites = false
    read = { seen in
      let old: [Element] = seen as? [Element] ?? []
      let new: [Element] = binding.wrappedValue
      // The array is usually unchanged, and `==` returns at once when both sides share storage.
      let kept: Int =
        old == new ? new.count : new.indices.first { $0 == old.count || old[$0] != new[$0] } ?? new.count
      return Change(snapshot: new, kept: kept, added: NavigationPath(new[kept...]).entries)
    }
    list = { $0.add(navigation: binding) }
    accepts = { $0.value(as: Element.self) != nil }
    write = { kept, added in
      binding.wrappedValue =
        binding.wrappedValue.prefix(kept) + added.compactMap { $0.value(as: Element.self) }
    }
  }

  /// This source, with a binding that takes writes even if the app gave a router's read-only one.
  var writable: PathSource {
    router.map { PathSource(Bindable($0).path) } ?? self
  }

  /// Creates a source with its own storage, for a stack that has no path binding.
  static func own() -> PathSource {
    var path = NavigationPath()
    return PathSource(Binding(get: { path }, set: { path = $0 }))
  }
}
