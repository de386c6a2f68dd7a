extension Context {
  static let deepestNesting: Int = 16

  /// What stands in for a container that is past the limit on nesting.
  static var nestingRefusal: some View {
    let reason = Text("Stacks, tabs, split views and sheets nest at most \(deepestNesting) deep.")
    return ContentUnavailableView("Cannot show this", description: reason)
  }

  /// The id that a container here is saved under, or nil if it may not be made in this walk.
  ///
  /// If it is nested too deeply, a message stands in its place.
  func admitContainer(_ kind: String, into nodes: inout [Node]) -> ViewID? {
    guard screen.nesting >= Self.deepestNesting else { return graph.isSurveying ? nil : name(kind).id }
    build(Self.nestingRefusal, into: &nodes)
    return nil
  }

  /// Restores a container, and puts it on this screen.
  ///
  /// Returns false while the pass is held, and then the container must leave its screens and its state alone.
  func add(_ container: some Container & Resumable) -> Bool {
    restore(container)
    guard !graph.isHeld else { return false }
    screen.declared.containers.append(container)
    return true
  }
}

extension Binding<Bool> {
  /// The binding as one to an item, which is there while it is true.
  var asItem: Binding<Bool?> {
    var item = Binding<Bool?>(get: { wrappedValue ? true : nil }, set: { wrappedValue = $0 != nil })
    item.state = state
    return item
  }
}

extension Context {
  /// The saved name of a sheet or a pushed view: its `@State`, or else the types of its content and its item.
  ///
  /// The content's type is known only where no modifier hides it, and a closed sheet's content must not be made.
  func name<Item>(_ kind: String, presenting item: Binding<Item?>, content: Any.Type) -> SavedName {
    var types: String {
      let view: ViewType = ViewType.of(content)
      return ViewType.of(Item.self).name
        + (view.isPrimitive || content == AnyView.self ? "" : " " + view.name)
    }
    return name(kind, titled: item.state?.name ?? types)
  }
}
