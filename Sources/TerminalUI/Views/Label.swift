import Terminal

/// A title with an icon.
public struct Label: View, PrimitiveView {
  /// The icon and the title.
  public let body: AnyView

  /// Creates a label that shows its title, after a glyph if the symbol is a common one.
  public init(_ title: some StringProtocol, systemImage: String) {
    let text = Text(title)
    body = AnyView { context, nodes in
      let symbol = Symbol(systemImage)
      // With no glyph, show the symbol's meaning if the title has no letters: a bare number would be unclear.
      let icon: String? = symbol.glyph ?? (text.string.contains(where: \.isLetter) ? nil : symbol.meaning)
      let parts: [Node] = context.nodes(of: icon.map { Text($0).picture(named: symbol.meaning) })
      nodes.append(StackNode(parts + context.nodes(of: text), along: .horizontal))
    }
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
  /// A ``ZStack`` omits it if the stack has any other content. A key hint or a tab uses `name` as the label
  /// when there is no other text.
  public func picture(named name: String) -> some View {
    wrapping { PictureNode($0, name: name) }
  }
}

private final class PictureNode: WrapperNode {
  private let name: String
  private var isShrunk: Bool = false

  init(_ content: Node, name: String) {
    self.name = name
    super.init(content)
  }

  override var plainText: String { "" }
  override var pictureName: String? { name }

  override func shrinkPictures() {
    isShrunk = content.plainText.hasPrefix("[") && content.plainText.count > 3
  }

  override func size(fitting offer: Size) -> Size {
    isShrunk ? Size(width: 1, height: 1) : content.size(fitting: offer)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    guard isShrunk else { return content.draw(in: rect, on: canvas) }
    canvas.write([Cell("▣", Canvas.faint)], x: rect.x, y: rect.y)
  }
}
