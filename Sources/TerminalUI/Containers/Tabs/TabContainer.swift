import Terminal

/// The node of a tab view: each tab's screen, and which one is chosen.
final class TabContainer: ViewNode, Container, Resumable {
  struct Item {
    /// The name that the tab is saved under.
    let key: String
    let label: String
    let badge: String?
    let tag: any Hashable
    let route: [Int]
  }

  static let limit: Int = 64

  let id: ViewID
  private(set) var items: [Item] = []
  private(set) var front: Screen
  private let host: Screen
  /// The host's saved state, or a throwaway if the host is only being inspected.
  private let hostState: SavedScreen
  /// Holds the state of views that are built only for their labels.
  private let listing: Screen
  private var screens: [String: Screen] = [:]
  private var choice: TabChoice?
  /// The key of the chosen tab, when the app has no `selection`.
  private var ownChoice: String?
  /// The key of the saved tab, until that tab or another has been chosen.
  private var awaitedKey: String?
  /// Whether the user has yet to be told of saved tabs that are gone.
  private var reportsGoneTabs: Bool
  private(set) var chosen: Int = 0
  /// Why another tab is about to show, if the app's code is not the reason.
  private var cause: Moves.Cause?
  /// Whether this is inside another tab view, in which case the digit keys belong to the outer one.
  private(set) var isNested: Bool = false
  private var takesInput: Bool = true
  private let tabKeys: [String]
  private let identity: String
  private let isLate: Bool

  init(_ id: ViewID, in context: Context) {
    self.id = id
    host = context.screen
    hostState = context.saved
    listing = Screen(on: host)
    front = listing
    (tabKeys, identity, isLate) = (context.environment[.tabKeys], context.ids, context.isLate)
    awaitedKey = hostState[\.panes][id]?.chosen
    reportsGoneTabs = awaitedKey != nil
  }

  private var saved: SavedPanes {
    get { hostState[\.panes][id] ?? SavedPanes() }
    set { hostState[\.panes][id] = newValue }
  }

  /// Nil while the screen in front hides it.
  var bar: TabBar? {
    guard !front.chain.contains(where: \.declared.hidesTabBar) else { return nil }
    let labels: [String] = items.map { $0.label + ($0.badge.map { " (\($0))" } ?? "") }
    return TabBar(labels: labels, chosen: chosen, hasKeys: !isNested, choose: takesInput ? choose : { _ in })
  }

  var bindings: [KeyBinding] {
    let count: Int = items.count
    guard count > 1, takesInput, bar != nil else { return [] }
    var stepping = KeyBinding(
      [.character("<"), .character(">")], isNested ? "inner tabs" : "previous or next tab",
      isNested ? .high : nil
    ) { [self] key in
      choose((chosen + (key == .character(">") ? 1 : count - 1)) % count)
    }
    stepping.shortLabel = "<>"
    return (isNested ? [] : [.choosingTab(among: count, choose: choose)]) + [stepping.givingWay]
  }

  /// Lists the tabs in `content` without building them, and closes the screens of tabs that are gone.
  func list(_ content: AnyView, choice: TabChoice?, in context: Context) {
    var nodes: [Node] = []
    var keys: Set<String> = []
    context.inspecting(on: listing) { outer in
      var inner: Context = outer
      inner.walk = ChildWalk(.listing)
      inner.build(content, into: &nodes)
    }
    self.choice = choice
    let oldKeys: Set<String> = Set(items.map(\.key))
    items = nodes.compactMap { $0 as? ChildWalk.Stub }.enumerated().map { offset, stub in
      let tag: (any Hashable)? = stub.tag ?? stub.row?.value
      let tagName: String? = tag.map(ValueType.describe).flatMap { keys.contains($0) ? nil : $0 }
      let key: String = tagName ?? name(of: stub)
      keys.insert(key)
      return Item(key: key, label: stub.label ?? "", badge: stub.badge, tag: tag ?? offset, route: stub.route)
    }
    for key in oldKeys.subtracting(keys) {
      let reason: Removal = host.graph.user.hasActed ? .erased : .stateWaits
      screens.removeValue(forKey: key)?.close(reason)
      if reason == .erased, let screen = saved.screens.removeValue(forKey: key) { host.store?.wipe(screen) }
    }
    for key in keys.subtracting(oldKeys) where context.isLate {
      saved.screens.removeValue(forKey: key).map(host.refuse)
      if awaitedKey == key { awaitedKey = nil }
    }
  }

