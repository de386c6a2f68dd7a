import Terminal

/// Lays a split view's columns side by side, with a line between them.
final class ColumnsNode: Node {
  private static let gap: Int = 2

  private let columns: [Node]
  private let wishes: [Int?]

  init(_ columns: [Node], wishes: [Int?]) {
    self.columns = columns
    self.wishes = wishes
  }

  /// The width of each column, or nil if they do not fit.
  ///
  /// The last column gets the remaining width.
  ///
  /// - Parameter wishes: For each column, the width that the app has asked for.
  static func widths(for wishes: [Int?], in room: Int) -> [Int]? {
    guard room >= (wishes.count == 2 ? 58 : 78) else { return nil }
    let sides: [Int] = wishes.dropLast().map { wish in
      wish.map { min(max($0, 10), room / wishes.count) } ?? min(room / (wishes.count + 1), 36)
    }
    return sides + [sides.reduce(room) { $0 - $1 - gap }]
  }

  override var children: [Node] { columns }

  override func grows(_ axis: Axis) -> Bool { true }

  override func size(fitting offer: Size) -> Size {
    guard offer.height >= Self.unbounded else { return offer }
    return Size(width: offer.width, height: columns.map { $0.size(fitting: offer).height }.max() ?? 0)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let even: [Int] = columns.map { _ in rect.width / columns.count - Self.gap }
    var x: Int = rect.x
    for (column, width) in zip(columns, Self.widths(for: wishes, in: rect.width) ?? even) {
      let area = Rect(x: x, y: rect.y, width: width, height: rect.height)
      if x > rect.x {
        canvas.fill(
          Rect(x: x - Self.gap, y: rect.y, width: 1, height: rect.height), with: Cell("│", Canvas.faint))
      }
      canvas.clipped(to: area) { column.draw(in: area, on: canvas) }
      x += width + Self.gap
    }
  }
}
