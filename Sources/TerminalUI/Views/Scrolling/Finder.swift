import Glibc
import PlainFormats
import Terminal

/// Finds a text in a scroll view, whatever its case, and marks and counts the matches.
final class Finder: ViewNode {
  /// What is being typed at the prompt, while that is open.
  var typed: String?
  /// The line and the column of each match, or nil before the first search of this launch.
  private var matches: [Point]?
  private var current: Point?
  /// The texts of long runs of rows in lower case, which are slow to build, by the runs' revisions and counts.
  private var runs: [[Int]: [String]] = [:]

  /// Such as `2 of 17`.
  var count: String {
    guard let matches else { return "n finds it" }
    return matches.firstIndex { $0 == current }.map { "\(($0 + 1).grouped) of \(matches.count.grouped)" }
      ?? "no match"
  }

  /// Goes to the next or the previous match, or with a step of 0, to the first from line `top` on.
  ///
  /// - Parameter content: The scroll view's content, which has been drawn from line 0.
  func go(to text: String, in content: Node, step: Int, from top: Int) -> Point? {
    var found: [Point] = []
    let known: [[Int]: [String]] = exchange(&runs, with: [:])
    text.lowercased().withCString { needle in
      readLines(of: content, known: known) { y, line in
        found += line.offsets(of: needle).map { Point(x: $0, y: y) }
      }
    }
    found.sort { ($0.y, $0.x) < ($1.y, $1.x) }
    let start: Point = step == 0 ? Point(x: -1, y: top) : current ?? Point(x: -1, y: top)
    current =
      step < 0
      ? found.last { ($0.y, $0.x) < (start.y, start.x) } ?? found.last
      : found.first { ($0.y, $0.x) > (start.y, start.x) } ?? found.first
    matches = found
    return current
  }

  /// Marks the matches among the cells that have been drawn, given the place of the content's first cell.
  func mark(_ text: String, in rect: Rect, origin: Point, on canvas: Canvas) {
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
  private let finder: Finder
  private let change: (_ text: String) -> Void

  init(_ finder: Finder, at site: Site, change: @escaping (String) -> Void) {
    self.finder = finder
    self.change = change
    super.init(.field, at: site)
  }

  override var bindings: [KeyBinding] {
    [
      KeyBinding([.enter], "done", .high) { [finder] _ in finder.typed = nil },
      KeyBinding([.escape], "cancel", .essential) { [self] _ in
        edit { $0 = "" }
        finder.typed = nil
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
    var text: String = finder.typed ?? ""
    edit(&text)
    finder.typed = text
    change(text)
  }
}
