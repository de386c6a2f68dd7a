/// Matches the views of one screen with the state that was saved under their names.
///
/// Views that share a name are distinguished by position. If an app update moves them, they are matched with
/// their state in order. If it changes their number, the match is ambiguous and none is restored.
@MainActor
final class SavedNames: Resumable {
  private struct Group {
    var members: [SavedName] = []
    /// The number of the walk that first reached a view with this name.
    let walk: Int
    /// Whether a draft or a sheet was already saved under the name before that walk.
    let hadValue: Bool
  }

  /// The count at which old names are pruned, since scrolling rows or a changing `.id` keep adding names.
  private static let mostNames: Int = 1024

  /// The names that several views share, whose saved positions are matched with the views after this walk.
  private var unchecked: Set<ViewID> = []
  private let saved: SavedScreen
  private var byPosition: [StableHash: SavedName] = [:]
  private var groups: [ViewID: Group] = [:]
  /// The ids of saved text, sheets and containers that no view has asked for.
  private var unclaimed: Set<ViewID>
  /// For each `@State` property whose draft was saved with a control, that control.
  private var keepers: [ViewID: ViewID] = [:]
  private var scopesSeen: Set<Substring> = [""]

  init(in saved: SavedScreen) {
    self.saved = saved
    unclaimed = saved.state.idsWorthRestoring
    for (id, field) in saved[\.fields] { field.draft?.property.map { keepers[$0] = id } }
  }

  /// The saved ids that no view has claimed, and that are not merely waiting for their row or their branch.
  func missing(on screen: Screen) -> [ViewID] {
    guard !unclaimed.isEmpty else { return [] }
    // A screen that shows one record takes another branch when that is gone. Elsewhere, a branch may be a sign-in.
    let showsRecord: Bool =
      screen.mode == .shown
      && (screen.environment[.storageScreen] != nil || screen.environment[.isInSplitView])
    return unclaimed.filter { id in
      guard !scopesSeen.contains(id.scope) else { return true }
      guard let draft = saved[\.fields][id]?.draft, !draft.isChoice else { return false }
      return draft.isInRow
        ? screen.showsAllRows == true && !AppState(of: screen.graph.root).contains(text: draft.text)
        : showsRecord
    }
  }

  /// Whether some views have no id yet, so that nothing may be restored on the screen in this pass.
  var isChecking: Bool { !unchecked.isEmpty }

  func restoration(by restorer: Restorer) -> Restorer.Step {
    .write { [self] in exchange(&unchecked, with: []).forEach(checkNamesakes) }
  }

  /// The control that kept the draft of a `@State` property, if no view has asked for that control's state.
  func absentControl(keeping property: ViewID) -> ViewID? {
    keepers[property].flatMap { unclaimed.contains($0) ? $0 : nil }
  }

  func name(at position: StableHash, on screen: Screen, make: () -> SavedName) -> SavedName {
    if let known = byPosition[position] { return known }
    let name: SavedName = make()
    guard screen.isRunning else {
      name.id = name.base
      return name
    }
    if byPosition.count >= Self.mostNames { forgetNames(before: screen.walks) }
    byPosition[position] = name
    if !unclaimed.isEmpty { scopesSeen.insert(name.base.scope) }
    var group: Group = groups[name.base] ?? Group(walk: screen.walks, hadValue: holdsValue(name.base))
    group.members.append(name)
    groups[name.base] = group
    if saved[\.namesakes][name.base]?.isChecked == false {
      screen.graph.restorer.restore(self, on: screen)
      unchecked.insert(name.base)
    } else {
      add(name, to: group, isSameWalk: group.walk == screen.walks)
    }
    return name
  }

  /// Records that views exist for these saved ids.
  func claim(_ ids: [ViewID]) {
    guard !unclaimed.isEmpty || !saved[\.reported].isEmpty else { return }
    unclaimed.subtract(ids)
    saved[\.reported].subtract(ids)
  }

  /// Stops waiting for a view to claim `id`, and saves the id as already reported to the user.
  func giveUp(on id: ViewID) {
    unclaimed.remove(id)
    saved[\.reported].insert(id)
  }

  /// Migrates every view's version 2 id again, after the screen has adopted state from an older place.
  func migrateAll() {
    for name in byPosition.values { name.id.map { migrate(name, to: $0) } }
  }

