/// Builds a view from several statements, `if` and `switch`.
@resultBuilder
public enum ViewBuilder {
  /// Passes one view through.
  public static func buildBlock<Content: View>(_ content: Content) -> Content {
    content
  }

  /// Puts views in sequence.
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> Group {
    var views: [AnyView] = []
    views.reserveCapacity(4)
    for view in repeat each content { views.append(AnyView(view)) }
    return Group(views)
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ content: (any View)?) -> Group {
    guard let content else { return Group([]) }
    return Group([AnyView(content, branch: 0)])
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ content: some View) -> AnyView {
    AnyView(content)
  }

  /// Supports the first branch of `if` or `switch`, whose state is separate from the second's.
  public static func buildEither(first content: some View) -> AnyView {
    AnyView(content, branch: 1)
  }

  /// Supports the second branch of `if` or `switch`.
  public static func buildEither(second content: some View) -> AnyView {
    AnyView(content, branch: 2)
  }
}
