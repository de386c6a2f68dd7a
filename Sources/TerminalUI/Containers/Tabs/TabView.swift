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
      guard !tabs.items.isEmpty, context.add(tabs) else { return }
      tabs.update(content, in: context)
      nodes.append(context.placing(tabs.bar, above: tabs.front.node))
    }
  }
}

/// One tab of a ``TabView``.
public struct Tab: View, ViewSequence {
  /// The tab's screen.
  public let body: AnyView

  /// Creates a tab with a title.
  ///
  /// `systemImage` is ignored, because a terminal cannot show it.
  public init(_ title: some StringProtocol, systemImage: String? = nil, @ViewBuilder content: () -> some View)
  {
    body = AnyView(content().tabItem { Text(title) })
  }

  /// Creates a tab with a title, and the value that selects it.
  public init(
    _ title: some StringProtocol, systemImage: String? = nil, value: some Hashable,
    @ViewBuilder content: () -> some View
  ) {
    body = AnyView(content().tabItem { Text(title) }.tag(value))
  }

  /// Creates a tab with any label.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
    body = AnyView(content().tabItem(label))
  }

  /// Creates a tab with any label, and the value that selects it.
  public init(
    value: some Hashable, @ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View
  ) {
    body = AnyView(content().tabItem(label).tag(value))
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
