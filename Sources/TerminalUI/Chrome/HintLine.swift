import Terminal

/// The line of key hints, which shows as many of the working keys as fit.
@MainActor
struct HintLine {
  private static let gap: Int = 2
  /// The most hints to show, since a longer line is hard to scan even in a wide window.
  private static let most: Int = 11
  private static let longestHelp: Int = 30

  private var cells: [Cell] = []
  private var places: [(columns: Range<Int>, key: Key?)] = []

  init(_ bindings: [KeyBinding], width: Int) {
    var room: Int = width + Self.gap
    var chosen: [(index: Int, cells: [Cell])] = []
    for priority: KeyBinding.Priority in [.essential, .high, .normal, .low] {
      for index in bindings.indices where bindings[index].priority == priority && chosen.count < Self.most {
        let hint: [Cell] = Self.hint(for: bindings[index])
        guard hint.count + Self.gap <= room else { continue }
        chosen.append((index, hint))
        room -= hint.count + Self.gap
      }
    }
    cells.reserveCapacity(width)
    for (index, hint) in chosen.sorted(by: { $0.index < $1.index }) {
      if !cells.isEmpty { cells += repeatElement(.blank, count: Self.gap) }
      places.append((cells.count..<cells.count + hint.count, bindings[index].keys.first))
      cells += hint
    }
  }

  /// Draws the line, and makes a click on a hint press its key.
  func draw(at origin: Point, on canvas: Canvas, keys: KeyMap) {
    canvas.write(cells[...], x: origin.x, y: origin.y)
    canvas.onClick(in: Rect(x: origin.x, y: origin.y, width: cells.count, height: 1)) { point in
      guard let key = places.first(where: { $0.columns.contains(point.x - origin.x) })?.key else { return }
      keys[key]?.action(key)
    }
  }

  private static func hint(for binding: KeyBinding) -> [Cell] {
    var cells: [Cell] = []
    cells.reserveCapacity(24)
    cells.append(binding.label, binding.isEnabled ? Style(Canvas.accent.hue, .bold) : Canvas.faint)
    cells.append(Cell(" ", Canvas.faint))
    cells += [Cell](binding.help, Canvas.faint)[...].truncated(to: longestHelp)
    return cells
  }
}
