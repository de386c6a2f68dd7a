/// Keeps the saved path, whose entries carry their screens' state, in sync with a path that the app owns.
///
/// The saved path also contains pushed views. As in SwiftUI, those are not part of the app's path.
@MainActor
final class PathReconciler {
  private let saved: SavedStack
  /// Whether pushed views count as the app's values, as they do for a router.
  private let sharesViews: Bool
  /// The path last written to the app's binding, whose entries are reused if the app accepts it.
  private var proposed: NavigationPath?
  private var seen: Any?
  /// How many values the app's path had when it was last read.
  private var count: Int = 0
  /// The paths of the last launch, or of a place or tab being opened, whose screens can still be restored.
  ///
  /// They are kept until the app's path arrives, which may happen later in a task.
  private var restorable: SavedStack.Paths?
  /// Whether the app has put back a value that the file could not hold, and so saves its path by itself.
  private(set) var isRestoredByApp: Bool = false

  init(_ saved: SavedStack, following source: PathSource) {
    self.saved = saved
    sharesViews = source.router != nil
    restorable = (saved.path, saved.future)
  }

  /// Whether the app's path has values that the saved path refused.
  var isAppAhead: Bool { count > saved.path.entries.count(where: isValue) }

  /// Updates the saved path to match the app's, and returns whether that restored the `restorable` path.
  func follow(_ source: PathSource, keepsProposal: Bool = false) -> Bool {
    guard source.router?.stack !== saved else { return false }
    let change: PathSource.Change = source.read(seen)
    // Keep the proposal if asked to: a binding to a copy of the path shows a write only in the next frame.
    let asked: NavigationPath? = keepsProposal ? proposed : proposed.take()
    var path: NavigationPath =
      seen == nil ? NavigationPath() : dropping(count - change.kept, from: saved.path)
    if let asked, !change.added.isEmpty {
      // The move may also have popped pushed views, which the app's path knows nothing of.
      let shared: NavigationPath = path.truncated(to: asked.depthShared(with: path))
      if lastValue(of: shared) === lastValue(of: path) { path = shared }
    }
    let known: [NavigationPath] = [asked, saved.path, restorable?.future ?? saved.awaited?.future].compactMap
    { $0 }
    for entry in change.added {
      let match: (entry: Entry, path: NavigationPath)? = known.lazy.compactMap { other in
        self.value(after: path, in: other).map { ($0, other) }
      }.first { $0.entry.hasSameValue(as: entry) }
      if let match, match.entry.json == nil, match.entry.value == nil { isRestoredByApp = true }
      if let value = entry.value { match?.entry.value = value }
      if let match {
        path.advance(along: match.path, to: match.entry.depth)
      } else {
        path.append(copyOf: entry, screen: entry.screen)
      }
    }
    if let asked, lastValue(of: asked) === lastValue(of: path) { path = asked }
    seen = change.snapshot
    count = change.kept + change.added.count
    let isResumed: Bool = restorable.map { lastValue(of: $0.path) === lastValue(of: path) } == true
    saved.navigate(to: path, future: restorable.map { isResumed ? $0.future : path })
    if isResumed || !path.isEmpty { restorable = nil }
    return isResumed && !path.isEmpty
  }

  /// Stops giving saved screens to equal values, since after a press those may be another person's.
  func endRestoring() {
    restorable = nil
  }

  /// Writes `next` to the app's path, or returns the first entry that the app's path cannot hold.
  func propose(_ next: NavigationPath, to source: PathSource) -> Entry? {
    if source.router?.stack === saved {
      source.set(next)
      return nil
    }
    let shared: Int = next.depthShared(with: saved.path)
    let added: [Entry] = next.entries(above: shared).filter(isValue)
    if let refused = added.first(where: { !source.accepts($0) }) { return refused }
    let removed: Int = saved.path.entries(above: shared).count(where: isValue)
    // A screen that the user pushes starts fresh, even if the last launch had one with an equal value.
    proposed = next
    restorable = nil
    if removed > 0 || !added.isEmpty { source.write(count - removed, added) }
    return nil
  }

  /// Replaces the app's path with as much of a saved one as it can hold, and returns whether that is all.
  func give(_ paths: SavedStack.Paths, to source: PathSource) -> Bool {
    let ready: NavigationPath = paths.path.ready
    let refused: Entry? = ready.entries.first { isValue($0) && !source.accepts($0) }
    let path: NavigationPath = ready.below(refused)
    let isWhole: Bool = path.count == paths.path.count
    guard source.router?.stack !== saved else {
      saved.move(to: path, future: paths.future)
      return isWhole
    }
    source.write(0, path.entries.filter(isValue))
    proposed = path
    restorable = isWhole ? paths : nil
    seen = nil
    return isWhole
  }

  private func isValue(_ entry: Entry) -> Bool { sharesViews || !entry.isPushedView }

  private func lastValue(of path: NavigationPath) -> Entry? {
    path.entries.last(where: isValue)
  }

  /// Returns `path` without its last `values` values and any pushed views above them.
  private func dropping(_ values: Int, from path: NavigationPath) -> NavigationPath {
    guard values > 0 else { return path }
    return path.below(path.entries.filter(isValue).suffix(values).first)
  }

  /// Returns the first value in `known` above `path`, or nil if `known` does not extend `path`.
  private func value(after path: NavigationPath, in known: NavigationPath) -> Entry? {
    guard known.count > path.count, known.entry(atDepth: path.count) === path.top else { return nil }
    return known.entries(above: path.count).first(where: isValue)
  }
}
