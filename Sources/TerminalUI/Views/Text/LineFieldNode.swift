import Terminal

/// Draws a text field on one line, which scrolls sideways to keep the cursor in view.
final class LineFieldNode: FieldNode {
  /// The text to show while the field does not have the focus, if it differs from the edited text.
  var restingText: String?
  /// Called after a frame in which the field did not have the focus.
  var onRest: (() -> Void)?
  /// Returns the whole text that typing makes, in a field where the first key replaces or steps the value.
  var replacement: ((_ typed: String) -> String)?
  /// The first character in view.
  private lazy var firstShown: String.Index = text.startIndex

  override var drivesList: Bool { true }

  override func size(fitting offer: Size) -> Size { Size(width: offer.width, height: 1) }

  override func click(at point: Point) {
    var room: Int = point.x - frame.x
    cursor =
      text[firstShown...].drop { character in
        room -= columns(of: character)
        return room >= 0
      }.startIndex
  }

  override func insert(_ typed: String) {
    guard let replacement, cursor == text.endIndex else { return super.insert(typed) }
    replace(text.startIndex..<text.endIndex, with: replacement(cleaned(typed)))
  }

  override func drawText(on canvas: Canvas) -> Point {
    if !isFocused, let onRest { canvas.findings.append(onRest) }
    guard canvas.clip.height > 0 else { return Point(x: frame.x, y: frame.y) }
    if !isFocused, let restingText, !restingText.isEmpty {
      canvas.write([Cell](restingText)[...].firstLine(width: frame.width), x: frame.x, y: frame.y)
      return Point(x: frame.x, y: frame.y)
    }
    if text.isEmpty {
      let prompt = [Cell](
        placeholder.isEmpty ? "________" : placeholder, objection == nil ? Canvas.faint : style)
      canvas.write(prompt[...].truncated(to: frame.width), x: frame.x, y: frame.y)
    }
    let cursor: String.Index = cursor
    var room: Int = frame.width
    firstShown =
      text[..<cursor].reversed().drop { character in
        room -= columns(of: character)
        return room > 0
      }.startIndex.base
    let before = [Cell](shown(text[firstShown..<cursor]), style)
    canvas.write(
      before + [Cell](shown(text[cursor...].prefix(frame.width)), style)[...], x: frame.x, y: frame.y)
    return Point(x: frame.x + before.count, y: frame.y)
  }

  private func shown(_ part: Substring) -> String {
    purpose == .secret ? String(repeating: "•", count: part.count) : String(part)
  }

  private func columns(of character: Character) -> Int {
    purpose == .secret ? 1 : character.columns(at: 0)
  }
}