  /// Selects the saved tab once it exists, unless the user selects another first.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    if let item = items.first(where: { $0.key == awaitedKey }) {
      (ownChoice, cause) = (awaitedKey.take(), .restore)
      if let choice, !choice.holds(item.tag) { return .write { choice.write(item.tag) } }
    }
    guard reportsGoneTabs else { return .nothing }
    let texts: [String] = goneTabs.values.flatMap(\.texts)
    reportsGoneTabs = awaitedKey != nil || !texts.isEmpty
    return reportsGoneTabs ? .missing(.part(texts: texts)) : .nothing
  }

  /// Deletes what was reported, so that the next launch does not report it again.
  func stopReporting() {
    let gone: [String: SavedScreen] = goneTabs
    reportsGoneTabs = false
    for (key, screen) in gone where screen.state.holdsText { saved.screens[key] = nil }
    if saved.chosen.flatMap({ gone[$0] }) != nil { saved.chosen = nil }
  }

  private var goneTabs: [String: SavedScreen] {
    saved.screens.filter { key, _ in !items.contains { $0.key == key } }
  }

  /// Walks the selected tab, which requires that `items` is not empty.
  func update(_ content: AnyView, in outer: Context) {
    let old: Int = exchange(
      &chosen, with: items.firstIndex { choice?.holds($0.tag) ?? ($0.key == ownChoice) } ?? 0)
    if chosen != old, host.isRunning { host.graph.moves.record("show tab \(chosen + 1)", cause ?? .app) }
    if !host.graph.restorer.hasWrites { cause = nil }
    takesInput = outer.input == .open
    isNested = !outer.environment[.tabKeys].isEmpty
    let item: Item = items[chosen]
    if awaitedKey == nil, saved.chosen != item.key {
      // The first frame is not a navigation, so it must not make a dormant store start saving again.
      if front !== listing { host.store?.save() }
      saved.chosen = item.key
    }
    front = screen(of: item)
    update(item, of: content, in: outer, mode: .shown)
    // Walk guarded hidden tabs too, so that a gate that closes cancels the tasks behind it.
    for hidden in items where hidden.key != item.key && screens[hidden.key]?.isGuarded == true {
      let declared: Declarations = host.layer.declared
      update(hidden, of: content, in: outer, mode: .covered)
      host.layer.declared = declared
    }
    // What the app closes or clears in a hidden tab must not come back after a relaunch.
    for hidden in screens.values where hidden !== front && hidden.observer.hasChanged {
      host.graph.later(hidden.followApp)
    }
    host.declared.objects.merge(front.declared.objects) { outer, _ in outer }
    if let odd = items.first(where: { choice?.accepts($0.tag) == false }) {
      host.graph.notices.post("The tab “\(odd.label)” needs a tag of the selection's type", isProblem: true)
    }
  }

  func tab(named name: String) -> (screen: Screen, choose: () -> Void)? {
    guard
      let index = items.firstIndex(where: { $0.key == name }) ?? items.firstIndex(where: { $0.label == name })
    else { return nil }
    return (screen(of: items[index]), { [self] in if index != chosen { choose(index) } })
  }

  override var ownedScreens: [Screen] { Array(screens.values) }

  override var openScreens: [Screen] { [front] }

  override var isContainer: Bool { true }

  override func remove(_ reason: Removal) {
    let erases: Bool = host.graph.erases(reason) && hostState === host.saved
    for screen in Array(screens.values) + [listing] { screen.close(erases ? .erased : .stateWaits) }
    if erases {
      host.graph.pendingLink?.isDelivered = false
      host.store?.erase(id, on: hostState, inTabs: tabKeys, identity: identity)
    }
    if reason == .viewIsGone { hostState[\.panes][id] = nil }
  }

  private func update(_ item: Item, of content: AnyView, in outer: Context, mode: Screen.Mode) {
    var context: Context = outer
    context.environment[.tabKeys].append(item.key)
    let screen: Screen = screen(of: item)
    let walk: ChildWalk? = item.route.isEmpty ? nil : ChildWalk(.picking, route: item.route)
    screen.fallbackTitle = item.label.isEmpty ? nil : item.label
    screen.update(content.adjusting { $0.walk = walk }, in: context, mode: mode)
  }

  private func choose(_ index: Int) {
    if index == chosen, let stack = front.stacks.first {
      stack.perform(.pop(to: stack.floor), by: .user)
    }
    (awaitedKey, cause) = (nil, host.graph.moves.user)
    ownChoice = items[index].key
    choice?.write(items[index].tag)
    screen(of: items[index]).arrival = .tabSwitch
  }

  /// Returns the key for an untagged tab: its id, or else its first title without a count such as " (3)".
  private func name(of stub: ChildWalk.Stub) -> String {
    var position: StableHash = stub.position
    position.combine(id.text)
    let former: ViewID = ViewID(stub.position)
    let name: SavedName = host.names.name(at: position, on: host) {
      let title: String = stub.id?.description ?? (stub.label ?? "").withoutCount
      return SavedName(kind: id.text, title: title, scope: StableHash(), position: position, formerID: former)
    }
    guard let key = name.id?.text else { return former.text }
    if let screen = saved.screens[former.text] {
      saved.screens[key] = screen
      saved.screens[former.text] = nil
    }
    if awaitedKey == former.text { awaitedKey = key }
    return key
  }

  private func screen(of item: Item) -> Screen {
    let screen: Screen =
      screens[item.key] ?? Screen(saved.screens[item.key] ?? SavedScreen(), in: host.store, on: host)
    screen.isLate = isLate
    screens[item.key] = screen
    saved.screens[item.key] = screen.saved
    return screen
  }
}

extension LibraryKey<[String]> {
  /// The keys of the tabs around a view, outermost first.
  static let tabKeys: LibraryKey = LibraryKey([], reach: .layer)
}

extension String {
  fileprivate var withoutCount: String {
    guard last == ")", let open = lastIndex(of: "("), Int(self[open...].dropFirst().dropLast()) != nil else {
      return self
    }
    return String(self[..<open].dropLast(self[..<open].last == " " ? 1 : 0))
  }
}
