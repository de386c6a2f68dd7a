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

/// SwiftUI's stack of overlapping views, which a terminal lays out vertically.
///
/// Overlapping text would be unreadable. Pictures are left out if there are other views.
public struct ZStack: View, PrimitiveView {
  /// The layers.
  public let body: AnyView

  /// Creates the layers, back first.
  public init(alignment: Alignment = .topLeading, @ViewBuilder content: () -> some View) {
    let content = AnyView(content())
    body = AnyView { context, nodes in
      var inner: Context = context
      inner.axis = .vertical
      let layers: [Node] = inner.nodes(of: content)
      let wanted: [Node] = layers.filter {
        $0.pictureName == nil || !$0.plainText.isEmpty || !$0.controls.isEmpty
      }
      // A spacer in one layer must not take lines from a list in another.
      let hasList: Bool = wanted.contains { $0.hasScrollingPart }
      let fitted: [Node] = wanted.map { hasList && !$0.hasScrollingPart ? UngrowingNode($0) : $0 }
      nodes.append(
        StackNode(
          wanted.isEmpty ? layers.suffix(1) : fitted, along: .vertical, alignment: alignment.horizontal))
    }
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
      let stack = StackNode(inner.nodes(of: self), along: axis, spacing: spacing, alignment: alignment)
      if axis == .horizontal, !stack.plainText.isEmpty {
        for part in stack.children where part.plainText.isEmpty && part.controls.isEmpty {
          part.shrinkPictures()
        }
      }
      nodes.append(stack)
    }
  }
}

extension Node {
  fileprivate var hasScrollingPart: Bool { controls.contains { $0.grows(.vertical) } }
}

/// Takes only the lines that its content needs.
private final class UngrowingNode: WrapperNode {
  override func grows(_ axis: Axis) -> Bool { axis == .horizontal && content.grows(axis) }

  override func size(fitting offer: Size) -> Size {
    content.size(fitting: Size(width: offer.width, height: Self.unbounded))
  }
}
