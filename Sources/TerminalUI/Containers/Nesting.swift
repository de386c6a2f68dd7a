extension Context {
  static let deepestNesting: Int = 16

  /// The message shown in place of a container that is nested too deeply.
  static var nestingRefusal: some View {
    let reason = Text("Stacks, tabs, split views and sheets nest at most \(deepestNesting) deep.")
    return ContentUnavailableView("Cannot show this", description: reason)
  }

  /// Returns the id to save a container under, or nil if the container must not be built in this walk.
  ///
  /// If the container is nested too deeply, this adds an error message to `nodes` instead.
  func admitContainer(_ kind: String, into nodes: inout [Node]) -> ViewID? {
    guard screen.nesting < Self.deepestNesting else {
      build(Self.nestingRefusal, into: &nodes)
      return nil
    }
    let name: SavedName = name(kind)
    guard name.firstWalk == screen.walks, screen.isRunning else { return name.id }
    let older: [ViewNode] = screen.allNodes.filter { $0.isContainer && $0.lastWalk != screen.walks }
    guard !older.isEmpty, !older.contains(where: { ($0 as? any Container)?.id == name.id }) else {
      return name.id
    }
    // A container that this one replaces must be erased first, since the two may share a path.
    graph.restorer.afterPass { [screen] in screen.sweep(onlyContainers: true) }
    return nil
  }

  /// Registers a container with this screen, and returns true, unless the walk is waiting for a write.
  ///
  /// The container must then not update its screens or its state.
  func add(_ container: some Container) -> Bool {
    guard !graph.restorer.hasWrites else { return false }
    screen.declared.containers.append(container)
    if input != .open { screen.declared.idleContainers.append(container) }
    return true
  }
}

extension Binding<Bool> {
  /// This binding as an optional item, which is `true` when the value is true and nil otherwise.
  var asItem: Binding<Bool?> {
    var item = Binding<Bool?>(get: { wrappedValue ? true : nil }, set: { wrappedValue = $0 != nil })
    item.location = location
    return item
  }
}

extension Context {
  /// Returns the saved name of a sheet or a pushed view.
  ///
  /// The name comes from the `@State` property behind `item`, or else from the item and content types. The
  /// content type is omitted if a modifier has erased it, since a closed sheet's content must not be built.
  func name<Item>(_ kind: String, presenting item: Binding<Item?>, content: Any.Type) -> SavedName {
    var types: String {
      let view: ViewType = ViewType.of(content)
      return ViewType.of(Item.self).name
        + (view.isPrimitive || content == AnyView.self ? "" : " " + view.name)
    }
    return name(kind, titled: item.state?.name ?? types)
  }
}
