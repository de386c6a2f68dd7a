extension View {
  /// Gives the view an explicit identity.
  ///
  /// Changing the id resets the view's state. Saved state is stored under the id.
  public func id(_ id: some Hashable) -> some View {
    AnyView { context, nodes in
      let start: Int = nodes.count
      context.distinguished(by: 0).identified(by: id).build(self, into: &nodes)
      context.environment[.scrollRequest]?.mark(&nodes, from: start, ifID: id)
    }
  }

  /// Sets the selection value of a tab or a list row.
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
  if ID.self == String.self, let text = id as? String { return text }
  if ID.self == Int.self, let number = id as? Int { return String(number) }
  return String(describing: id)
}
