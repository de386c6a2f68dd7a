import Glibc

/// One frame: a grid of cells, and where the cursor is if it shows.
package struct CellBuffer: Sendable {
  package let size: Size
  package var cursor: Point?
  /// Where the cursor rests while it is hidden, for a screen reader to follow.
  package var focus: Point?
  private var cells: [Cell]

  package init(size: Size) {
    self.size = size
    cells = [Cell](repeating: .blank, count: size.width * size.height)
  }

  package var bounds: Rect { Rect(width: size.width, height: size.height) }

  package func row(_ y: Int) -> ArraySlice<Cell> {
    cells[y * size.width..<(y + 1) * size.width]
  }

  /// Whether line `y` has the same cells as line `otherY` of another frame of the same size.
  func hasLine(_ y: Int, like otherY: Int, of other: CellBuffer) -> Bool {
    let bytes: Int = size.width * MemoryLayout<Cell>.stride
    return cells.withUnsafeBytes { own in
      other.cells.withUnsafeBytes { theirs in
        guard let own = own.baseAddress, let theirs = theirs.baseAddress else { return true }
        return memcmp(own + y * bytes, theirs + otherY * bytes, bytes) == 0
      }
    }
  }

  /// Puts cells on one line, leaving out what falls outside `clip`.
  package mutating func write(_ line: ArraySlice<Cell>, at origin: Point, clip: Rect) {
    let area = Rect(x: origin.x, y: origin.y, width: line.count, height: 1)
      .intersection(clip).intersection(bounds)
    guard area.width > 0, area.height > 0 else { return }
    let source: Range<Int> = line.startIndex + area.x - origin.x..<line.startIndex + area.maxX - origin.x
    let target: Range<Int> = area.y * size.width + area.x..<area.y * size.width + area.maxX
    // Half of a wide character, whether overwritten or clipped, becomes a space.
    if cells[target.lowerBound].isContinuation { cells[target.lowerBound - 1] = .blank }
    if target.upperBound < cells.count, cells[target.upperBound].isContinuation {
      cells[target.upperBound] = .blank
    }
    var hasRightToLeft: Bool = false
    cells.withUnsafeMutableBufferPointer { cells in
      for index in target {
        let cell: Cell = line[source.lowerBound + index - target.lowerBound]
        hasRightToLeft = hasRightToLeft || cell.isRightToLeft
        cells[index] = cell.scalar == "\n" ? Cell(" ", cell.style) : cell
      }
    }
    if cells[target.lowerBound].isContinuation { cells[target.lowerBound] = .blank }
    if source.upperBound < line.endIndex, line[source.upperBound].isContinuation {
      cells[target.upperBound - 1] = .blank
    }
    guard hasRightToLeft else { return }
    for end in [target.lowerBound - 1, target.upperBound - 1] where end >= area.y * size.width {
      cells[cells[end].isContinuation ? end - 1 : end].endsDirection = true
    }
  }

  /// Copies back cells that `row` returned, skipping the clipping and wide-character checks of `write`.
  package mutating func paste(_ line: [Cell], at origin: Point) {
    let start: Int = origin.y * size.width + origin.x
    cells.replaceSubrange(start..<start + line.count, with: line)
  }

  /// Gives all text one style.
  ///
  /// Blanks get the default style, so that they need not be sent to the terminal.
  package mutating func flatten(to style: Style) {
    for index in cells.indices { cells[index].style = cells[index].scalar == " " ? Style() : style }
  }

  @inline(__always)
  package mutating func restyle(_ rect: Rect, _ change: (inout Style) -> Void) {
    let area: Rect = rect.intersection(bounds)
    for y in area.y..<area.maxY {
      for x in area.x..<area.maxX { change(&cells[y * size.width + x].style) }
    }
  }
}
