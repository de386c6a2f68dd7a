extension View {
  /// Shows a count after a tab's title, or at the end of a list's row, unless it is 0.
  public func badge(_ count: Int) -> some View {
    badge(count == 0 ? nil : String(count))
  }

  /// Shows words after a tab's title, or at the end of a list's row.
  public func badge(_ label: String?) -> some View {
    AnyView { context, nodes in
      let start: Int = nodes.count
      context.build(self, into: &nodes)
      guard let label else { return }
      for index in start..<nodes.count {
        if let stub = nodes[index] as? ChildWalk.Stub {
          stub.badge = label
        } else if context.environment[.isInListRow] {
          let end: Node = context.child(-4).node(of: Text(label).foregroundStyle(.secondary))
          let gap: Node = context.child(-5).node(of: Spacer(), along: .horizontal)
          nodes[index] = nodes[index].wrapped { StackNode([$0, gap, end], along: .horizontal) }
        }
      }
    }
  }
}
