/// A node that gives something saved back to the app: a path, a tab, a sheet, a selection or typed text.
@MainActor
protocol Resumable: ViewNode {
  /// What there is to give back. It is asked in each walk, until it answers `nothing` or its write is made.
  func restoration(by restorer: Restorer) -> Restorer.Step
}

/// Gives the saved tree back to the app, from the outside in, and says once what did not come back.
///
/// A write holds the pass, and no screen is entered in a held pass. So each container is restored, and the
/// app has reacted to that, before anything inside it is looked at.
@MainActor
final class Restorer {
  enum Step {
    /// Nothing is saved, or the app has it already.
    case nothing
    /// What was saved has nowhere to go so far, and that is not worth a notice.
    case notYet
    /// What was saved has nowhere to go, which a notice says until the next key. It may still load.
    case missing(Loss)
    /// A write to the app's binding, which is made once the pass is over.
    case write(() -> Void)
    /// The node must be asked again, once a walk has left nothing else to restore.
    case afterWalk
  }

  /// What the user loses if something does not come back, least first.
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
  /// The notice about what is missing, while it shows.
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

  /// Tells the user that the app has opened somewhere other than at its start.
  func reportResumed() {
    if notice == nil { graph.notices.post(Notices.resumed) }
  }

  /// Keeps the notice true to what is missing after a pass, and returns whether it changed.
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

  /// Called at each key.
  ///
  /// The user has now seen the notice, so it is not given again.
  func acknowledgeLosses() {
    guard notice.take() != nil else { return }
    for (node, screen, _) in exchange(&missing, with: [:]).values {
      node.isLossReported = true
      screen.observer.markChanged()
    }
    for screen in graph.screens { screen.names.missing.forEach(screen.names.giveUp) }
  }

  /// The losses of a screen whose saved state has views that the app no longer has.
  private func unclaimed(on screen: Screen) -> [(screen: Screen, loss: Loss)] {
    screen.names.missing.compactMap { id in
      // Text is saved both by its field and by the `@State` that it is in, and one of them is enough.
      if !restoresNavigation || isHeldElsewhere(id, on: screen) {
        screen.names.giveUp(on: id)
        return nil
      }
      return (screen, screen.memory.saved.state.holdsText(in: id) ? .text : .screen)
    }
  }

  private func isHeldElsewhere(_ id: ViewID, on screen: Screen) -> Bool {
    guard let draft = screen.memory[\.fields][id]?.draft else { return false }
    if let control = draft.control, !screen.names.isUnclaimed(control) { return true }
    guard !draft.isChoice else { return false }
    return graph.screens.contains { other in
      let missing: [ViewID] = other.names.missing
      return other.memory[\.fields].contains {
        $0.value.draft?.text == draft.text && !missing.contains($0.key)
      }
    }
  }

  private func message(about loss: Loss, on screen: Screen) -> String {
    if loss == .choice, screen.memory.saved.state.holdsText {
      return "Only the text came back, so check the other choices here"
    }
    guard loss == .text, let store = screen.memory.store, let path = store.path else {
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
