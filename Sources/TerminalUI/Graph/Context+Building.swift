// The walk: from a view, through its kept bodies, to the nodes that lay it out.
extension Context {
  /// Whether no body is reused here, because it may read things that nothing observes.
  var runsEveryBody: Bool { !graph.rules.updatesOnlyWhatChanged || environment[.readsUnobservedState] }

  func build<V: View>(_ view: V, into nodes: inout [Node]) {
    if V.self == AnyView.self { return unsafeBitCast(view, to: AnyView.self).make(self, &nodes) }
    let type: ViewType = ViewType.of(V.self)
    if let child = walk?.child(for: type, in: self) { return nodes.append(child) }
    if V.self == Group.self { return unsafeBitCast(view, to: Group.self).build(in: self, into: &nodes) }
    guard type.isPrimitive else {
      guard graph.viewNames?.insert(type.name) == nil else { return }
      return buildBody(of: view, isComparable: true, into: &nodes) { AnyView($0.body) }
    }
    distinguished(by: Int(bitPattern: ObjectIdentifier(V.self))).build(view.body, into: &nodes)
  }

  /// Builds the body that a `BodyNode` keeps for a view, a modifier or a scene.
  ///
  /// When the parent's body runs again, so does this one, unless `owner` is comparable and has not changed.
  func buildBody<Owner>(
    of owner: Owner, key: Int = 0, isComparable: Bool = false, into nodes: inout [Node],
    run: (Owner) -> AnyView
  ) {
    var inner: Context = distinguished(by: Int(bitPattern: ObjectIdentifier(Owner.self)))
    let node: BodyNode = inner.node { BodyNode(in: inner) }
    let body: AnyView = node.body(of: owner, key: key, isComparable: isComparable, in: inner, run: run)
    node.restoreDrafts(in: self)
    inner.revision = node.revision
    inner.isIdentified = false
    body.make(inner, &nodes)
  }

  func nodes(of view: some View) -> [Node] {
    var inner: Context = self
    var nodes: [Node] = []
    inner.environment.reset(.defersRows)
    inner.walk = nil
    inner.build(view, into: &nodes)
    return nodes
  }

  /// A view as one node: several are stacked.
  func node(of view: some View, along axis: Axis = .vertical) -> Node {
    var inner: Context = self
    inner.axis = axis
    let nodes: [Node] = inner.nodes(of: view)
    return nodes.count == 1 ? nodes[0] : StackNode(nodes, along: axis)
  }

  /// A view that was made here, ready to be built somewhere else.
  func detached(_ view: AnyView) -> AnyView {
    AnyView { [revision] elsewhere, nodes in
      var inner: Context = elsewhere
      inner.revision = revision
      view.make(inner, &nodes)
    }
  }
}

extension AnyView {
  /// The view that one of the app's closures makes, which is kept as a body is.
  ///
  /// `key` stands for the closure's argument, so that it runs again when that changes.
  static func deferred<Content: View>(key: Int = 0, _ content: @escaping () -> Content) -> AnyView {
    AnyView { context, nodes in
      context.buildBody(of: Closure<Content>(), key: key, into: &nodes) { _ in AnyView(content()) }
    }
  }

  /// Stands for a closure where a body's owner is needed.
  private struct Closure<Content> {}
}

extension LibraryKey<Bool> {
  /// Set for the library's own panels, which show state that nothing observes, such as the stack.
  static let readsUnobservedState: LibraryKey = LibraryKey(false, reach: .window)
  /// Set for a list's own content, where a `ForEach` leaves its rows for the list to build.
  static let defersRows: LibraryKey = LibraryKey(false, reach: .screen)
}
