extension View {
  /// Names the view.
  ///
  /// When the id changes, the view's state starts anew. What is saved about it stays with the id.
  public func id(_ id: some Hashable) -> some View {
    AnyView { context, nodes in
      let start: Int = nodes.count
      context.distinguished(by: 0).identified(by: id).build(self, into: &nodes)
      context.environment[.scrollRequest]?.mark(&nodes, from: start, ifID: id)
    }
  }

  /// Gives a tab or a list's row the value that selects it.
  public func tag(_ tag: some Hashable) -> some View {
    AnyView { context, nodes in
      let start: Int = nodes.count
      context.build(self, into: &nodes)
      for node in nodes[start...] { node.tag = tag }
    }
  }
}

/// The text under which an id is saved.
func savedName<ID: Hashable>(of id: ID) -> String {
  // `String(describing:)` tries several protocols first, even on a string.
  if ID.self == String.self { return unsafeBitCast(id, to: String.self) }
  return ID.self == Int.self ? String(unsafeBitCast(id, to: Int.self)) : String(describing: id)
}
