/// Builds a view from several statements, `if` and `switch`.
@resultBuilder @MainActor
public enum ViewBuilder {
  /// Passes one view through.
  public static func buildBlock<Content: View>(_ content: Content) -> Content {
    content
  }

  /// Puts views in sequence.
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> AnyView {
    var views: [AnyView] = []
    for view in repeat each content { views.append(AnyView(view)) }
    return AnyView { context, nodes in
      for (position, view) in views.enumerated() { view.make(context.child(position), &nodes) }
    }
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ content: (any View)?) -> AnyView {
    guard let content else { return AnyView(EmptyView()) }
    return AnyView(content)
  }

  /// Supports the first branch of `if` or `switch`, whose state is apart from the second's.
  public static func buildEither(first content: some View) -> AnyView {
    AnyView { context, nodes in context.child(1).build(content, into: &nodes) }
  }

  /// Supports the second branch of `if` or `switch`.
  public static func buildEither(second content: some View) -> AnyView {
    AnyView { context, nodes in context.child(2).build(content, into: &nodes) }
  }
}
