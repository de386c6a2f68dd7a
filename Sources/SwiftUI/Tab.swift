/// One tab of a `TabView`.
///
/// It takes the place of TerminalUI's `Tab`, so that `value: .home` finds its type.
public struct Tab<Value: Hashable>: View {
  /// The tab.
  public let body: SwiftUICompatibility.Tab

  /// Creates a tab with a title.
  public init(
    _ title: String, systemImage: String? = nil, role: Ignored = nil, @ViewBuilder content: () -> some View
  )
  where Value == Never {
    body = .init(title, content: content)
  }

  /// Creates a tab with a title, and the value that selects it.
  public init(
    _ title: String, systemImage: String? = nil, value: Value, role: Ignored = nil,
    @ViewBuilder content: () -> some View
  ) {
    body = .init(title, value: value, content: content)
  }

  /// Creates a tab with any label.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View)
  where Value == Never {
    body = .init(content: content, label: label)
  }

  /// Creates a tab with any label, and the value that selects it.
  public init(value: Value, @ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
    body = .init(value: value, content: content, label: label)
  }

  /// Does nothing.
  public func badge(_ count: Int) -> Tab { self }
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

extension TabView {
  /// Creates tabs whose values leave their type to the selection.
  @_disfavoredOverload
  public init<Value: Hashable>(selection: Binding<Value>, @TabContentBuilder<Value> tabs: () -> Group) {
    self.init(selection: selection, content: tabs)
  }
}
