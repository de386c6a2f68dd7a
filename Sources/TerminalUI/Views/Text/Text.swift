import Dispatch
import Terminal

typealias Span = (text: String, style: Style)

/// Text, wrapped by word.
///
/// Control characters in it show as `�` and never reach the terminal.
///
/// ```swift
/// Text("Smoked ") + Text("paprika").bold()
/// ```
public struct Text: View, PrimitiveView {
  private var spans: [Span]
  /// For each span that tells the time, by index, what it says now.
  private var clocks: [Int: @Sendable () -> String] = [:]

  /// Creates text.
  public nonisolated init(_ content: some StringProtocol) {
    spans = [(String(content), Style())]
  }

  /// Creates text, which is never localised either way.
  public nonisolated init(verbatim content: String) {
    self.init(content)
  }

  /// Creates text from a value and a format, such as `.number`.
  public nonisolated init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatOutput == String {
    self.init(format.inDefault().format(input))
  }

  /// Creates text that is written anew each second.
  package nonisolated init(ticking clock: @escaping @Sendable () -> String) {
    spans = [(clock(), Style())]
    clocks = [0: clock]
  }

  /// Creates text in a colour, apart from some sorted ranges that are bold and underlined.
  public init(_ content: String, in color: Color, emphasizing ranges: [Range<String.Index>]) {
    spans = []
    spans.reserveCapacity(2 * ranges.count + 1)
    var start: String.Index = content.startIndex
    for range in ranges {
      spans.append((String(content[start..<range.lowerBound]), color.style))
      spans.append((String(content[range]), Style(.standard, .bold.union(.underline))))
      start = range.upperBound
    }
    spans.append((ranges.isEmpty ? content : String(content[start...]), color.style))
  }

  /// Joins many texts, in linear time.
  package init(joining parts: [Text]) {
    spans = parts.flatMap(\.spans)
  }

  /// The words, without their styles.
  public var string: String { spans.map(\.text).joined() }

  /// Joins two texts, each keeping its style.
  public static func + (left: Text, right: Text) -> Text {
    var joined: Text = left
    for (index, clock) in right.clocks { joined.clocks[left.spans.count + index] = clock }
    joined.spans += right.spans
    return joined
  }

  /// The text in bold.
  public func bold() -> Text { applying(Style(.standard, .bold)) }

  /// The text in italics.
  public func italic() -> Text { applying(Style(.standard, .italic)) }

  /// The text underlined.
  public func underline() -> Text { applying(Style(.standard, .underline)) }

  /// The text struck out, which a terminal shows as dim.
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text {
    isActive ? applying(Style(.standard, .dim)) : self
  }

  /// The text on a colour, which unlike `background` works with `+`.
  package func filled(with color: Color) -> Text { applying(Style(on: color.style.hue)) }

  /// The text in a colour.
  public func foregroundStyle(_ color: Color) -> Text {
    color.description == "clear" ? Text(String(repeating: " ", count: string.columns)) : applying(color.style)
  }

  // These two return `Text`, for use with `+`. Elsewhere the `View` modifiers are preferred, because they can
  // also undo an outer style.

  /// The text in a colour, by SwiftUI's older name.
  @_disfavoredOverload
  public func foregroundColor(_ color: Color?) -> Text { color.map(foregroundStyle) ?? self }

  /// The text in bold, if `isActive`.
  public func bold(_ isActive: Bool) -> Text { isActive ? bold() : self }

  /// The text in bold from `.semibold` up.
  @_disfavoredOverload
  public func fontWeight(_ weight: Font.Weight?) -> Text { bold(weight ?? .regular >= .semibold) }

  /// The laid-out text.
  public var body: some View {
    AnyView { context, nodes in
      guard clocks.isEmpty else {
        var now: Text = self
        for (index, clock) in exchange(&now.clocks, with: [:]) { now.spans[index].text = clock() }
        if context.screen.mode == .shown { context.node { Ticker() }.wake(context.screen) }
        return context.child(0).build(now, into: &nodes)
      }
      if context.isSensitive { context.graph.secrets.withhold(string) }
      if context.environment[.isScrolled], let run = longRun(in: context) {
        return nodes.append(run)
      }
      nodes.append(TextNode(cells(in: context), lineLimit: context.lineLimit))
    }
  }

  func cells(in context: Context) -> [Cell] {
    var cells: [Cell] = []
    // With a one-line limit, convert only as much of a huge text as can fit the width.
    let limit: Int = context.lineLimit == 1 ? context.width + 1 : .max
    for span in spans { cells.append(span.text, span.style.over(context.style), limit: limit) }
    let isClear: Bool = context.isInkClear && spans.allSatisfy { $0.style.hue == .standard }
    return isClear ? cells.map { $0.scalar == "\n" ? $0 : .blank } : cells
  }

  /// Returns a node that builds only the visible lines, or nil if the text is not long enough to need it.
  private func longRun(in context: Context) -> Node? {
    guard spans.reduce(0, { $0 + $1.text.utf8.count }) > 50 * LongRunNode.threshold else { return nil }
    let long: LongText = context.node { LongText() }
    long.follow(spans)
    guard long.lineCount > LongRunNode.threshold else { return nil }
    let rows = DeferredRows(count: long.lineCount, in: context, id: \.self) { offset, row in
      var cells: [Cell] = []
      for span in long.line(offset) { cells.append(span.text, span.style.over(row.style)) }
      return TextNode(cells, lineLimit: nil)
    }
    let run: LongRunNode? = LongRunNode(rows, in: context)
    run?.text = { long.line($0).map(\.text).joined() }
    return run
  }

  private func applying(_ style: Style) -> Text {
    var styled: Text = self
    for index in spans.indices { styled.spans[index].style = spans[index].style.over(style) }
    return styled
  }
}

/// Has a screen walked again in a second.
private final class Ticker: ViewNode {
  private var isDue: Bool = false

  func wake(_ screen: Screen) {
    guard !exchange(&isDue, with: true) else { return }
    DispatchQueue.main.asyncAfter(deadline: .now() + 1) { [weak self, weak screen] in
      self?.isDue = false
      if self != nil { screen?.observer.markChanged() }
    }
  }
}

extension String {
  /// The number of columns that the text takes on one line.
  public var columns: Int { [Cell](self).count }
}
