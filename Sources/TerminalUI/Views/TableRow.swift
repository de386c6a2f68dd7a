import Terminal

/// Texts in columns on one line, as one node where an `HStack` of frames would make nine.
package struct TableRow: View, PrimitiveView {
  package struct Column {
    fileprivate let text: Text
    fileprivate let width: Int
    fileprivate let narrowestRow: Int
    fileprivate let isFigure: Bool

    /// A column that cuts its text short, and is left out of a row with fewer columns than `narrowestRow`.
    package init(_ text: Text, width: Int, narrowestRow: Int) {
      (self.text, self.width, self.narrowestRow, isFigure) = (text, width, narrowestRow, false)
    }

    /// The last column, set to the right, whose figure covers the columns before it sooner than be cut short.
    package init(figure text: Text, width: Int) {
      (self.text, self.width, narrowestRow, isFigure) = (text, width, 0, true)
    }
  }

  package let body: AnyView

  /// The title takes the width that the columns leave.
  package init(_ title: Text, columns: [Column?]) {
    body = AnyView { context, nodes in
      var parts: [TableRowNode.Part] = []
      parts.reserveCapacity(columns.count)
      for case let column? in columns where context.width >= column.narrowestRow {
        parts.append((column.text.cells(in: context), column.width, column.isFigure))
      }
      nodes.append(TableRowNode(title: title.cells(in: context), parts: parts))
    }
  }
}

private final class TableRowNode: Node {
  typealias Part = (cells: [Cell], width: Int, isFigure: Bool)

  private static let gap: Int = 2

  private let title: [Cell]
  private let parts: [Part]

  init(title: [Cell], parts: [Part]) {
    (self.title, self.parts) = (title, parts)
  }

  override var plainText: String {
    ([title] + parts.map(\.cells)).map(String.init(cells:)).joined(separator: " ")
  }

  override func grows(_ axis: Axis) -> Bool { axis == .horizontal }

  override func size(fitting offer: Size) -> Size { Size(width: offer.width, height: 1) }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let figure: [Cell]? = parts.last.flatMap { $0.isFigure ? $0.cells : nil }
    let end: Int = rect.maxX - (figure.map { $0.count + Self.gap } ?? 0)
    var x: Int = rect.x
    func write(_ cells: [Cell], width: Int) {
      canvas.write(cells[...].firstLine(width: min(width, end - x)), x: x, y: rect.y)
      x += width + Self.gap
    }
    write(title, width: max(parts.reduce(rect.width) { $0 - $1.width - Self.gap }, 0))
    for part in parts where !part.isFigure { write(part.cells, width: part.width) }
    guard let line = figure?[...].firstLine(width: rect.width) else { return }
    canvas.write(line, x: rect.maxX - line.count, y: rect.y)
  }
}

extension String {
  /// The number of columns that the text takes on one line.
  package var columns: Int { [Cell](self).count }
}
