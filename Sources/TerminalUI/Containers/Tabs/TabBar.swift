import Terminal

/// The line of tabs, whose other labels shrink and then scroll to leave room for the chosen one.
final class TabBar: Node {
  private let labels: [String]
  private let chosen: Int
  /// Whether the digits choose these tabs.
  private let hasKeys: Bool
  private let choose: (Int) -> Void

  init(labels: [String], chosen: Int, hasKeys: Bool, choose: @escaping (Int) -> Void) {
    self.labels = labels
    self.chosen = chosen
    self.hasKeys = hasKeys
    self.choose = choose
  }

  override func size(fitting offer: Size) -> Size { Size(width: offer.width, height: 1) }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let widths: [Int] = [24, 12, 8, 5, 0]
    let fitting: [[Cell]]? = widths.lazy.map(tabs).first { $0.joined().count <= rect.width }
    let tabs: [[Cell]] = fitting ?? tabs(cutTo: 0)
    var x: Int = rect.x - max(tabs[...chosen].joined().count - rect.width, 0)
    canvas.clipped(to: rect) {
      for (index, cells) in tabs.enumerated() {
        canvas.write(cells[...], x: x, y: rect.y)
        canvas.onClick(in: Rect(x: x, y: rect.y, width: cells.count, height: 1)) { [choose] _ in choose(index)
        }
        x += cells.count
      }
    }
  }

  private func tabs(cutTo width: Int) -> [[Cell]] {
    labels.enumerated().map { index, label in
      let active = Style(Canvas.accent.hue, [.bold, .reverse])
      let (numberStyle, style) = index == chosen ? (active, active) : (Canvas.faint, Style())
      // Brackets mark the chosen tab where there are no attributes, as in a test's text.
      let (open, close): (Unicode.Scalar, Unicode.Scalar) = index == chosen ? ("[", "]") : (" ", " ")
      let name: ArraySlice<Cell> = [Cell](label, style)[...].truncated(
        to: index == chosen ? max(width, 16) : width)
      let number = [Cell](
        name.isEmpty ? hasKeys ? "\(index + 1)" : "•" : hasKeys ? "\(index + 1) " : "", numberStyle)
      return [Cell(open, style)] + number + name + [Cell(close, style), .blank]
    }
  }
}

extension Context {
  /// A screen under its tabs, whose bar goes above the breadcrumbs if they are the window's outermost.
  func placing(_ bar: TabBar?, above content: Node) -> Node {
    guard let bar else { return content }
    guard screen.nesting == 0, screen.declared.header == nil else {
      return StackNode([bar, content], along: .vertical)
    }
    screen.declared.header = bar
    return content
  }
}
