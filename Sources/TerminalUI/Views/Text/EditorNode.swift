import Terminal

/// Draws a text field on several lines, and moves its cursor up and down.
final class EditorNode: FieldNode {
  /// The columns taken by the bar at the left, which shows the editor's height even when it is empty.
  private static let margin: Int = 2

  /// The minimum and maximum height in lines, when the height follows the text.
  var heights: ClosedRange<Int> = 1...8
  /// Whether the editor takes all the height that it is offered, as a `TextEditor` does.
  var fillsHeight: Bool = false
  private lazy var wrapped: WrappedText = WrappedText(text, width: 0)
  private var visible: [WrappedText.Line] = []

  override var action: (() -> Void)? { fillsHeight ? nil : super.action }

  override var actionKeys: (keys: [Key], help: String) { ([.enter], "submit") }

  override var lineStart: String.Index {
    text.utf8[..<cursor].lastIndex(of: 0x0A).map(text.utf8.index(after:)) ?? text.startIndex
  }

  override var lineEnd: String.Index {
    text.utf8[cursor...].firstIndex(of: 0x0A).map { text.index(atByte: text.byteOffset(of: $0)) }
      ?? text.endIndex
  }

  /// The editing keys, without Up on the first line or Down on the last, so that those move the focus.
  override var bindings: [KeyBinding] {
    let line: WrappedText.Line = wrapped.line(at: cursor)
    var vertical = KeyBinding(.moveLine) { self.moveCursor(lines: $0 == .up ? -1 : 1) }
    if wrapped.lines(beyond: line, count: -1).isEmpty { vertical.remove([.up]) }
    if wrapped.lines(beyond: line, count: 1).isEmpty { vertical.remove([.down]) }
    let page: Int = max(frame.height - 1, 1)
    let others: [KeyBinding] = [
      KeyBinding(.page) { self.moveCursor(lines: $0 == .pageUp ? -page : page) },
      KeyBinding(.textEnds) { self.cursor = $0 == .alt("<") ? self.text.startIndex : self.text.endIndex },
    ]
    let newLineKeys: [Key] = action == nil ? [.enter, .altEnter] : [.altEnter]
    let newLine = KeyBinding(newLineKeys, "new line", .low) { _ in self.insert("\n") }
    return super.bindings + [vertical] + others + [newLine]
  }

  /// Keeps tabs, turns every kind of line ending into a line feed, and other control characters into spaces.
  ///
  /// Terminals paste line endings as carriage returns.
  override func cleaned(_ typed: String) -> String {
    var scalars = String.UnicodeScalarView()
    var last: Unicode.Scalar?
    for scalar in typed.unicodeScalars where exchange(&last, with: scalar) != "\r" || scalar != "\n" {
      switch scalar {
      case "\r", "\n": scalars.append("\n")
      case "\t": scalars.append(scalar)
      default: scalars.append(scalar.isControl ? " " : scalar)
      }
    }
    return String(scalars)
  }

  override func grows(_ axis: Axis) -> Bool { axis == .horizontal || fillsHeight }

  override func size(fitting offer: Size) -> Size {
    if fillsHeight, offer.height < Self.unbounded / 2 { return offer }
    wrap(to: offer.width)
    let first: WrappedText.Line = wrapped.line(at: text.startIndex)
    let count: Int = 1 + wrapped.lines(beyond: first, count: heights.upperBound - 1).count
    return Size(width: offer.width, height: min(max(count, heights.lowerBound), max(offer.height, 1)))
  }

  override func click(at point: Point) {
    guard let line = visible.prefix(max(point.y - frame.y, 0) + 1).last else { return }
    cursor = wrapped.cursor(atColumn: point.x - frame.x - Self.margin, in: line)
  }

  override func drawText(on canvas: Canvas) -> Point {
    wrap(to: frame.width)
    let cursor: String.Index = cursor
    let current: WrappedText.Line = wrapped.line(at: cursor)
    let row: Int = scroll(toShow: current)
    let x: Int = frame.x + Self.margin
    canvas.fill(
      frame.inset(right: frame.width - 1), with: Cell("│", isFocused ? Canvas.accent : Canvas.faint))
    for (offset, line) in visible.enumerated() {
      let cells = [Cell](text.isEmpty ? placeholder : String(text[line]), text.isEmpty ? Canvas.faint : style)
      canvas.write(cells[...], x: x, y: frame.y + offset)
    }
    let top: Int = text.byteOffset(of: visible[0].lowerBound)
    canvas.findings.append { self.state.top = top }
    if top > 0 || visible.last?.upperBound != text.endIndex, isFocused {
      canvas.position = "\(100 * text.byteOffset(of: cursor) / text.utf8.count)%"
      canvas.onWheel(in: frame) { self.moveCursor(lines: $0) }
    }
    return Point(x: x + wrapped.column(of: cursor, in: current), y: frame.y + row)
  }

  /// Sets `visible`, scrolling as little as needed to show `current`, and returns that line's row on screen.
  private func scroll(toShow current: WrappedText.Line) -> Int {
    let others: Int = max(frame.height - 1, 0)
    let above: [WrappedText.Line] = wrapped.lines(beyond: current, count: -others)
    let below: [WrappedText.Line] = wrapped.lines(beyond: current, count: others)
    let top: String.Index = text.index(atByte: state.top)
    let wanted: Int = max(above.count { $0.upperBound > top }, others - below.count)
    let row: Int = min(wanted, above.count)
    visible = above.prefix(row).reversed() + [current] + below.prefix(others - row)
    return row
  }

  private func wrap(to width: Int) {
    if wrapped.width != width - Self.margin { wrapped = WrappedText(text, width: width - Self.margin) }
  }

  private func moveCursor(lines count: Int) {
    let line: WrappedText.Line = wrapped.line(at: cursor)
    let column: Int = screen.wantedColumn ?? wrapped.column(of: cursor, in: line)
    cursor = wrapped.cursor(atColumn: column, in: wrapped.lines(beyond: line, count: count).last ?? line)
    screen.wantedColumn = column
  }
}
