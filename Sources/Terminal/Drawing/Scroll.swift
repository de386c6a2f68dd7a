/// Lines that moved up or down together between two frames.
struct Scroll {
  /// The distances to try, likeliest first: a key scrolls a list by one line, and the wheel by three.
  private static let distances: [Int] = [1, -1, 3, -3, 2, -2]

  /// Where the lines are in the new frame.
  let lines: ClosedRange<Int>
  /// How far up they moved.
  let distance: Int

  /// The lines' old and new places together.
  var region: ClosedRange<Int> { lines.lowerBound + min(distance, 0)...lines.upperBound + max(distance, 0) }
}

extension Scroll {
  /// Finds the moved lines around the middle of the screen, which is where a full list is.
  init?(from old: CellBuffer, to new: CellBuffer) {
    let rows: Range<Int> = 0..<new.size.height
    let middle: Int = new.size.height / 2
    func hasMoved(_ y: Int, by distance: Int) -> Bool {
      rows.contains(y) && rows.contains(y + distance) && new.hasLine(y, like: y + distance, of: old)
    }
    guard !hasMoved(middle, by: 0), let distance = Self.distances.first(where: { hasMoved(middle, by: $0) })
    else { return nil }
    var top: Int = middle
    var bottom: Int = middle
    while hasMoved(top - 1, by: distance) { top -= 1 }
    while hasMoved(bottom + 1, by: distance) { bottom += 1 }
    self.init(lines: top...bottom, distance: distance)
  }
}
