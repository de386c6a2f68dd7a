import Terminal

/// Fits a screen's content into its area.
///
/// If the content is too tall, this removes its spacing, and then scrolls to keep the focused control
/// visible.
final class FittingNode: WrapperNode {
  fileprivate let screen: Screen

  init(_ content: Node, of screen: Screen) {
    self.screen = screen
    super.init(content)
  }

  override var focusableChildren: [Node] { screen.isAside ? [] : children }

  override func draw(in rect: Rect, on canvas: Canvas) {
    if screen.isAside { canvas.onClick(in: rect) { [screen] _ in screen.activate() } }
    guard content.size(fitting: rect.size).height > rect.height else {
      return content.draw(in: rect, on: canvas)
    }
    content.tighten()
    let whole: Rect = rect.inset(bottom: min(rect.height - content.size(fitting: rect.size).height, 0))
    let hidden: Int = linesAbove(whole, showing: rect.height)
    canvas.clipped(to: rect) { content.draw(in: whole.inset(top: -hidden, bottom: hidden), on: canvas) }
  }

  private func linesAbove(_ whole: Rect, showing height: Int) -> Int {
    let controls: [Control] = content.controls
    guard whole.height > height, let index = controls.firstIndex(where: \.isFocused) else { return 0 }
    // Draw to an empty canvas first, because a control's frame is set only by drawing.
    content.draw(in: whole, on: Canvas(size: Size(width: 0, height: 0)))
    let frame: Rect = controls[index].frame
    let bottom: Int = index > 0 && index == controls.count - 1 ? whole.maxY : frame.maxY
    return max(min(bottom - whole.y - height, frame.y - whole.y), 0)
  }
}

extension Node {
  /// The outermost screens that the node shows, such as the top of a stack in it.
  var hostedScreens: [Screen] {
    (self as? FittingNode).map { [$0.screen] } ?? children.flatMap(\.hostedScreens)
  }
}
