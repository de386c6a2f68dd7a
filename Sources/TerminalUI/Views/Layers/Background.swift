import Terminal

extension View {
  /// Fills the view's room with a colour of the terminal's palette.
  ///
  /// A view of more than six lines is left as it is, since the palette is too bright for a page. Grey underlines a
  /// single line, and white, black and `primary` change nothing.
  public func background(_ color: Color) -> some View {
    wrapping { TintNode($0, filledWith: color.style) }
  }

  /// Fills the view with the colour of a shape behind it, and shows the controls that are there.
  package func backed(by background: some View) -> some View {
    AnyView { context, nodes in
      let start: Int = nodes.count
      context.child(0).build(self, into: &nodes)
      var behind: Context = context.child(1)
      behind.environment.reset(.appearsWhenDrawn)
      let layers: [Node] = behind.nodes(of: background)
      let paint: PictureNode? = layers.compactMap(\.picture).first { $0.kind == .shape || $0.kind == .colour }
      for index in start..<nodes.count {
        paint.map { paint in nodes[index] = nodes[index].wrapped { TintNode($0, filledWith: paint.style) } }
      }
      let controls: [Node] = layers.filter { !$0.controls.isEmpty && $0.picture?.kind != .colour }
      guard let last = nodes[start...].indices.last, !controls.isEmpty else {
        return nodes.append(contentsOf: controls)
      }
      nodes[last] = nodes[last].wrapped { StackNode([$0] + controls, along: .vertical) }
    }
  }
}

/// Adds a fill or an underline to what its content has drawn.
final class TintNode: WrapperNode {
  private static let mostLines: Int = 6

  private let style: Style

  init(_ content: Node, _ style: Style) {
    self.style = style
    super.init(content)
  }

  convenience init(_ content: Node, filledWith colour: Style) {
    self.init(content, Style(.standard, colour.traits.contains(.dim) ? .underline : [], on: colour.hue))
  }

  override var isRigid: Bool { content.isRigid }

  override func draw(in rect: Rect, on canvas: Canvas) {
    content.draw(in: rect, on: canvas)
    guard style != Style(), rect.height <= (style.fill == .standard ? 1 : Self.mostLines), !grows(.vertical)
    else { return }
    canvas.buffer.restyle(rect.intersection(canvas.clip)) { [style] own in
      // The focus's highlight keeps its colours.
      own = own.traits.contains(.reverse) ? own.over(Style(.standard, .underline)) : own.over(style)
      if own.fill != .standard { own.traits.remove(.dim) }
    }
  }
}
