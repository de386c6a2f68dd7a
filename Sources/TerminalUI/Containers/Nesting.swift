extension Context {
  static let deepestNesting: Int = 16

  /// What stands in for a container that is past the limit on nesting.
  static var nestingRefusal: some View {
    let reason = Text("Stacks, tabs, split views and sheets nest at most \(deepestNesting) deep.")
    return ContentUnavailableView("Cannot show this", description: reason)
  }

  /// Whether a container may be made here. If it is nested too deeply, a message stands in its place.
  func admitsContainer(into nodes: inout [Node]) -> Bool {
    guard screen.nesting >= Self.deepestNesting else { return !graph.isSurveying }
    build(Self.nestingRefusal, into: &nodes)
    return false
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
    Binding<Bool?>(get: { wrappedValue ? true : nil }, set: { wrappedValue = $0 != nil })
  }
}
