extension Context {
  /// Wraps the binding of a toggle, a picker or a stepper so that the user's choice is saved and restored.
  ///
  /// The choice is restored only into `@State`, because writing another binding could have side effects. With
  /// `isSelection`, as for a list's selection or a table's order, it is restored into any binding.
  func keeping<Value>(
    _ binding: Binding<Value>, as stored: StoredText<Value>, titled title: @autoclosure () -> String,
    isSelection: Bool = false
  ) -> Binding<Value> {
    guard screen.isRunning, restoresNavigation else { return binding }
    let name: SavedName = name("choice", titled: isIdentified ? "" : title())
    let text: Binding<String> = stored.text(of: binding)
    let draft: Draft = node(id(of: "choice")) { Draft(name, of: text, in: self) }
    draft.accepts = { (binding.isInState || isSelection) && stored.decode($0) != nil }
    draft.bind(to: text, state: binding.state, isOfRecord: false, in: self)
    return Binding {
      binding.wrappedValue
    } set: { new in
      if let text = stored.encode(new) { draft.willEdit(to: text, isChoice: true) }
      binding.state?.willEdit(to: new, isChoice: true, by: draft)
      binding.wrappedValue = new
    }
  }
}
