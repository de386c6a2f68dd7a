import PlainFormats

/// Shows one of several screens, which the user selects with `1` to `9` or a click.
///
/// ```swift
/// TabView {
///   Tab("Inbox") { NavigationStack { Inbox() } }
///   Settings().tabItem { Text("Settings") }
/// }
/// ```
///
/// A hidden tab keeps its state and its stack, and is not evaluated.
public struct TabView: View, PrimitiveView {
  /// The chosen tab.
  public let body: AnyView

  /// Creates tabs that keep their own selection.
  public init(@ViewBuilder content: () -> some View) {
    self.init(choice: nil, content: AnyView(content()))
  }

  /// Creates tabs whose selection is the tag or value of the chosen one.
  public init<Value: Hashable>(selection: Binding<Value>, @ViewBuilder content: () -> some View) {
    self.init(choice: TabChoice(selection), content: AnyView(content()))
  }

  /// Creates tabs whose values leave their type to the selection, as in `value: .home`.
  @_disfavoredOverload
  public init<Value: Hashable>(selection: Binding<Value>, @TabContentBuilder<Value> tabs: () -> Group) {
    self.init(selection: selection, content: tabs)
  }

  private init(choice: TabChoice?, content: AnyView) {
    body = AnyView { context, nodes in
      guard let id = context.admitContainer("tabs", into: &nodes) else { return }
      let tabs: TabContainer = context.node(id) { TabContainer(id, in: context) }
      tabs.list(content, choice: choice, in: context)
      guard tabs.items.count <= TabContainer.limit else {
        let reason = Text(
          "A TabView holds at most \(TabContainer.limit) tabs, and this has \(tabs.items.count.grouped).")
        return context.build(ContentUnavailableView("Cannot show this", description: reason), into: &nodes)
      }
      guard !tabs.items.isEmpty else { return }
      context.restore(tabs)
      guard context.add(tabs) else { return }
      tabs.update(content, in: context)
      nodes.append(context.placing(tabs.bar, above: tabs.front.node))
    }
  }
}

extension View {
  /// Uses the label's text as this view's title in the bar of a ``TabView``.
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    let label = AnyView(label())
    return AnyView { context, nodes in
      guard let walk = context.walk, walk.aim != .picking else { return context.build(self, into: &nodes) }
      var inner: Context = context
      let start: Int = nodes.count
      inner.walk = ChildWalk(.listingOne, route: walk.route)
      inner.build(self, into: &nodes)
      for case let stub as ChildWalk.Stub in nodes[start...] {
        stub.label = context.node(of: label).words
      }
    }
  }
}
