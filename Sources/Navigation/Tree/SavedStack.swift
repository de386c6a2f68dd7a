import Synchronization

/// One stack: its root screen, its path, its forward history, and its other tabs.
package final class SavedStack: Equatable, Sendable, Observable {
  package typealias Paths = (path: NavigationPath, future: NavigationPath)

  /// The hidden tabs, and the index of the visible tab among all of them.
  package struct Tabs: Sendable {
    package var hidden: [SavedStack]
    package var current: Int

    package init(hidden: [SavedStack] = [], current: Int = 0) {
      self.hidden = hidden
      self.current = min(current, hidden.count)
    }
  }

  private struct Status {
    var onNavigate: @Sendable (_ cutOff: SavedStack?) -> Void = { _ in }
    var isDiscarding: Bool = false
    var isRefusing: Bool = false
    var awaited: Paths?
  }

  /// The cause and the remedy of a refused push.
  package static let limitMessage: String =
    "a stack can have 10,000 screens at most, so go back before opening another"

  package static let mostTabs: Int = 9

  package let root: SavedScreen
  /// One lock guards both, so that a save during a tab switch neither duplicates nor loses a tab.
  private let storage: Mutex<(paths: Paths, tabs: Tabs)>
  /// The lowest transient screen that has been on the path.
  private let transient: Mutex<Entry?> = Mutex(nil)
  private let status: Mutex<Status> = Mutex(Status())
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  package init(
    root: SavedScreen = SavedScreen(), paths: Paths = (NavigationPath(), NavigationPath()),
    tabs: Tabs = Tabs()
  ) {
    self.root = root
    storage = Mutex((paths, tabs))
  }

  package static func == (left: SavedStack, right: SavedStack) -> Bool { left === right }

  var contents: (paths: Paths, tabs: Tabs) {
    registrar.access(self, keyPath: \.paths)
    return storage.withLock { $0 }
  }

  package var paths: Paths { contents.paths }

  package var tabs: Tabs { contents.tabs }

  package var path: NavigationPath { paths.path }

  /// The path with its forward history on top.
  package var future: NavigationPath { paths.future }

  /// The paths that are still coming back, which the file holds in the place of the part that shows.
  package var awaited: Paths? {
    get { status.withLock { $0.awaited } }
    set { status.withLock { $0.awaited = newValue } }
  }

  /// Whether a transient screen is on the path.
  package var hasTransient: Bool { transientEntry(on: path) != nil }

  /// A copy of this tab, cut off below any transient screen, that later navigation does not change.
  package var snapshot: SavedStack {
    let below: NavigationPath? = transientEntry(on: path).map(path.below)
    return SavedStack(root: SavedScreen(root.state), paths: below.map { ($0, $0) } ?? paths)
  }

  /// Whether the user has typed anything on the root or the path.
  package var holdsText: Bool { root.state.holdsText || path.holdsText() }

  /// Every tab, in order.
  package var allTabs: [SavedStack] {
    let tabs: Tabs = tabs
    return tabs.hidden[..<tabs.current] + [snapshot] + tabs.hidden[tabs.current...]
  }

  /// A copy of this tab for a new one, without its forward history or the containers on its screens.
  package var duplicate: SavedStack {
    let copy: SavedStack = copy { ($0.stacks, $0.panes, $0.sheets) = ([:], [:], [:]) }
    copy.move(to: copy.path, future: copy.path)
    return copy
  }

  /// Whether the last change of path was refused for being too deep.
  package var isRefusing: Bool {
    get {
      registrar.access(self, keyPath: \.isRefusing)
      return status.withLock { $0.isRefusing }
    }
    set {
      guard status.withLock({ exchange(&$0.isRefusing, with: newValue) }) != newValue else { return }
      registrar.withMutation(of: self, keyPath: \.isRefusing) {}
    }
  }

  /// Sets what happens after each `navigate`, which is given any history that it cut off.
  package func onNavigate(_ action: @escaping @Sendable (_ cutOff: SavedStack?) -> Void) {
    status.withLock { $0.onNavigate = action }
  }

  /// Runs `body`, during which history that is cut off is not kept if `isDiscarding` is true.
  package func discardingHistory(if isDiscarding: Bool, _ body: () -> Void) {
    let before: Bool = status.withLock { exchange(&$0.isDiscarding, with: isDiscarding) }
    body()
    status.withLock { $0.isDiscarding = before }
  }

  /// Whether a path is within the limit, or no deeper than the history that an earlier release saved.
  package func admits(_ path: NavigationPath) -> Bool {
    path.count <= max(NavigationPath.deepest, future.count)
  }

  /// Goes to a path for a router or a view, or sets `isRefusing` if it is too deep.
  package func navigate(to new: NavigationPath, future: NavigationPath? = nil) {
    let old: Paths = paths
    guard new.top !== old.path.top else { return }
    isRefusing = !admits(new)
    guard admits(new) else { return }
    if new.count < old.path.count { awaited = nil }
    move(to: new, future: future)
    let status: Status = status.withLock { $0 }
    status.onNavigate(status.isDiscarding ? nil : cutOff(from: old))
  }

  /// Sets the path, and keeps the forward history only if the new path is a prefix of it.
  package func move(to path: NavigationPath, future: NavigationPath? = nil, tabs: Tabs? = nil) {
    if awaited?.path.entry(atDepth: path.count) !== path.top { awaited = nil }
    registrar.withMutation(of: self, keyPath: \.paths) {
      storage.withLock { contents in
        var ahead: NavigationPath = future ?? contents.paths.future
        ahead = ahead.below(transientEntry(on: ahead))
        contents = (
          (path, ahead.entry(atDepth: path.count) === path.top ? ahead : path), tabs ?? contents.tabs
        )
      }
    }
  }

  /// Marks an entry as transient, so that Forward cannot return to it or to any entry above it.
  package func markTransient(_ entry: Entry) {
    guard path.contains(entry), transientEntry(on: path.truncated(to: entry.depth)) == nil else { return }
    transient.withLock { $0 = entry }
    move(to: path)
  }

  /// Shortens the path to the values that the file has or can find, in case the app puts the others back.
  func awaitUnsavedValues() {
    let whole: Paths = paths
    guard let unsaved = whole.path.firstValueless else { return }
    move(to: whole.path.below(unsaved), future: whole.path.below(unsaved))
    awaited = whole
  }

  /// Takes an entry and all above it out of the file and the forward history, though the app may still hold them.
  package func erase(from entry: Entry) {
    entry.screen[\.isErased] = true
    entry.screen[\.isTransient] = true
    awaited = nil
    if path.contains(entry) { markTransient(entry) } else { move(to: path, future: future.below(entry)) }
  }

  private func transientEntry(on path: NavigationPath) -> Entry? {
    transient.withLock { $0 }.flatMap { path.contains($0) ? $0 : nil }
  }

  /// Returns the old stack if navigating from `old` discarded two or more screens of its history.
  private func cutOff(from old: Paths) -> SavedStack? {
    let shared: Int = old.future.depthShared(with: future)
    guard shared < path.count, old.future.count - shared >= 2 else { return nil }
    return SavedStack(
      root: SavedScreen(root.state), paths: shared < old.path.count ? old : (old.future, old.future))
  }

  /// Forgets the screens of this tab.
  package func clear() {
    root[\.self] = ScreenState()
    awaited = nil
    move(to: NavigationPath(), future: NavigationPath())
  }
}
