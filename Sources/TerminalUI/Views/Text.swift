import Terminal

/// Text, wrapped by word.
///
/// Control characters in it show as `�` and never reach the terminal.
///
/// ```swift
/// Text("Smoked ") + Text("paprika").bold()
/// ```
public struct Text: View {
  private var spans: [(text: String, style: Style)]

  /// Creates text.
  public nonisolated init(_ content: some StringProtocol) {
    spans = [(String(content), Style())]
  }

  /// Joins two texts, each keeping its style.
  public static func + (left: Text, right: Text) -> Text {
    var joined: Text = left
    joined.spans += right.spans
    return joined
  }

  /// The text in bold.
  public func bold() -> Text { applying(Style(.standard, .bold)) }

  /// The text in italics.
  public func italic() -> Text { applying(Style(.standard, .italic)) }

  /// The text underlined.
  public func underline() -> Text { applying(Style(.standard, .underline)) }

  /// The text in a colour.
  public func foregroundStyle(_ color: Color) -> Text { applying(color.style) }

  /// The set text.
  public var body: some View {
    AnyView { [spans] context, nodes in
      var cells: [Cell] = []
      // One line never needs more than the width of a huge text.
      let limit: Int = context.lineLimit == 1 ? context.width + 1 : .max
      for span in spans { cells.append(span.text, span.style.over(context.style), limit: limit) }
      nodes.append(TextNode(cells, lineLimit: context.lineLimit))
    }
  }

  private func applying(_ style: Style) -> Text {
    var styled: Text = self
    for index in spans.indices { styled.spans[index].style = spans[index].style.over(style) }
    return styled
  }
}

private final class TextNode: Node {
  private let cells: [Cell]
  private let lineLimit: Int
  private var lines: [ArraySlice<Cell>] = []
  /// The widths for which `lines` holds: from its longest line up to what was offered.
  private var validWidths: ClosedRange<Int>?

  init(_ cells: [Cell], lineLimit: Int?) {
    self.cells = cells
    self.lineLimit = lineLimit ?? .max
  }

  override var plainText: String { String(cells: cells) }

  override func size(fitting offer: Size) -> Size {
    wrap(to: offer.width)
    return Size(width: validWidths?.lowerBound ?? 0, height: lines.count)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    wrap(to: rect.width)
    let visible: Rect = rect.intersection(canvas.clip)
    for y in visible.y..<visible.maxY where y - rect.y < lines.count {
      canvas.write(lines[y - rect.y].fitting(rect.width), x: rect.x, y: y)
    }
  }

  private func wrap(to width: Int) {
    guard validWidths?.contains(width) != true else { return }
    lines = cells[...].wrapped(to: width, limit: lineLimit)
    validWidths = min(lines.reduce(0) { max($0, $1.count) }, width)...width
  }
}
