/// Something that has to write to the app, as a node does that brings back a path, a tab, a sheet or text.
@MainActor
protocol Resumable: AnyObject {
  /// Returns what is to be done next, which each walk asks.
  func restoration(by restorer: Restorer) -> Restorer.Step
  /// Called once the user has seen the notice about what it answered was `missing`.
  func stopReporting()
}

extension Resumable {
  func stopReporting() {}
}

/// Gathers the writes that a walk wants, makes them after it, and reports once what could not be restored.
///
/// A walk that wants a write enters no more screens, and is not drawn. So each container is restored, and the
/// app reacts to that, before the screens inside it run.
@MainActor
final class Restorer {
  enum Step {
    /// Nothing is saved, the app has it already, or it must wait and the user need not be told.
    case nothing
    /// The saved state cannot be restored, at least until more loads, so a notice shows until the next key.
    case missing(Loss)
    /// A write to the app's binding, which is made once the pass is over.
    case write(() -> Void)
    /// The node must be asked again, once a walk has left nothing else to restore.
    case afterWalk
  }

  /// The kind of state that could not be restored, from least to most serious.
  enum Loss: Comparable {
    case choice, screen, text
  }

  /// True while the nodes that answered `afterWalk` are asked again.
  private(set) var isWalkOver: Bool = false
  private unowned let graph: ViewGraph
  private var missing: [ObjectIdentifier: (node: any Resumable, screen: Screen, loss: Loss)] = [:]
  private var deferred: [(node: any Resumable, screen: Screen)] = []
  private var writes: [() -> Void] = []
  /// The text of the current notice about unrestored state.
  private var notice: String?

  init(graph: ViewGraph) {
    self.graph = graph
  }

  /// Whether the walk wants something written before its frame can be shown.
  var hasWrites: Bool { !writes.isEmpty }

  func restore(_ node: some Resumable, on screen: Screen) {
    guard !screen.names.isChecking else { return }
    let step: Step = node.restoration(by: self)
    if !missing.isEmpty { missing[ObjectIdentifier(node)] = nil }
    switch step {
    case .nothing: break
    case .afterWalk: deferred.append((node, screen))
    case .missing(let loss): missing[ObjectIdentifier(node)] = (node, screen, loss)
    case .write(let write): writes.append(write)
    }
  }

  /// Ends the walk early, and does some work before the next.
  func afterPass(_ write: @escaping () -> Void) {
    writes.append(write)
  }

  /// Makes the writes, which is the only way that restoring changes the app.
  func write() {
    for write in exchange(&writes, with: []) { write() }
  }

  func close() {
    (writes, deferred, missing) = ([], [], [:])
  }

  /// Asks the nodes that answered `afterWalk` again, unless the pass has something else to restore first.
  func restoreDeferred() {
    isWalkOver = true
    for (node, screen) in exchange(&deferred, with: []) where !hasWrites { restore(node, on: screen) }
    isWalkOver = false
  }

  /// Posts the "Resumed" notice, unless a notice about unrestored state is showing.
  func reportResumed() {
    if notice == nil { graph.notices.post(Notices.resumed) }
  }

  /// Updates the notice about unrestored state after a pass, and returns whether it changed.
  func reviewLosses() -> Bool {
    if !missing.isEmpty { missing = missing.filter { !$0.value.screen.isClosed } }
    let losses: [(screen: Screen, loss: Loss)] =
      missing.values.map { ($0.screen, $0.loss) } + graph.screens.flatMap(unclaimed)
    let new: String? = losses.max { $0.loss < $1.loss }.map { message(about: $0.loss, on: $0.screen) }
    guard new != notice else { return false }
    for old in [notice, Notices.resumed] { graph.notices.withdraw(old) }
    graph.notices.post(new ?? Notices.resumed, isProblem: new != nil)
    notice = new
    return true
  }

  /// Marks the current losses as reported, so that their notice is not shown again.
  ///
  /// The window calls this on each key, by which time the user has seen the notice.
  func acknowledgeLosses() {
    guard notice.take() != nil else { return }
    for (node, screen, _) in exchange(&missing, with: [:]).values {
      node.stopReporting()
      screen.observer.markChanged()
    }
    for screen in graph.screens { screen.names.missing.forEach(screen.names.giveUp) }
  }

  /// Returns a loss for each piece of a screen's saved state whose view no longer exists.
  private func unclaimed(on screen: Screen) -> [(screen: Screen, loss: Loss)] {
    screen.names.missing.map { (screen, screen.saved.state.holdsText(in: $0) ? .text : .screen) }
  }

  private func message(about loss: Loss, on screen: Screen) -> String {
    if loss == .choice, screen.saved.state.holdsText {
      return "Only the text came back, so check the other choices here"
    }
    guard loss == .text, let store = screen.store, let path = store.path else {
      return Notices.partLost
    }
    store.keepPrevious()
    return "\(Notices.partLost). What you typed there is in \(path).previous"
  }
}

extension Context {

  /// Restores a node, unless its screen is only being inspected.
  func restore(_ node: some Resumable) {
    if screen.isRunning { graph.restorer.restore(node, on: screen) }
  }
}

extension ScreenState {
  /// Whether restoring the screen writes to the app's bindings, which the screens above it may read.
  var holdsAppState: Bool {
    sheets.keys.contains { $0 != SavedSheet.panel } || fields.values.contains { $0.draft != nil }
      || lists.values.contains { $0.isChosen || $0.otherChoice != nil }
  }
}
