extension Context {
  /// Wraps the binding of a toggle, a picker or a stepper so that the user's choice is saved and restored.
  ///
  /// The choice is restored only into `@State`, because writing another binding could have side effects. With
  /// `isSelection`, as for a list's selection or a table's order, it is restored into any binding.
  func keeping<Value>(
    _ binding: Binding<Value>, as stored: StoredText<Value>, titled title: @autoclosure () -> String,
    isSelection: Bool = false
  ) -> Binding<Value> {
    guard screen.isRunning else { return binding }
    let name: SavedName = name("choice", titled: isIdentified ? "" : title())
    guard !conceals(binding, named: name, titled: "") else { return binding }
    return keeping(
      binding, as: stored, role: .choice(isSafeToWrite: binding.isInState || isSelection), named: name)
  }

  /// Returns whether a control's value is a secret, in which case this drops whatever was saved of it.
  ///
  /// - Parameter isSecure: Whether the control is a secure field.
  func conceals<Value>(
    _ binding: Binding<Value>, named name: SavedName, titled title: String, isSecure: Bool = false
  )
    -> Bool
  {
    guard screen.isRunning, isSecure || isSensitive || graph.secrets.covers(binding, titled: title) else {
      return false
    }
    var ids: [ViewID] = name.id.map { [$0] } ?? []
    if graph.secrets.mark(binding, titled: title), !title.isEmpty {
      // The field that showed the secret in clear is likely in another branch, under the same title.
      ids += screen.saved[\.fields].keys.filter { $0.text.hasSuffix(ViewID.name("field", titled: title)) }
      screen.names.claim(ids)
    }
    let drafts: [String?] = ids.map { screen.saved[\.fields][$0]?.draft.take()?.text }
    guard Value.self == String.self, case let texts = drafts + [graph.drafts.forget(binding)] else {
      _ = graph.drafts.forget(binding)
      return true
    }
    for case let text? in texts + [binding.wrappedValue as? String] { graph.secrets.withhold(text) }
    for around in sequence(first: screen, next: \.parent) { around.hasSecretField = true }
    return true
  }

  /// The holder that `keeping` has made for a field.
  func holder(named name: SavedName) -> DraftHolder<String>? {
    screen.existingNode(name.position.hashValue) as? DraftHolder<String>
  }

  /// Wraps a control's binding so that each write through it is the user's draft.
  func keeping<Value>(
    _ binding: Binding<Value>, as stored: StoredText<Value>, role: DraftRole, named name: SavedName
  )
    -> Binding<Value>
  {
    guard screen.isRunning else { return binding }
    guard role == .search || binding.storage == nil && !(binding.location?.owner is Settings) else {
      // The value saves itself. Earlier releases kept a draft of it too.
      if let id = name.id { screen.saved[\.fields][id]?.draft = nil }
      return binding
    }
    let holder: DraftHolder<Value> = node(name.position) {
      DraftHolder(role, named: name, of: binding, as: stored, in: self)
    }
    holder.update(role, of: binding, as: stored)
    var kept = Binding {
      binding.wrappedValue
    } set: { new in
      holder.draft.willEdit(to: new, by: holder)
      binding.wrappedValue = new
    }
    kept.location = binding.location
    return kept
  }
}
