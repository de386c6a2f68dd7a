import Terminal

/// A title with an icon.
public struct Label: View, PrimitiveView {
  /// The icon and the title.
  public let body: AnyView

  /// Creates a label that shows only its title, since a terminal has no images.
  public init(_ title: some StringProtocol, systemImage: String) {
    body = AnyView(Text(title))
  }

  /// Creates a label with any title, after any icon.
  public init(@ViewBuilder title: () -> some View, @ViewBuilder icon: () -> some View) {
    body = AnyView(
      HStack {
        icon()
        title()
      })
  }
}

extension View {
  /// Marks the view as standing in for a picture.
  ///
  /// A ``ZStack`` leaves it out when it has anything else. A key hint or a tab calls it by `name` when there
  /// are no other words.
  public func picture(named name: String) -> some View {
    wrapping { PictureNode($0, name: name) }
  }

  /// Keeps the view's sheets, tasks and destinations, and shows nothing.
  public func hidden() -> some View {
    AnyView { context, _ in
      var inner: Context = context
      inner.environment.reset(.appearsWhenDrawn)
      _ = inner.nodes(of: self)
    }
  }
}

private final class PictureNode: WrapperNode {
  private let name: String

  init(_ content: Node, name: String) {
    self.name = name
    super.init(content)
  }

  override var plainText: String { "" }
  override var pictureName: String? { name }
}
