/// A node that restores saved state to the app: a path, a tab, a sheet, a selection or typed text.
@MainActor
protocol Resumable: ViewNode {
  /// Returns the node's next restoration step.
  ///
  /// The restorer calls this in each walk, until it returns `nothing` or its write has been made.
  func restoration(by restorer: Restorer) -> Restorer.Step
}

/// Restores the saved tree to the app, outermost first, and reports once what could not be restored.
///
/// A write holds the pass, and a held pass enters no more screens. So each container is restored, and the app
/// reacts to that, before the screens inside it are walked.
@MainActor
final class Restorer {
  enum Step {
    /// Nothing is saved, or the app has it already.
    case nothing
    /// The saved state cannot be restored yet, and the user need not be told.
    case notYet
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

  /// Set by `.restoresNavigation()`.
  ///
  /// Without it, only search text is written back.
  var restoresNavigation: Bool = false
  /// True while the nodes that answered `afterWalk` are asked again.
  private(set) var isWalkOver: Bool = false
  private unowned let graph: ViewGraph
  private var missing: [ObjectIdentifier: (node: ViewNode, screen: Screen, loss: Loss)] = [:]
  private var deferred: [(node: any Resumable, screen: Screen)] = []
  /// The text of the current notice about unrestored state.
  private var notice: String?

  init(graph: ViewGraph) {
    self.graph = graph
  }

  func restore(_ node: some Resumable, on screen: Screen) {
    guard !node.isRestored else { return }
    let step: Step = node.restoration(by: self)
    guard !screen.names.isChecking else { return }
    if !missing.isEmpty { missing[ObjectIdentifier(node)] = nil }
    switch step {
    case .nothing: node.isRestored = true
    case .notYet: break
    case .afterWalk: deferred.append((node, screen))
    case .missing(let loss): missing[ObjectIdentifier(node)] = (node, screen, loss)
    case .write(let write):
      graph.hold {
        node.isRestored = true
        write()
      }
    }
  }

  /// Asks the nodes that answered `afterWalk` again, unless the pass has something else to restore first.
  func restoreDeferred() {
    isWalkOver = true
    for (node, screen) in exchange(&deferred, with: []) where !graph.isHeld { restore(node, on: screen) }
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
      node.isLossReported = true
      screen.observer.markChanged()
    }
    for screen in graph.screens { screen.names.missing.forEach(screen.names.giveUp) }
  }

  /// Returns a loss for each piece of a screen's saved state whose view no longer exists.
  private func unclaimed(on screen: Screen) -> [(screen: Screen, loss: Loss)] {
    screen.names.missing.compactMap { id in
      // A field and its `@State` both save the text, so nothing is lost if either one still exists.
      if !restoresNavigation || isSavedElsewhere(id, on: screen) {
        screen.names.giveUp(on: id)
        return nil
      }
      return (screen, screen.saved.state.holdsText(in: id) ? .text : .screen)
    }
  }

  private func isSavedElsewhere(_ id: ViewID, on screen: Screen) -> Bool {
    guard let draft = screen.saved[\.fields][id]?.draft else { return false }
    if let control = draft.control, !screen.names.isUnclaimed(control) { return true }
    guard !draft.isChoice else { return false }
    return graph.screens.contains { other in
      let missing: [ViewID] = other.names.missing
      return other.saved[\.fields].contains {
        $0.value.draft?.text == draft.text && !missing.contains($0.key)
      }
    }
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
  var restoresNavigation: Bool { graph.restorer.restoresNavigation }

  /// Restores a node, unless that is done or its screen is only being inspected.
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
