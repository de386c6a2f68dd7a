/// A screen and its cursor, with the xterm operations that ncurses and fzf use.
struct Grid {
  private(set) var screen: Screen = Screen()
  private var row: Int = 0
  /// Equals the width after a write to the last column, until the next character wraps.
  private var column: Int = 0
  private var saved: (row: Int, column: Int) = (0, 0)
  private var region: Range<Int> = 0..<Screen.height
  private var previous: Unicode.Scalar = " "

  mutating func put(_ scalar: Unicode.Scalar) {
    let cells: Int = scalar.cells
    guard cells > 0 else { return }
    if column + cells > Screen.width { escape("E") }
    screen.rows[row][column] = scalar
    if cells == 2 { screen.rows[row][column + 1] = Screen.continuation }
    column += cells
    previous = scalar
  }

  mutating func control(_ code: Unicode.Scalar) {
    switch code {
    case "\r": column = 0
    case "\n": if row == region.upperBound - 1 { scroll(region, up: 1) } else { move(row + 1, column) }
    case "\t": move(row, (column / 8 + 1) * 8)
    case "\u{08}": perform("D", [1])
    default: break
    }
  }

  mutating func escape(_ code: Unicode.Scalar) {
    switch code {
    case "7": saved = (row, column)
    case "8": (row, column) = saved
    case "M": if row == region.lowerBound { scroll(region, up: -1) } else { move(row - 1, column) }
    case "E":
      control("\r")
      control("\n")
    default: break
    }
  }

  /// Applies a control sequence, given at least one parameter; 0 stands for a missing one.
  mutating func perform(_ final: Unicode.Scalar, _ parameters: [Int]) {
    let count: Int = max(parameters[0], 1)
    let second: Int = parameters.dropFirst().first ?? 0
    let here: Int = min(column, Screen.width - 1)
    let span: Int = min(count, Screen.width - here)
    switch final {
    case "A": move(row - count, here)
    case "B": move(row + count, here)
    case "C": move(row, here + count)
    case "D": move(row, here - count)
    case "G": move(row, count - 1)
    case "d": move(count - 1, here)
    case "H", "f": move(count - 1, second - 1)
    case "J":
      perform("K", parameters)
      for other: Int in screen.rows.indices
      where other < row ? parameters[0] != 0 : other > row && parameters[0] != 1 {
        screen.rows[other] = Screen.blankRow
      }
    case "K": erase((parameters[0] == 0 ? here : 0)..<(parameters[0] == 1 ? here + 1 : Screen.width))
    case "X": erase(here..<here + span)
    case "P": screen.rows[row][here...] = screen.rows[row][(here + span)...] + Screen.blankRow[..<span]
    case "@": screen.rows[row][here...] = Screen.blankRow[..<span] + screen.rows[row][here...].dropLast(span)
    case "L" where region.contains(row): scroll(row..<region.upperBound, up: -count)
    case "M" where region.contains(row): scroll(row..<region.upperBound, up: count)
    case "S": scroll(region, up: count)
    case "T": scroll(region, up: -count)
    case "b": for _ in 0..<count { put(previous) }
    case "r":
      let end: Int = second == 0 ? Screen.height : min(second, Screen.height)
      if count < end { region = count - 1..<end }
      move(0, 0)
    default: break
    }
  }

  private mutating func move(_ newRow: Int, _ newColumn: Int) {
    row = min(max(newRow, 0), Screen.height - 1)
    column = min(max(newColumn, 0), Screen.width - 1)
  }

  private mutating func erase(_ columns: Range<Int>) {
    screen.rows[row][columns] = Screen.blankRow[columns]
  }

  private mutating func scroll(_ lines: Range<Int>, up count: Int) {
    let old: [Screen.Row] = screen.rows
    for line: Int in lines {
      screen.rows[line] = lines.contains(line + count) ? old[line + count] : Screen.blankRow
    }
  }
}
