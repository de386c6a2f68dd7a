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
