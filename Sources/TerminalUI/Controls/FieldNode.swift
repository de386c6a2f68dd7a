import Terminal

/// Edits and draws a text field.
final class FieldNode: Control {
  private let placeholder: String
  private let binding: Binding<String>
  private let text: String
  private let style: Style
  private let submit: (() -> Void)?

  init(placeholder: String, text: Binding<String>, context: Context) {
    self.placeholder = placeholder
    self.text = text.wrappedValue
    binding = text
    style = context.style
    submit = context.scope.values.submit
    super.init(.field, context: context)
  }

  override var action: (() -> Void)? { submit }

  /// The text on either side of the cursor, which counts from the end so that it starts there.
  private var halves: (before: Substring, after: Substring) {
    let after: Substring = text.suffix(memory[number: "cursor"])
    return (text[..<after.startIndex], after)
  }

  var bindings: [KeyBinding] {
    let (before, after): (Substring, Substring) = halves
    return [
      KeyBinding([.left, .right], "move the cursor") {
        self.memory[number: "cursor"] = min(after.count + ($0 == .left ? 1 : -1), self.text.count)
      },
      KeyBinding([.home, .control("a")], "to the start") { _ in
        self.memory[number: "cursor"] = self.text.count
      },
      KeyBinding([.end, .control("e")], "to the end") { _ in self.memory[number: "cursor"] = 0 },
      KeyBinding([.backspace], "erase before") { _ in self.set(before.dropLast(), after) },
      KeyBinding([.delete], "erase after") { _ in self.set(before, after.dropFirst()) },
      KeyBinding([.control("u")], "erase to the start") { _ in self.set("", after) },
      KeyBinding([.control("k")], "erase to the end") { _ in self.set(before, "") },
      KeyBinding([.control("w")], "erase a word") { _ in
        let word: Int = before.reversed().drop(while: \.isWhitespace).drop { !$0.isWhitespace }.count
        self.set(before.prefix(word), after)
      },
    ]
  }

  /// Types text at the cursor.
  ///
  /// Line breaks and other control characters become spaces.
  func insert(_ typed: String) {
    let words: [Substring.UnicodeScalarView] = typed[...].unicodeScalars.split {
      $0.properties.generalCategory == .control
    }
    set(halves.before + words.map(String.init).joined(separator: " "), halves.after)
  }

  private func set(_ before: Substring, _ after: Substring) {
    let edited: String = String(before + after)
    memory[number: "cursor"] = after.count
    guard edited != text else { return }
    screen.followsFirstRow = true
    binding.wrappedValue = edited
  }

  override func grows(_ axis: Axis) -> Bool { axis == .horizontal }

  override func size(fitting offer: Size) -> Size { Size(width: offer.width, height: 1) }

  override func draw(in rect: Rect, on canvas: Canvas) {
    frame = rect
    let cells: ArraySlice<Cell> =
      text.isEmpty
      ? [Cell](placeholder, Canvas.faint)[...].truncated(to: rect.width) : [Cell](text, style)[...]
    let column: Int = [Cell](String(halves.before)).count
    let hidden: Int = max(column - rect.width + 1, 0)
    canvas.clipped(to: rect) {
      let cursor: Point = Point(x: rect.x + column - hidden, y: rect.y)
      canvas.write(cells, x: rect.x - hidden, y: rect.y)
      if isFocused, canvas.clip.contains(cursor) { canvas.buffer.cursor = cursor }
    }
    canvas.onClick(in: rect) { self.takeFocus() }
  }
}
