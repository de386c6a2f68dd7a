import Terminal

extension Context {
  /// Shows some layers over the whole screen, and keeps the keys from those beneath.
  func cover(_ beneath: ArraySlice<Node>, with layers: [Node]) {
    // A dimming colour that can be tapped closes the layer, as Esc does here.
    let backdrop: Node? = layers.first.flatMap { $0.picture?.kind == .colour ? $0 : nil }
    let content: Node = Array(layers.dropFirst(backdrop == nil ? 0 : 1)).stacked(alignment: .center)
    let closer: ButtonNode? =
      backdrop?.buttons.first ?? content.buttons.first { $0.picture?.kind == .colour || $0.isCancel }
    if let close = closer?.perform {
      screen.declared.shortcuts.append(KeyBinding([.escape], "close", .essential) { _ in close() })
    }
    for button in beneath.flatMap(\.buttons) { button.isCovered = true }
    let hosted: [Screen] = content.hostedScreens
    screen.declared.idleContainers += screen.declared.containers.filter { container in
      !container.children.contains { child in hosted.contains { $0 === child } }
    }
    screen.declared.cover = { CoverNode($0, by: content, isBoxed: hosted.isEmpty) }
    if screen.mode == .shown { _ = node { CoverFocus(on: screen) } }
  }
}

/// Starts the focus at a cover's first control, and puts it back afterwards.
private final class CoverFocus: ViewNode {
  private let screen: Screen
  private let earlier: SavedFocus?

  init(on screen: Screen) {
    self.screen = screen
    earlier = screen.saved[\.focus]
    if screen.walks > 1 { screen.saved[\.focus] = nil }
    screen.lastField = nil
  }

  override func remove(_ reason: Removal) {
    guard reason == .viewIsGone else { return }
    (screen.saved[\.focus], screen.lastField, screen.lastTarget) = (earlier, nil, nil)
    screen.graph.invalidate()
  }
}

private final class CoverNode: WrapperNode {
  private let cover: Node
  private let isBoxed: Bool

  init(_ beneath: Node, by cover: Node, isBoxed: Bool) {
    self.cover = cover
    self.isBoxed = isBoxed
    super.init(beneath)
  }

  override var children: [Node] { [cover] }

  override func grows(_ axis: Axis) -> Bool { true }

  override func size(fitting offer: Size) -> Size {
    offer.height < Self.unbounded ? offer : cover.size(fitting: offer)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let room = Size(width: min(rect.width - 6, 60), height: rect.height - 2)
    if isBoxed, cover.size(fitting: room).height > room.height { cover.tighten() }
    let size: Size = cover.size(fitting: room)
    // What is beneath may be private, as behind a lock, so only a dialog with controls lets it show.
    if isBoxed, !cover.controls.isEmpty {
      canvas.clipped(to: rect) { content.draw(in: rect, on: canvas) }
      canvas.buffer.restyle(rect) { $0 = Canvas.faint }
      canvas.onClick(in: rect) { _ in }
      canvas.onWheel(in: rect) { _ in }
    }
    guard isBoxed, size.height <= room.height, room.width > 10 else {
      canvas.fill(rect, with: .blank)
      return cover.draw(in: rect, on: canvas)
    }
    let (left, top) = ((rect.width - size.width) / 2, (rect.height - size.height) / 2)
    let inside = Rect(x: rect.x + left, y: rect.y + top, width: size.width, height: size.height)
    canvas.drawBox(inside.inset(top: -1, left: -2, bottom: -1, right: -2), title: nil)
    cover.draw(in: inside, on: canvas)
  }
}
