import Terminal

/// A list's fixed and deferred rows as one numbered sequence.
@MainActor
final class ListRows {
  let count: Int
  private let parts: [(start: Int, node: Node)]
  /// Whether a row that has no control can be selected for its tag.
  private let isTagged: (Node) -> Bool
  /// False when no row has a control, so that a list of plain text can still be moved through.
  private let skipsPlainRows: Bool
  /// Rows without controls that are selectable anyway, because the user could not otherwise scroll to them.
  private(set) var passages: Set<Int> = []
  /// The room that `passages` was found for, kept because every redraw asks again.
  private var passagesRoom: Size?
  private var idIsTag: [Int: Bool] = [:]
  private var built: [Int: Node] = [:]
  /// The last id looked up, cached because each frame asks for the selected row's id several times.
  private var lastID: (index: Int, text: String)?

  init(_ nodes: [Node], accepting accepts: (([any Hashable]) -> Bool)? = nil) {
    var parts: [(start: Int, node: Node)] = []
    var count: Int = 0
    for node in nodes {
      parts.append((count, node))
      count += (node as? DeferredRows)?.count ?? 1
    }
    self.parts = parts
    self.count = count
    isTagged = { accepts?($0.tags) == true }
    skipsPlainRows = nodes.contains {
      $0 is DeferredRows || !$0.controls.isEmpty || accepts?($0.tags) == true
    }
  }

  /// The rows that exist as nodes.
  var builtRows: [Int] { parts.filter { !($0.node is DeferredRows) }.map(\.start) + built.keys }

  var holdsOnlyText: Bool {
    skipsPlainRows
      && parts.allSatisfy { !($0.node is DeferredRows) && $0.node.controls.allSatisfy(\.holdsOnlyText) }
  }

  /// Sets `passages` from the runs of plain rows that are too tall to fit on screen with a selected row.
  func findPassages(in room: Size) {
    guard exchange(&passagesRoom, with: room) != room else { return }
    passages = []
    guard skipsPlainRows, room.height > 1 else { return }
    let offer = Size(width: room.width, height: Node.unbounded)
    for run in parts.split(whereSeparator: { isUsable($0.node) }) {
      let heights: [Int] = run.map { $0.node.size(fitting: offer).height }
      guard heights.reduce(0, +) >= room.height else { continue }
      for (part, height) in zip(run, heights) where !part.node.isHeading || height > 2 {
        passages.insert(part.start)
      }
    }
  }

  func node(at index: Int, width: Int) -> Node {
    guard let part = part(at: index) else { return Node() }
    guard let rows = part.node as? DeferredRows else { return part.node }
    let node: Node = built[index] ?? rows.build(index - part.start, width)
    built[index] = node
    return node
  }

  /// The indices of the lazy rows that a row is one of.
  func run(at index: Int) -> Range<Int>? {
    part(at: index).flatMap { part in (part.node as? DeferredRows).map { part.start..<part.start + $0.count }
    }
  }

  /// The id of a row's element; nil for a fixed row.
  func id(at index: Int) -> String? {
    guard let part = part(at: index) else { return nil }
    guard let rows = part.node as? DeferredRows else { return part.node.row?.id }
    if let lastID, lastID.index == index { return lastID.text }
    lastID = (index, (rows.row?.id ?? "") + savedName(of: rows.id(index - part.start)))
    return lastID?.text
  }

  /// The first control of a fixed row.
  func control(at index: Int) -> Control? {
    part(at: index)?.node.controls.first
  }

  /// The fixed row that has a remembered control.
  func index(ofControlIn state: ListState) -> Int? {
    guard state.controlID != nil || state.controlName != nil else { return nil }
    let rows: [(start: Int, control: Control)] = parts.compactMap { part in
      part.node.controls.first.map { (part.start, $0) }
    }
    let named: Int? = rows.map(\.control).index(ofRestored: state.controlName)
    return (named ?? rows.firstIndex { $0.control.id == state.controlID }).map { rows[$0].start }
  }

  /// The values that could select a row, best first.
  func tags(at index: Int) -> [any Hashable] {
    guard let part = part(at: index) else { return [] }
    guard let rows = part.node as? DeferredRows else { return part.node.tags }
    let offset: Int = index - part.start
    return [built[index].map(\.firstTag) ?? rows.inspect(offset, \.firstTag), rows.id(offset)].compactMap {
      $0
    }
  }

  /// A row's value of some type, without building the row if its element's id has that type.
  func value<Value>(at index: Int, as type: Value.Type) -> Value? {
    guard let part = part(at: index) else { return nil }
    if let rows = part.node as? DeferredRows, idIsTag[part.start] ?? checkTag(of: part.start, as: type) {
      return rows.id(index - part.start) as? Value
    }
    return tags(at: index).first(of: type)
  }

  /// Whether the first of some deferred rows has its element's id as its value, as the others then have too.
  private func checkTag<Value>(of start: Int, as type: Value.Type) -> Bool {
    let values: [Value] = tags(at: start).compactMap { $0 as? Value }
    let isID: Bool = tags(at: start).last is Value && values.allSatisfy { isSame($0, values[0]) }
    idIsTag[start] = isID
    return isID
  }

  /// The keys that act on a row's element.
  func actions(at index: Int) -> RowActions? {
    guard let part = part(at: index) else { return nil }
    return (part.node as? DeferredRows)?.actions(index - part.start) ?? part.node.rowActions
  }

  /// The offset in the list's data of the element that a row shows; nil for a fixed row.
  func element(at index: Int) -> Int? {
    part(at: index).flatMap { $0.node.row?.element ?? ($0.node is DeferredRows ? index - $0.start : nil) }
  }

  /// Searches outward from `start`, because a row seldom moves far when the data changes.
  func index(near start: Int, where isWanted: (Int) -> Bool) -> Int? {
    for distance in 0..<count {
      for index in [start + distance, start - distance] where (0..<count).contains(index) && isWanted(index) {
        return index
      }
    }
    return nil
  }

  /// The row that a `scrollTo` call targets, or the nearest selectable one.
  func index(for request: ScrollRequest) -> Int? {
    let found: Int? = parts.lazy.compactMap { part in request.offset(in: part.node).map { part.start + $0 } }
      .first
    return found.flatMap { nearestSelectable(to: $0) }
  }

  /// The first row that can be selected from `start` on, in steps of 1 or -1.
  func selectable(from start: Int, step: Int) -> Int? {
    var index: Int = start
    while let node = part(at: index)?.node {
      if !skipsPlainRows && !node.isHeading || isUsable(node) || passages.contains(index) { return index }
      index += step
    }
    return nil
  }

  /// The row that can be selected nearest to `index`, looking along `step` first.
  func nearestSelectable(to index: Int, step: Int = 1) -> Int? {
    let start: Int = max(min(index, count - 1), 0)
    return selectable(from: start, step: step) ?? selectable(from: start, step: -step)
  }

  /// Whether a row is selectable in itself: it comes from lazy data, or has a control or a matching tag.
  private func isUsable(_ node: Node) -> Bool {
    node is DeferredRows || !node.controls.isEmpty || isTagged(node)
  }

  private func part(at index: Int) -> (start: Int, node: Node)? {
    (0..<count).contains(index) ? parts[parts.partitionPoint { $0.start > index } - 1] : nil
  }
}

extension Node {
  fileprivate var tags: [any Hashable] { isHeading ? [] : [firstTag, row?.value].compactMap { $0 } }
}

extension [any Hashable] {
  /// The first of a row's tags that has a type.
  func first<Value>(of type: Value.Type) -> Value? { lazy.compactMap { $0 as? Value }.first }
}
