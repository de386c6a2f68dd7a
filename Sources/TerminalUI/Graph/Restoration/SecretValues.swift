/// The values that a secret field has been bound to, and the texts that no file of the window may hold.
@MainActor
final class SecretValues {
  /// A property of a model, or a part of a value.
  private struct Part: Hashable {
    let owner: ObjectIdentifier
    let steps: [AnyHashable]
  }

  private(set) var texts: Secrets = Secrets()
  private unowned let graph: ViewGraph
  private var parts: Set<Part> = []

  init(graph: ViewGraph) {
    self.graph = graph
  }

  /// Makes a value secret for good, and returns whether that is news.
  @discardableResult
  func mark<Value>(_ binding: Binding<Value>, titled title: String) -> Bool {
    if let part = part(of: binding) { parts.insert(part) }
    if let (screen, key) = binding.storage { screen.saved[\.secretKeys].insert(key) }
    binding.state?.isSecret = true
    return name(of: binding, titled: title).map { graph.root.saved[\.secretNames].insert($0).inserted }
      == true
  }

  /// Whether a secret field has been bound to a value, in this launch or an earlier one.
  func covers<Value>(_ binding: Binding<Value>, titled title: String = "") -> Bool {
    if binding.state?.isSecret == true || !parts.isEmpty && part(of: binding).map(parts.contains) == true {
      return true
    }
    let known: Set<ViewID> = graph.root.saved[\.secretNames]
    return !known.isEmpty && name(of: binding, titled: title).map(known.contains) == true
  }

  /// Keeps a text out of every file, including those that may have it already.
  func withhold(_ text: String) {
    if texts.insert(text) { graph.stores.withhold(texts, mayBeSaved: true) }
  }

  /// Follows a secret as the user types it.
  func noteEdit(from old: String, to new: String) {
    texts.noteEdit(from: old, to: new)
    graph.stores.withhold(texts, mayBeSaved: false)
  }

  private func part<Value>(of binding: Binding<Value>) -> Part? {
    binding.location.flatMap {
      $0.steps.isEmpty ? nil : Part(owner: ObjectIdentifier($0.owner), steps: $0.steps)
    }
  }

  /// What the next launch knows a value by: its `@State` property or its model, and its field's title.
  private func name<Value>(of binding: Binding<Value>, titled title: String) -> ViewID? {
    guard !title.isEmpty else { return nil }
    let owner: AnyObject? = binding.location?.owner
    let ownerName: String? =
      (owner as? any StateStorage)?.name ?? owner.map { ViewType.of(type(of: $0)).name }
    return ViewID(hashing: "\(ownerName ?? "")\n\(title)")
  }
}

extension View {
  /// Keeps what the views inside show, and what the user types or chooses there, out of the state files.
  public func privacySensitive(_ sensitive: Bool = true) -> some View {
    adjusting { if sensitive { $0.isSensitive = true } }
  }
}
