import PlainFormats
import Terminal

// The keys that act on a list's selected row, or on its ticked ones.
extension ListNode {
  var rowBindings: [KeyBinding] {
    guard let selection else { return [] }
    var bindings: [KeyBinding] =
      rows.actions(at: selection).map { row in row.actions.map { binding(for: $0, on: row) } } ?? []
    guard ticks != nil || menu != nil, case let tags = rows.tags(at: selection) else { return bindings }
    if let ticks, ticks.isTicked(tags) != nil {
      bindings.append(KeyBinding([.character(" ")], "tick", .high) { _ in ticks.toggle(tags) })
      bindings.append(
        KeyBinding([.character("*")], ticks.count > 0 ? "untick all" : "tick all", .low) { [rows] _ in
          ticks.tickAll(ticks.count > 0 ? nil : rows)
        })
    }
    if let menu, ticks?.count ?? 0 > 0 || menu.hasItems(tags) {
      bindings.append(
        KeyBinding([.character(".")], "actions", .high) { [ticks, rows] _ in
          let ticked: [Int] = ticks?.ticked(rows) ?? []
          menu.show(rows, ticked.isEmpty ? [selection] : ticked, !ticked.isEmpty)
        })
    }
    return bindings
  }

  /// What Enter or a click does on a row that has no control of its own.
  func rowAction(at index: Int) -> (() -> Void)? {
    let tags: [any Hashable] = rows.tags(at: index)
    return menu?.open(tags).map { screen.pressing(StableHash(id.text), $0) } ?? chooser?.advance
      ?? ticks?.open.map { open in { open(tags) } }
  }

  private func binding(for action: RowAction, on row: RowActions) -> KeyBinding {
    let count: Int = action.takesTicks ? ticks?.count ?? 0 : 0
    let press: () -> Void = screen.pressing(StableHash(action.title)) { [ticks, rows] in
      let ticked: [RowActions] = count > 0 ? ticks?.ticked(rows).compactMap(rows.actions) ?? [] : [row]
      // Each section has a `ForEach` of its own, with its own action.
      for group in Dictionary(grouping: ticked, by: \.list).values {
        group[0].actions.first { $0.title == action.title }?.perform(group.map(\.offset), group[0].count)
      }
    }
    let help: String = count > 0 ? "\(action.title) \(count.grouped) ticked" : action.title
    return KeyBinding([action.key.key(with: [])], help, .normal) { _ in press() }
  }
}
