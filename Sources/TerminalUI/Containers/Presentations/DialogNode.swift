import Terminal

/// Lays out a dialog: its text, any text fields, and its buttons, in a row if they are few and fit.
///
/// In a short window the text is clipped, and the buttons scroll to keep the focused one visible.
final class DialogNode: Node {
  private let text: Node
  private let fields: Node
  private let choices: [ButtonNode]

  init(text: Node, fields: [Node], buttons: [ButtonNode]) {
    self.text = text
    self.fields = StackNode(fields, along: .vertical)
    choices = buttons
  }

  var cancel: ButtonNode? { choices.last(where: \.cancels) }

  override var children: [Node] { [fields] + choices }

  override func size(fitting offer: Size) -> Size {
    let sizes: [Size] = [text, inputs(width: offer.width)].map { $0.size(fitting: offer) }
    let height: Int = sizes[0].height + min(sizes[0].height, 1) + sizes[1].height
    return Size(width: sizes.map(\.width).max() ?? 0, height: min(height, offer.height))
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let inputs: Node = inputs(width: rect.width)
    let offer = Size(width: rect.width, height: Self.unbounded)
    let wanted: Int = text.size(fitting: offer).height
    let height: Int = inputs.size(fitting: offer).height
    let textHeight: Int = min(
      wanted == 0 ? 0 : wanted + 1, max(rect.height - height, min(rect.height - 1, 1)))
    canvas.clipped(to: rect.inset(bottom: rect.height - textHeight)) { text.draw(in: rect, on: canvas) }
    let room: Rect = rect.inset(top: textHeight)
    let below: Int = choices.reversed().prefix { !$0.isFocused }.count
    let hidden: Int = below == choices.count ? 0 : max(height - room.height - below, 0)
    canvas.clipped(to: room) {
      inputs.draw(in: Rect(x: room.x, y: room.y - hidden, width: room.width, height: height), on: canvas)
    }
  }

  private func inputs(width: Int) -> Node {
    let row = StackNode(choices, along: .horizontal)
    let fits: Bool =
      choices.count <= 3 && row.size(fitting: Size(width: Self.unbounded / 2, height: 1)).width <= width
    return StackNode([fields, fits ? row : StackNode(choices, along: .vertical)], along: .vertical)
  }
}
