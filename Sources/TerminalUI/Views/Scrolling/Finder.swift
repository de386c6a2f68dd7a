import Glibc
import PlainFormats
import Terminal

/// Finds a text in a scroll view, whatever its case, and marks and counts the matches.
final class Finder: ViewNode {
  /// The line and the column of each match, or nil before the first search of this launch.
  private(set) var matches: [Point]?
  /// The texts of long runs of rows in lower case, which are slow to build, by the runs' revisions and counts.
  private var runs: [[Int]: [String]] = [:]

  /// Finds every match.
  ///
  /// - Parameters:
  ///   - text: What to find.
  ///   - content: The scroll view's content, which has been drawn from line 0.
  func search(for text: String, in content: Node) {
    var found: [Point] = []
    let known: [[Int]: [String]] = exchange(&runs, with: [:])
    text.lowercased().withCString { needle in
      readLines(of: content, known: known) { y, line in
        found += line.offsets(of: needle).map { Point(x: $0, y: y) }
      }
    }
    matches = found.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
  }

  func match(_ number: Int) -> Point? { matches?.dropFirst(max(number, 0)).first }

  /// Such as `2 of 17`.
  func count(at number: Int) -> String {
    match(number) == nil ? "no match" : "\((max(number, 0) + 1).grouped) of \((matches?.count ?? 0).grouped)"
  }

  /// Marks the matches among the cells that have been drawn, given the place of the content's first cell.
  func mark(_ text: String, current: Point?, in rect: Rect, origin: Point, on canvas: Canvas) {
    let wanted: [String] = [Cell](text).map { $0.scalar.properties.lowercaseMapping }
    let area: Rect = rect.intersection(canvas.clip)
    for y in area.y..<area.maxY where !wanted.isEmpty {
      let row: [String] = canvas.buffer.row(y).dropFirst(area.x).prefix(area.width).map {
        $0.scalar.properties.lowercaseMapping
      }
      for range in row.ranges(of: wanted) {
        let isCurrent: Bool = current?.y == y - origin.y
        canvas.buffer.restyle(Rect(x: area.x + range.lowerBound, y: y, width: range.count, height: 1)) {
          $0 = Style(.yellow, isCurrent ? [.reverse, .bold] : [.underline, .bold])
        }
      }
    }
  }

  private func readLines(of node: Node, known: [[Int]: [String]], _ read: (_ y: Int, String) -> Void) {
    if let run = node as? LongRunNode {
      let key: [Int] = [run.rows.revision, run.rows.count, run.top]
      let texts: [String] = known[key] ?? (0..<run.rows.count).map { run.text($0).lowercased() }
      runs[key] = texts
      for (offset, text) in texts.enumerated() { read(run.top + offset, text) }
    } else if let text = node as? TextNode {
      for (offset, line) in text.lines.enumerated() {
        read(text.top + offset, String(cells: line).lowercased())
      }
    } else if !node.isObscured {
      for child in node.children { readLines(of: child, known: known, read) }
    }
  }
}

extension String {
  /// The offset in bytes of each match, which libc finds far sooner than `ranges(of:)`.
  fileprivate func offsets(of needle: UnsafePointer<CChar>) -> [Int] {
    withCString { start in
      var offsets: [Int] = []
      var rest: UnsafePointer<CChar> = start
      while needle.pointee != 0, let match = strstr(rest, needle) {
        offsets.append(start.distance(to: UnsafePointer(match)))
        rest = UnsafePointer(match) + strlen(needle)
      }
      return offsets
    }
  }
}

/// The line at the foot of a scroll view where the text to find is typed.
final class FindPrompt: Control {
  private let scroll: ScrollNode

  init(of scroll: ScrollNode) {
    self.scroll = scroll
    super.init(.field, at: scroll.site)
  }

  override var bindings: [KeyBinding] {
    [
      KeyBinding([.enter], "done", .high) { [scroll] _ in scroll.state.isTypingFind = false },
      KeyBinding([.escape], "cancel", .essential) { [self] _ in
        edit { $0 = "" }
        scroll.state.isTypingFind = false
      },
      KeyBinding(.eraseBefore) { [self] _ in edit { _ = $0.popLast() } },
      KeyBinding(.eraseToStart) { [self] _ in edit { $0 = "" } },
      // Left would otherwise go back, in the middle of a word.
      KeyBinding([.left], "") { _ in },
    ]
  }

  override func insert(_ text: String) {
    edit { $0 += text.unicodeScalars.filter { !$0.isControl }.prefix(200).map(String.init).joined() }
  }

  private func edit(_ edit: (inout String) -> Void) {
    edit(&scroll.state.find)
    scroll.find(step: 0)
  }
}
