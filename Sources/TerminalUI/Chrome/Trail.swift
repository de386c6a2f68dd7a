import PlainFormats
import Terminal

/// The breadcrumbs: the root, how many levels are hidden, and as many of the last ones as fit.
@MainActor
struct Trail {
  private typealias Crumb = (depth: Int, cells: ArraySlice<Cell>)

  private static let separator: [Cell] = [Cell](" › ", Canvas.faint)
  private static let longestCoveredTitle: Int = 28

  private let parts: [TrailPart]
  private let depth: Int
  private let beforeJump: () -> Void

  init(_ parts: [TrailPart], beforeJump: @escaping () -> Void = {}) {
    self.parts = parts
    self.beforeJump = beforeJump
    depth = parts.reduce(-1) { $0 + $1.count }
  }

  func draw(in rect: Rect, on canvas: Canvas) {
    var x: Int = rect.x
    for crumb in crumbs(fitting: rect.width) {
      if crumb.depth > 0 {
        canvas.write(Self.separator[...], x: x, y: rect.y)
        x += Self.separator.count
      }
      canvas.write(crumb.cells, x: x, y: rect.y)
      canvas.onClick(in: Rect(x: x, y: rect.y, width: crumb.cells.count, height: 1)) { _ in jump(crumb.depth)
      }
      x += crumb.cells.count
    }
  }

  private func title(_ depth: Int) -> String {
    part(at: depth).map { $0.part.title($0.index) } ?? ""
  }

  private func jump(_ depth: Int) {
    beforeJump()
    if let (part, index) = part(at: depth) { part.jump(index) }
  }

  private func part(at depth: Int) -> (part: TrailPart, index: Int)? {
    var index: Int = depth
    for part in parts {
      if index < part.count { return (part, index) }
      index -= part.count
    }
    return nil
  }

  private func crumbs(fitting width: Int) -> [Crumb] {
    let root: Crumb = crumb(at: 0, width: depth == 0 ? width : min(width / 4, Self.longestCoveredTitle))
    var room: Int = width - root.cells.count
    var upper: [Crumb] = []
    for level in stride(from: depth, to: 0, by: -1) {
      let below: Int = level > 1 ? ellipsis(hiding: level - 1).cells.count + Self.separator.count : 0
      let available: Int = room - below - Self.separator.count
      let crumb: Crumb = crumb(at: level, width: level == depth ? available : Self.longestCoveredTitle)
      guard level == depth || crumb.cells.count <= available else {
        return [root, ellipsis(hiding: level)] + upper.reversed()
      }
      upper.append(crumb)
      room -= crumb.cells.count + Self.separator.count
    }
    return [root] + upper.reversed()
  }

  private func crumb(at level: Int, width: Int) -> Crumb {
    var cells: [Cell] = []
    cells.append(
      title(level), level == depth ? Style(Canvas.accent.hue, .bold) : Style(), limit: max(width, 0) + 1)
    return (level, cells[...].truncated(to: width))
  }

  private func ellipsis(hiding count: Int) -> Crumb {
    (count, [Cell]("\(count.grouped) more", Canvas.faint)[...])
  }
}
