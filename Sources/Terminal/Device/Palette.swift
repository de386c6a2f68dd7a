import CNcurses
import Glibc

/// Translates cells into what this terminal can show.
struct Palette {
  /// ASCII replacements of the same width, for terminals whose fonts lack these symbols.
  private static let asciiMarks: [Unicode.Scalar: Unicode.Scalar] = [
    "▸": ">", "‹": "<", "›": ">", "─": "-", "│": "|", "…": "~", "·": "-", "•": "*", "↑": "^", "↓": "v",
    "←": "<",
    "→": ">", "┌": "+", "┐": "+", "└": "+", "┘": "+", "“": "\"", "”": "\"", "\u{FFFD}": "?",
  ]
  private static let attributes: [(Style.Traits, attr_t)] = [
    (.bold, curses_bold), (.dim, curses_dim), (.italic, curses_italic), (.reverse, curses_reverse),
    (.underline, curses_underline),
  ]

  private let hasSymbols: Bool
  private let hasColor: Bool

  /// Sets up one colour pair for each hue on each fill, which takes 62 of the 64 that any terminal has.
  ///
  /// ncurses must be running.
  init(hasSymbols: Bool) {
    self.hasSymbols = hasSymbols
    let isWanted: Bool = (getenv("NO_COLOR")?.pointee ?? 0) == 0
    hasColor = isWanted && has_colors() && start_color() == OK && use_default_colors() == OK
    for fill: Style.Hue in [.standard, .red, .green, .yellow, .blue, .magenta, .cyan] where hasColor {
      for hue in Style.Hue.allCases where hue != .standard || fill != .standard {
        // The terminal's own text colour may not read on a fill, and the fill's own cannot.
        let contrast: Style.Hue = [.green, .yellow, .cyan].contains(fill) ? .black : .white
        let text: Style.Hue = hue == .standard || hue == fill ? contrast : hue
        init_pair(Self.pair(of: Style(hue, on: fill)), Int16(text.rawValue) - 1, Int16(fill.rawValue) - 1)
      }
    }
  }

  private static func pair(of style: Style) -> Int16 {
    Int16(style.hue.rawValue) + 9 * max(Int16(style.fill.rawValue) - 1, 0)
  }

  func translate(_ cells: ArraySlice<Cell>, into line: inout [cchar_t]) {
    var run: (style: Style, attributes: attr_t, space: cchar_t)?
    line.removeAll(keepingCapacity: true)
    line.reserveCapacity(cells.count)
    for cell in cells where !cell.isContinuation {
      if cell.style != run?.style {
        // Without colours, a fill is an underline.
        let traits: Style.Traits = cell.style.traits.union(
          hasColor || cell.style.fill == .standard ? [] : .underline)
        let attributes: attr_t = Self.attributes.reduce(0) { traits.contains($1.0) ? $0 | $1.1 : $0 }
        run = (cell.style, attributes, character(for: Cell(" ", cell.style), attributes: attributes))
      }
      guard var next = run?.space, cell.isPlain, hasSymbols else {
        line.append(character(for: cell, attributes: run?.attributes ?? 0))
        continue
      }
      // Reuse a prepared cell, because `setcchar` for every cell would take longer than the rest of painting.
      next.chars.0 = wchar_t(cell.scalar.value)
      line.append(next)
    }
  }

  private func character(for cell: Cell, attributes: attr_t) -> cchar_t {
    let scalar: Unicode.Scalar = hasSymbols ? cell.scalar : Self.asciiMarks[cell.scalar] ?? cell.scalar
    return curses_cell(
      wchar_t(scalar.value), wchar_t(cell.mark(0)), wchar_t(cell.mark(1)), wchar_t(cell.mark(2)),
      cell.endsDirection && TextLocale.isUnicode ? 0x200E : 0, attributes,
      hasColor ? Self.pair(of: cell.style) : 0)
  }
}
