import Terminal

/// Shares a row's width among a table's columns, and leaves out those that do not fit.
final class ColumnLayout {
  struct Limits {
    var least: Int?
    var ideal: Int?
    var most: Int?
    var isTrailing: Bool = false
  }

  static let gap: Int = 2
  /// The width to which a column with no minimum can shrink before a column is dropped.
  private static let usualLeast: Int = 16
  /// The width to which the main column can shrink before a trailing-aligned column is dropped.
  private static let mainLeast: Int = 8

  private let limits: [Limits]
  private let ideals: [Int]
  /// The index of the widest column with no maximum width, which takes any spare room and is never dropped.
  private let main: Int
  private var last: (room: Int, widths: [Int])?

  /// - Parameter measured: The width of each column's content.
  init(_ limits: [Limits], measured: [Int]) {
    let ideals: [Int] = zip(limits, measured).map {
      max(min($0.ideal ?? $1, $0.most ?? .max), $0.least ?? 0, 1)
    }
    self.limits = limits
    self.ideals = ideals
    main =
      limits.indices.filter { limits[$0].most == nil && !limits[$0].isTrailing }.max {
        ideals[$0] < ideals[$1]
      } ?? 0
  }

  /// The width of the columns that are not left out, with the gaps between them.
  static func span(of widths: [Int]) -> Int { widths.reduce(-gap) { $1 > 0 ? $0 + $1 + gap : $0 } }

  func isTrailing(_ column: Int) -> Bool { limits[column].isTrailing }

  /// The width of each column, which is 0 for one that is left out.
  func widths(in room: Int) -> [Int] {
    if let last, last.room == room { return last.widths }
    var widths: [Int] = limits.indices.map { column in
      limits[column].least ?? (isTrailing(column) ? ideals[column] : min(ideals[column], Self.usualLeast))
    }.map { min(max($0, 1), max(room, 1)) }
    var spare: Int { room - Self.span(of: widths) }
    let others: [Int] = limits.indices.reversed().filter { $0 != main }
    for column in others where spare < 0 && !isTrailing(column) { widths[column] = 0 }
    if spare < 0, limits.indices.contains(main) { widths[main] = min(widths[main], Self.mainLeast) }
    for column in others where spare < 0 { widths[column] = 0 }
    // Widen the columns closest to their ideal first, so that their unused share goes to the others.
    let short: [Int] = limits.indices.filter { widths[$0] > 0 && widths[$0] < ideals[$0] }
      .sorted { ideals[$0] - widths[$0] < ideals[$1] - widths[$1] }
    for (served, column) in short.enumerated() {
      widths[column] += min(ideals[column] - widths[column], max(spare, 0) / (short.count - served))
    }
    if limits.indices.contains(main), limits[main].most == nil { widths[main] += max(spare, 0) }
    last = (room, widths)
    return widths
  }
}

/// One line of a table: a row's cells, or the headings.
final class TableRowNode: Node {
  /// What a click on a column does.
  var onClick: ((Int) -> Void)?
  private var cells: [(column: Int, node: Node)] = []
  private let layout: ColumnLayout

  /// Builds only the cells that fit in `width`, which is the most that the line will be given.
  init(_ layout: ColumnLayout, width: Int, cell: (Int) -> Node) {
    self.layout = layout
    let widths: [Int] = layout.widths(in: width)
    cells.reserveCapacity(widths.count)
    for column in widths.indices where widths[column] > 0 { cells.append((column, cell(column))) }
  }

  override var children: [Node] { cells.map(\.node) }

  override func grows(_ axis: Axis) -> Bool { axis == .horizontal }

  override func size(fitting offer: Size) -> Size { Size(width: offer.width, height: 1) }

  /// Draws from right to left, so that a number too wide for its column can take room from the cell before.
  override func draw(in rect: Rect, on canvas: Canvas) {
    let widths: [Int] = layout.widths(in: rect.width)
    var end: Int = rect.x + ColumnLayout.span(of: widths)
    var limit: Int = rect.maxX
    for (column, node) in cells.reversed() where widths[column] > 0 {
      let width: Int = widths[column]
      let right: Int = min(end, limit)
      var left: Int = end - width
      if let onClick {
        canvas.onClick(in: Rect(x: left, y: rect.y, width: width, height: 1)) { _ in onClick(column) }
      }
      if layout.isTrailing(column) {
        let wanted: Int = node.size(fitting: Size(width: right - rect.x, height: 1)).width
        left = right - (node.grows(.horizontal) ? width : wanted)
      }
      let area = Rect(x: left, y: rect.y, width: right - left, height: 1)
      canvas.clipped(to: area) { node.draw(in: area, on: canvas) }
      limit = left - ColumnLayout.gap
      end -= width + ColumnLayout.gap
    }
  }
}
