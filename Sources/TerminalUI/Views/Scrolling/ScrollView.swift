import Terminal

/// Content taller than the window.
///
/// Up and Down step through its links where they are in view, and scroll where they are not.
public struct ScrollView: View, PrimitiveView {
  /// The scrolling content.
  public let body: AnyView

  /// The directions to scroll in.
  public struct Axes: OptionSet, Sendable {
    /// Sideways.
    public static let horizontal: Axes = Axes(rawValue: 1)
    /// Up and down.
    public static let vertical: Axes = Axes(rawValue: 2)

    /// The set as bits.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  /// Creates a scroll view.
  public init(@ViewBuilder content: () -> some View) {
    self.init(.vertical, content: content)
  }

  /// Creates a scroll view along some axes.
  ///
  /// With the horizontal axis, text does not wrap, and Left and Right scroll it. With only that axis, the
  /// views of an `HStack` go down the screen instead, so that the keys reach them all.
  public init(_ axes: Axes = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> some View) {
    let content = AnyView(content())
    body = AnyView { context, nodes in
      var inner: Context = context.child(0)
      inner.environment[.turnsRow] = axes == .horizontal
      inner.environment.reset(.followsEnd)
      if axes == .horizontal, context.environment[.defersRows] { return inner.build(content, into: &nodes) }
      guard !context.environment[.isScrollDisabled] else { return nodes.append(inner.node(of: content)) }
      let anchors: RowAnchors = context.node(context.id(of: "anchors")) { RowAnchors() }
      inner.environment[.rowAnchors] = anchors
      inner.environment[.isScrolled] = true
      inner.axis = .vertical
      let parts: [Node] = inner.nodes(of: content)
      let whole: Node = parts.count == 1 ? parts[0] : StackNode(parts, along: .vertical)
      guard axes == .horizontal else {
        return nodes.append(
          ScrollNode(whole, isSideways: axes.contains(.horizontal), anchors: anchors, context: context))
      }
      let isWideText: Bool =
        parts.count == 1 && whole.controls.isEmpty
        && whole.size(fitting: Size(width: ScrollNode.widest, height: Node.unbounded)).width > context.width
      // Inside another scroll view, only text that is too wide needs a scroll node of its own.
      guard isWideText || !context.environment[.isScrolled] else { return nodes.append(contentsOf: parts) }
      nodes.append(ScrollNode(whole, isSideways: isWideText, anchors: anchors, context: context))
    }
  }
}

extension View {
  /// Stops the scroll views inside from scrolling, and the wheel from moving the lists.
  public func scrollDisabled(_ disabled: Bool) -> some View {
    adjusting { if disabled { $0.environment[.isScrollDisabled] = true } }
  }
}

extension LibraryKey<Bool> {
  static let isScrollDisabled: LibraryKey = LibraryKey(false, reach: .screen)
  /// Set in a scroll view's vertical content, where very long content is built lazily.
  static let isScrolled: LibraryKey = LibraryKey(false, reach: .screen)
  /// Set in a horizontal scroll view, to make the `HStack` inside lay its views out vertically.
  static let turnsRow: LibraryKey = LibraryKey(false, reach: .screen)
}

extension Axis {
  /// Some directions to scroll in.
  public typealias Set = ScrollView.Axes
}
