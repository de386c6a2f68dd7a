import Terminal

/// The row of tab labels, which truncates the others and then scrolls to keep the selected one visible.
final class TabBar: Node {
  private let labels: [String]
  private let chosen: Int
  /// Whether the digit keys select these tabs.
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
      let numberStyle: Style = index == chosen ? active : Canvas.faint
      let style: Style = index == chosen ? active : Style()
      // Brackets identify the selected tab even without text attributes, as in a test's plain text.
      let open: Unicode.Scalar = index == chosen ? "[" : " "
      let close: Unicode.Scalar = index == chosen ? "]" : " "
      let name: ArraySlice<Cell> = [Cell](label, style)[...].truncated(
        to: index == chosen ? max(width, 16) : width)
      let numberText: String =
        if name.isEmpty {
          hasKeys ? "\(index + 1)" : "•"
        } else {
          hasKeys ? "\(index + 1) " : ""
        }
      let number = [Cell](numberText, numberStyle)
      return [Cell(open, style)] + number + name + [Cell(close, style), .blank]
    }
  }
}

extension Context {
  /// Places a tab bar above `content`, or above the breadcrumbs if it is the window's outermost bar.
  func placing(_ bar: TabBar?, above content: Node) -> Node {
    guard let bar else { return content }
    guard screen.nesting == 0, screen.declared.header == nil else {
      return StackNode([bar, content], along: .vertical)
    }
    screen.declared.header = bar
    return content
  }
}
