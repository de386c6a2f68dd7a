/// One tab of a ``TabView``.
public struct Tab<Value: Hashable>: View, ViewSequence {
  /// The tab's screen.
  public let body: AnyView

  /// Creates a tab with a title.
  ///
  /// `systemImage` is ignored, because a terminal cannot show it.
  public init(_ title: some StringProtocol, systemImage: String? = nil, @ViewBuilder content: () -> some View)
  where Value == Never {
    self.init(content: content) { Text(title) }
  }

  /// Creates a tab with a title, and the value that selects it.
  public init(
    _ title: some StringProtocol, systemImage: String? = nil, value: Value,
    @ViewBuilder content: () -> some View
  ) {
    self.init(value: value, content: content) { Text(title) }
  }

  /// Creates a tab with any label.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View)
  where Value == Never {
    body = AnyView(content().tabItem(label))
  }

  /// Creates a tab with any label, and the value that selects it.
  public init(value: Value, @ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
    body = AnyView(content().tabItem(label).tag(value))
  }

  private init(body: some View) {
    self.body = AnyView(body)
  }

  /// Shows a count after the tab's title, unless it is 0.
  public func badge(_ count: Int) -> Tab { Tab(body: body.badge(count)) }

  /// Shows words after the tab's title.
  public func badge(_ label: String?) -> Tab { Tab(body: body.badge(label)) }
}

/// Builds tabs whose values are of the type of a selection.
@resultBuilder @MainActor
public enum TabContentBuilder<Value: Hashable> {
  /// Takes one tab.
  public static func buildExpression(_ tab: Tab<Value>) -> AnyView { AnyView(tab) }

  /// Takes other views, such as a `ForEach` of tabs.
  @_disfavoredOverload
  public static func buildExpression(_ view: some View) -> AnyView { AnyView(view) }

  /// Puts tabs in sequence.
  public static func buildBlock<each Content: View>(_ tabs: repeat each Content) -> Group {
    ViewBuilder.buildBlock(repeat each tabs)
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ tabs: Group?) -> Group { ViewBuilder.buildOptional(tabs) }
}
