// Builds layout nodes from views, reusing cached bodies where possible.
extension Context {

  func build<V: View>(_ view: V, into nodes: inout [Node]) {
    if V.self == AnyView.self, let view = view as? AnyView { return view.make(self, &nodes) }
    let type: ViewType = ViewType.of(V.self)
    if let child = walk?.child(for: type, in: self) { return nodes.append(child) }
    if V.self == Group.self, let group = view as? Group { return group.build(in: self, into: &nodes) }
    guard type.isPrimitive else {
      guard graph.viewNames?.insert(type.name) == nil else { return }
      return buildBody(of: view, isComparable: true, into: &nodes) { AnyView($0.body) }
    }
    distinguished(by: Int(bitPattern: ObjectIdentifier(V.self))).build(view.body, into: &nodes)
  }

  /// Builds the body of a view, a modifier or a scene, and caches it in a `BodyNode`.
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

  /// Builds a view as a single node, wrapping several nodes in a stack.
  func node(of view: some View, along axis: Axis = .vertical) -> Node {
    var inner: Context = self
    inner.axis = axis
    let nodes: [Node] = inner.nodes(of: view)
    return nodes.count == 1 ? nodes[0] : StackNode(nodes, along: axis)
  }

  /// Wraps a view so that it keeps this context's revision when it is built elsewhere in the tree.
  func detached(_ view: AnyView) -> AnyView {
    AnyView { [revision] elsewhere, nodes in
      var inner: Context = elsewhere
      inner.revision = revision
      view.make(inner, &nodes)
    }
  }
}

extension AnyView {
  /// Wraps one of the app's view-building closures, and caches its result like a body.
  ///
  /// `key` identifies the closure's argument, so that the closure runs again when the argument changes.
  static func deferred<Content: View>(key: Int = 0, _ content: @escaping () -> Content) -> AnyView {
    AnyView { context, nodes in
      context.buildBody(of: Closure<Content>(), key: key, into: &nodes) { _ in AnyView(content()) }
    }
  }

  /// A placeholder that serves as the `owner` of a closure's cached body.
  private struct Closure<Content> {}
}

extension LibraryKey<Bool> {
  /// True inside the library's own panels, which show unobservable state such as the stack.
  static let readsUnobservedState: LibraryKey = LibraryKey(false, reach: .window)
  /// True for a list's direct content, where a `ForEach` lets the list build its rows lazily.
  static let defersRows: LibraryKey = LibraryKey(false, reach: .screen)
}
