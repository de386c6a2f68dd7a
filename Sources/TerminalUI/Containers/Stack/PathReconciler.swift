/// Follows a path that the app owns with a saved one, whose entries carry their screens' state.
///
/// The saved path also has the pushed views, which as in SwiftUI are no part of the app's.
@MainActor
final class PathReconciler {
  private let saved: SavedStack
  /// Whether pushed views count as the app's values, as they do for a router.
  private let sharesViews: Bool
  /// Whether the saved path is the app's own, as it is for a router with a file, and so needs no following.
  private let isAppsPath: Bool
  /// The entries that a key has just asked the app to take, to be reused if it does.
  private var proposed: NavigationPath?
  private var seen: Any?
  /// How many values the app's path had when it was last read.
  private var count: Int = 0
  /// The stack as it was left, kept until the app's path arrives, which may be from a task.
  private var left: SavedStack.Paths?

  init(_ saved: SavedStack, following source: PathSource) {
    self.saved = saved
    sharesViews = source.router != nil
    isAppsPath = source.router?.stack === saved
    left = (saved.path, saved.future.withValues)
  }

  /// Catches up with the app's path, and says whether that brought back the stack as it was left.
  func follow(_ source: PathSource, keepsProposal: Bool = false) -> Bool {
    guard !isAppsPath else {
      (count, proposed, left) = (saved.path.count, nil, nil)
      return false
    }
    let change: PathSource.Change = source.read(seen)
    // A binding that was made from a copy of the path shows the write only in the next frame.
    let asked: NavigationPath? = keepsProposal ? proposed : proposed.take()
    var path: NavigationPath =
      seen == nil ? NavigationPath() : dropping(count - change.kept, from: saved.path)
    if let asked, !change.added.isEmpty {
      // The move may also have popped pushed views, which the app's path knows nothing of.
      let shared: NavigationPath = path.truncated(to: asked.depthShared(with: path))
      if lastValue(of: shared) === lastValue(of: path) { path = shared }
    }
    let known: [NavigationPath] = [asked, saved.path, left?.future].compactMap { $0 }
    for entry in change.added {
      let twin: Entry? = known.lazy.compactMap { self.value(after: path, in: $0) }.first {
        $0.hasSameValue(as: entry)
      }
      if let value = entry.value { twin?.value = value }
      if let twin { path.top = twin } else { path.append(copyOf: entry, screen: entry.screen) }
    }
    if let asked, lastValue(of: asked) === lastValue(of: path) { path = asked }
    (seen, count) = (change.snapshot, change.kept + change.added.count)
    let isResumed: Bool = left.map { lastValue(of: $0.path) === lastValue(of: path) } == true
    if path.top !== saved.path.top { saved.move(to: path, future: left.map { isResumed ? $0.future : path }) }
    if isResumed || !path.isEmpty { left = nil }
    return isResumed && !path.isEmpty
  }

  /// Asks the app to go to a path, or returns the first entry that its path cannot hold.
  func propose(_ next: NavigationPath, to source: PathSource) -> Entry? {
    let shared: Int = next.depthShared(with: saved.path)
    let added: [Entry] = next.entries(above: shared).filter(isValue)
    if let refused = added.first(where: { !source.accepts($0) }) { return refused }
    let removed: Int = saved.path.entries(above: shared).count(where: isValue)
    // A screen that the user pushes is a new one, even if the last launch had its like.
    (proposed, left) = (next, nil)
    if removed > 0 || !added.isEmpty { source.write(count - removed, added) }
    return nil
  }

  /// Replaces the app's path with as much of a saved one as it can hold, and returns whether that is all.
  func give(_ paths: SavedStack.Paths, to source: PathSource) -> Bool {
    let ready: NavigationPath = paths.path.withValues
    let refused: Entry? = ready.entries().first { isValue($0) && !source.accepts($0) }
    let path: NavigationPath = refused.map { NavigationPath(top: $0.parent) } ?? ready
    let isWhole: Bool = path.count == paths.path.count
    source.write(0, path.entries().filter(isValue))
    proposed = path
    left = isWhole ? paths : nil
    seen = nil
    return isWhole
  }

  private func isValue(_ entry: Entry) -> Bool { sharesViews || !entry.isPushedView }

  private func lastValue(of path: NavigationPath) -> Entry? {
    var entry: Entry? = path.top
    while let view = entry, !isValue(view) { entry = view.parent }
    return entry
  }

  /// The path without its last values, and the views above those.
  private func dropping(_ values: Int, from path: NavigationPath) -> NavigationPath {
    (0..<max(values, 0)).reduce(path) { path, _ in NavigationPath(top: lastValue(of: path)?.parent) }
  }

  /// The next value of a known path, if that path goes through this one.
  private func value(after path: NavigationPath, in known: NavigationPath) -> Entry? {
    guard known.count > path.count, known.entry(atDepth: path.count) === path.top else { return nil }
    return (path.count + 1...known.count).lazy.compactMap(known.entry(atDepth:)).first(where: isValue)
  }
}
