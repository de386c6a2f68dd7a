/// Rows under a heading, in a list or a form.
public struct Section: View, PrimitiveView {
  /// The heading, the rows and the footer, each a row of the list.
  public let body: AnyView

  /// Creates a section with a title.
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> some View) {
    self.init(header: Text(title), content: content)
  }

  /// Creates a section with no heading, separated from the rows above by a blank line.
  public init(@ViewBuilder content: () -> some View) {
    self.init(header: EmptyView(), content: content)
  }

  /// Creates a section with any heading, and any footer.
  public init(
    @ViewBuilder content: () -> some View, @ViewBuilder header: () -> some View = { EmptyView() },
    @ViewBuilder footer: () -> some View
  ) {
    self.init(header: header(), footer: footer(), content: content)
  }

  /// Creates a section with any heading.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder header: () -> some View) {
    self.init(header: header(), content: content)
  }

  /// Creates a section from a heading and a footer that are given as values.
  @_disfavoredOverload
  public init(
    header: some View = EmptyView(), footer: some View = EmptyView(), @ViewBuilder content: () -> some View
  ) {
    let content: some View = content()
    body = AnyView { context, nodes in
      var margins: Context = context
      margins.lineLimit = nil
      if !nodes.isEmpty { nodes.append(GapNode()) }
      let heading: [Node] = margins.child(0).nodes(of: header.bold().foregroundStyle(.secondary))
      var inner: Context = context.child(1)
      inner.environment[.sectionHeading] = { heading.map(\.words).joined() }
      nodes += heading.map(\.asHeading)
      inner.build(content, into: &nodes)
      nodes += margins.child(2).nodes(of: footer.foregroundStyle(.secondary)).map(\.asHeading)
    }
  }
}
