/// A stack as a file holds it.
struct StackState: Savable {
  /// Screens that Forward would bring back.
  struct Forward: Savable {
    @Saved var path: [String] = []
    @Saved var screens: [ScreenState] = []
  }

  /// SwiftUI's array of type names and JSON, top first, or nil in a file that has no valid one.
  @Saved var path: Path? = nil
  /// A screen for each of the path's values, in the same order.
  @Saved var screens: [ScreenState] = []
  @Saved var root: ScreenState = ScreenState()
  /// Before version 4, whether there were screens above these that could not be saved.
  @Saved var cut: Bool = false
  @Saved var forward: Forward = Forward()
  /// The hidden tabs of `.navigationTabs()`, and this stack's position among them.
  @Saved var tabs: [StackState] = []
  @Saved var tab: Int = 0

  /// A path's items, which unlike other members must be an array even when there are none.
  struct Path: Codable, Equatable {
    let items: [String]

    init(items: [String]) {
      self.items = items
    }

    init(from decoder: any Decoder) throws {
      _ = try decoder.unkeyedContainer()
      items = [String](leniently: decoder)
    }

    func encode(to encoder: any Encoder) throws { try items.encode(to: encoder) }
  }
}

extension StackState {
  /// Leaves out a transient screen, and all above it.
  init(_ stack: SavedStack) {
    let (shown, tabs) = stack.root[\.isDetached] ? SavedStack().contents : stack.contents
    let paths: SavedStack.Paths = stack.awaited ?? shown
    let saved: ArraySlice<Entry> = paths.path.belowTransient.entries[...]
    let ahead: ArraySlice<Entry> = paths.future.belowTransient.entries(above: saved.count)
    self.init(
      path: Path(items: saved.items), screens: saved.screens, root: stack.root.state.forFile,
      forward: Forward(path: ahead.items, screens: ahead.screens), tabs: tabs.hidden.map(StackState.init),
      tab: tabs.current)
  }

  func paths() throws(FormatError) -> SavedStack.Paths {
    func restored(_ screens: [ScreenState]) -> [SavedScreen] { screens.map { SavedScreen($0.fromFile) } }
    guard let items = path?.items else { throw .missing("path") }
    var path = try NavigationPath(items: items, screens: restored(screens))
    if cut {
      path.append(typeName: "", json: nil, screen: SavedScreen())
      path.top?.screen.withholdValue()
    }
    let future = try? NavigationPath(items: forward.path, screens: restored(forward.screens), on: path)
    return (path, future ?? path)
  }
}

extension SavedStack: Codable {
  /// A stack whose path is damaged keeps its root.
  convenience init(_ state: StackState, paths: Paths? = nil) {
    // The limit holds for the tab that shows too, so the others that are kept are those nearest to it.
    let hidden = Array(state.tabs.dropFirst(max(min(state.tab, state.tabs.count) - Self.mostTabs + 1, 0)))
    self.init(
      root: SavedScreen(state.root.fromFile),
      paths: paths ?? (try? state.paths()) ?? (NavigationPath(), NavigationPath()),
      tabs: Tabs(hidden: hidden.prefix(Self.mostTabs - 1).map { SavedStack($0) }, current: state.tab))
  }

  package convenience init(from decoder: any Decoder) {
    self.init(StackState(leniently: decoder))
  }

  package func encode(to encoder: any Encoder) throws {
    try StackState(self).encode(to: encoder)
  }
}

extension ArraySlice<Entry> {
  fileprivate var screens: [ScreenState] { reversed().map(\.screen.state.forFile) }

  fileprivate var items: [String] {
    reversed().flatMap { entry in
      if case .enumCase(let json) = entry.screen[\.standIn] { return [entry.typeName, json] }
      return [entry.typeName, entry.screen.holds(\.omitsValue) ? "null" : entry.json ?? "null"]
    }
  }
}