  private func add(_ name: SavedName, to group: Group, isSameWalk: Bool) {
    if var namesakes = saved[\.namesakes][name.base] {
      if !namesakes.positions.contains(name.position) {
        namesakes.positions.append(name.position)
        namesakes.areInOrder =
          namesakes.areInOrder && isSameWalk && namesakes.found.count == group.members.count
        saved[\.namesakes][name.base] = namesakes
      }
    } else if group.members.count > 1 {
      // If one saved value could belong to either view, reserve its id so that neither receives it.
      let skipped: [String] = isSameWalk && group.hadValue ? [""] : []
      saved[\.namesakes][name.base] = Namesakes(
        positions: skipped + group.members.map(\.position), areInOrder: isSameWalk, isChecked: true)
      if !skipped.isEmpty { unclaimed.insert(name.base) }
      assignID(to: group.members[0])
    }
    assignID(to: name)
  }

  private func checkNamesakes(of base: ViewID) {
    guard var namesakes = saved[\.namesakes][base], !namesakes.isChecked, let group = groups[base] else {
      return
    }
    namesakes.match(group.members.map(\.position))
    saved[\.namesakes][base] = namesakes
    group.members.forEach(assignID)
  }

  private func assignID(to name: SavedName) {
    let index: Int = saved[\.namesakes][name.base]?.positions.firstIndex(of: name.position) ?? 0
    let id: ViewID = index == 0 ? name.base : ViewID("\(name.base.text)\n\(index)")
    name.id = id
    migrate(name, to: id)
    claim([id, name.formerID])
  }

  private func migrate(_ name: SavedName, to id: ViewID) {
    saved.update { $0.migrate(name.formerID, to: id) }
  }

  private func holdsValue(_ id: ViewID) -> Bool {
    saved[\.fields][id]?.draft != nil || saved[\.sheets][id] != nil
  }

  private func forgetNames(before walk: Int) {
    guard byPosition.count.isMultiple(of: Self.mostNames) else { return }
    groups = groups.filter { $0.key.scope.isEmpty || $0.value.members.contains { $0.lastWalk >= walk - 1 } }
    byPosition = byPosition.filter { groups[$0.value.base] != nil }
  }
}

extension Namesakes {
  fileprivate var found: [String] { positions.filter { !$0.isEmpty } }

  /// Matches the saved positions with the current positions of the views that share the name.
  fileprivate mutating func match(_ current: [String]) {
    isChecked = true
    let isSameNumber: Bool = current.count == found.count
    if current.allSatisfy(positions.contains), isSameNumber || !areInOrder { return }
    // Match views within each section heading, unless none of the current headings was saved.
    let hasKnownHeading: Bool = current.contains { new in
      found.contains { heading(of: $0) == heading(of: new) }
    }
    func section(of position: String) -> Substring { hasKnownHeading ? heading(of: position) : "" }
    let former: [Substring: [String]] = Dictionary(grouping: found, by: section)
    let shown: [Substring: [String]] = Dictionary(grouping: current, by: section)
    var moves: [String: String] = [:]
    for (heading, old) in former where areInOrder && old.count == shown[heading]?.count {
      moves.merge(zip(old, shown[heading] ?? [])) { first, _ in first }
    }
    positions = positions.map { moves[$0] ?? "" }
    positions += current.filter { !positions.contains($0) }
    areInOrder = Dictionary(grouping: found, by: heading) == Dictionary(grouping: current, by: heading)
  }

  private func heading(of position: String) -> Substring { position.drop { $0 != "/" } }
}

extension ScreenState {
  /// The ids of saved state whose loss the user would notice, except those already reported.
  fileprivate var idsWorthRestoring: Set<ViewID> {
    guard !awaitsApp else { return [] }
    var ids: Set<ViewID> = []
    for (id, field) in fields where field.draft != nil { ids.insert(id) }
    for (id, sheet) in sheets where id != SavedSheet.panel && sheet.closing == nil { ids.insert(id) }
    for (id, stack) in stacks where !stack.path.isEmpty || stack.holdsText { ids.insert(id) }
    for (id, panes) in panes where panes.chosen != nil { ids.insert(id) }
    return ids.subtracting(reported)
  }
}
