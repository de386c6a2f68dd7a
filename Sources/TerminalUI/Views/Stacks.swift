import Terminal

/// Views one below another.
public struct VStack: View, PrimitiveView {
  /// The stacked views.
  public let body: AnyView

  /// Creates a column, with `spacing` blank lines between its views.
  @_disfavoredOverload
  public init(
    alignment: HorizontalAlignment = .leading, spacing: Int = 0, @ViewBuilder content: () -> some View
  ) {
    body = content().stacked(along: .vertical, spacing: spacing, alignment: alignment)
  }
}

/// Views side by side, aligned at the top.
///
/// When they do not fit, the widest shrinks first.
public struct HStack: View, PrimitiveView {
  /// The stacked views.
  public let body: AnyView

  /// Creates a row, with `spacing` blank columns between its views.
  @_disfavoredOverload
  public init(spacing: Int = 1, @ViewBuilder content: () -> some View) {
    body = content().stacked(along: .horizontal, spacing: spacing, alignment: .leading)
  }

  /// Creates a row whose views line up at their tops, middles or bottoms.
  @_disfavoredOverload
  public init(alignment: VerticalAlignment, spacing: Int = 1, @ViewBuilder content: () -> some View) {
    body = content().stacked(along: .horizontal, spacing: spacing, alignment: alignment.turned)
  }
}

extension View {
  fileprivate func stacked(along axis: Axis, spacing: Int, alignment: HorizontalAlignment) -> AnyView {
    AnyView { context, nodes in
      var inner: Context = context
      if axis == .horizontal {
        inner.environment.reset(.turnsRow)
        if context.environment[.turnsRow] { return inner.build(self, into: &nodes) }
        inner.environment.reset(.isScrolled)
      }
      inner.axis = axis
      let parts: [Node] = inner.nodes(of: self)
      nodes.append(
        StackNode(
          context.graph.hasNamedPictures ? parts.withoutClutter : parts, along: axis, spacing: spacing,
          alignment: alignment))
    }
  }
}

@MainActor
extension [Node] {
  /// The nodes without the names of pictures, if any has words.
  var withoutClutter: [Node] {
    let kept: [Node] = filter { $0.picture?.kind != .name || !$0.isDecoration }
    return kept.count < count && kept.contains { !$0.plainText.isEmpty || !$0.controls.isEmpty } ? kept : self
  }
}
