import Terminal

// The modifiers that hide a view or keep input from it.
extension View {
  /// Keeps the view's sheets, tasks and destinations, and shows nothing.
  public func hidden() -> some View {
    AnyView { context, _ in
      var inner: Context = context
      inner.environment.reset(.appearsWhenDrawn)
      inner.environment[.input] = .invisible
      _ = inner.nodes(of: self)
    }
  }

  /// With false, keeps keys and clicks from the controls inside, without dimming them.
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    adjusting { if !enabled { $0.environment[.input] = max($0.environment[.input], .closed) } }
  }

  /// While a condition is true, draws the view's room as blank or as shading, and gives it no input.
  package func obscured(if isObscured: Bool, isShaded: Bool = false) -> some View {
    AnyView { context, nodes in
      var inner: Context = context.distinguished(by: 0)
      let start: Int = nodes.count
      if isObscured {
        inner.environment[.isTransparentInRow] = !isShaded && context.list != nil && context.input == .open
        inner.environment[.input] = .invisible
      }
      inner.build(self, into: &nodes)
      guard isObscured else { return }
      for index in start..<nodes.count {
        nodes[index] = nodes[index].wrapped { ObscuredNode($0, isShaded: isShaded) }
      }
    }
  }

  /// Hides the labels of the toggles, pickers, steppers and fields inside.
  public func labelsHidden() -> some View {
    adjusting { $0.environment[.hidesLabels] = true }
  }

  /// Gives a control words that show above the key hints while it has the focus.
  public func help(_ text: some StringProtocol) -> some View {
    let text = String(text)
    return named(text).wrapping { HelpNode($0, text: text) }
  }

  /// Gives a view that has no words of its own, such as a button with a picture, a name for the key hints.
  package func named(_ name: String) -> some View {
    wrapping { node in
      for part in [node] + node.buttons { part.givenName = name }
      return node
    }
  }
}

private final class ObscuredNode: WrapperNode {
  private let isShaded: Bool

  init(_ content: Node, isShaded: Bool) {
    self.isShaded = isShaded
    super.init(content)
  }

  override var plainText: String { "" }
  override var pictureName: String? { nil }
  override var needsALine: Bool { false }

  /// A link that is only there for its row takes no room.
  private var isRowsLink: Bool { !content.controls.isEmpty }

  override func grows(_ axis: Axis) -> Bool { !isRowsLink && content.grows(axis) }

  override func size(fitting offer: Size) -> Size {
    isRowsLink ? Size(width: 0, height: 0) : content.size(fitting: offer)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    if isShaded { canvas.fill(rect, with: Cell("░", Canvas.faint)) }
  }
}

extension Node {
  var isObscured: Bool { self is ObscuredNode || (self as? WrapperNode)?.content.isObscured == true }
}

private final class HelpNode: WrapperNode {
  private let text: String

  init(_ content: Node, text: String) {
    self.text = text
    super.init(content)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    if content.controls.contains(where: \.isFocused) { canvas.tip = text }
    content.draw(in: rect, on: canvas)
  }
}

extension LibraryKey<Bool> {
  static let hidesLabels: LibraryKey = LibraryKey(false, reach: .layer)
  /// Set in a part of a list's row that is invisible only by its opacity.
  static let isTransparentInRow: LibraryKey = LibraryKey(false, reach: .screen)
}
