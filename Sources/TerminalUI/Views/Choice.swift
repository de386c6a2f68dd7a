/// The controls of a choice, such as a stepper's buttons, whose value comes back after a relaunch.
package struct Choice: View, PrimitiveView {
  package let body: AnyView

  /// `content` gets the binding that the controls must write.
  package init<Value>(
    _ title: String, value: Binding<Value>, @ViewBuilder content: @escaping (Binding<Value>) -> some View
  ) {
    body = AnyView { context, nodes in
      // The title usually shows the value, which is no part of the name.
      let kept: Binding<Value> = context.keeping(value, as: .anyValue, titled: title.filter(\.isLetter))
      context.build(content(kept), into: &nodes)
    }
  }
}

extension Context {
  /// A binding for a toggle, a picker or a stepper, which saves what the user chooses.
  ///
  /// It is restored only into `@State`, because writing any other binding could be an action.
  func keeping<Value>(
    _ binding: Binding<Value>, as stored: StoredText<Value>, titled title: @autoclosure () -> String
  ) -> Binding<Value> {
    guard screen.isRunning, restoresNavigation else { return binding }
    let name: SavedName = name("choice", titled: isIdentified ? "" : title())
    let text: Binding<String> = stored.text(of: binding)
    let draft: Draft = node(id(of: "choice")) { Draft(name, of: text, in: self) }
    draft.text = text
    draft.accepts = { binding.isInState && stored.decode($0) != nil }
    restore(draft)
    draft.follow()
    return Binding {
      binding.wrappedValue
    } set: { new in
      if let text = stored.encode(new) { draft.willEdit(to: text, isChoice: true) }
      binding.editedState?.willEdit(to: new, isChoice: true, by: draft)
      binding.wrappedValue = new
    }
  }
}
