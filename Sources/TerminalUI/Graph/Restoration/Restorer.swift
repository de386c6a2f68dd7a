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

  /// State that could not be restored.
  enum Loss {
    /// A choice or other state beside text that did come back.
    case choice
    /// A screen or a field, with the texts that were typed there.
    case part(texts: [String])
  }

  /// True while the nodes that answered `afterWalk` are asked again.
  private(set) var isWalkOver: Bool = false
  private unowned let graph: ViewGraph
  private var missing: [ObjectIdentifier: (node: any Resumable, screen: Screen, loss: Loss)] = [:]
  private var deferred: [(node: any Resumable, screen: Screen)] = []
  private var writes: [() -> Void] = []
  /// The current notice about unrestored state, and the texts that it is about.
  private var notice: (text: String, texts: [String], file: String?, store: Store?)?
  /// For each container that has been restored since the last key, whether it still shows that place.
  private var claims: [() -> Bool] = []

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
    (writes, deferred, missing, claims, notice) = ([], [], [:], [], nil)
  }

  /// Asks the nodes that answered `afterWalk` again, unless the pass has something else to restore first.
  func restoreDeferred() {
    isWalkOver = true
    for (node, screen) in exchange(&deferred, with: []) where !hasWrites { restore(node, on: screen) }
    isWalkOver = false
  }

  /// Has the window say "Resumed", if `holds` is still true once the frame's effects have run.
  func reportResumed(while holds: @escaping () -> Bool) {
    claims.append(holds)
  }

  /// Updates the notices about restoring after a frame, and returns whether they changed.
  func reviewLosses() -> Bool {
    if !missing.isEmpty { missing = missing.filter { !$0.value.screen.isClosed } }
    let losses: [(screen: Screen, loss: Loss)] =
      missing.values.map { ($0.screen, $0.loss) } + graph.screens.flatMap(unclaimed)
    guard !losses.isEmpty || notice != nil || !claims.isEmpty else { return false }
    let before: [Notices.Notice] = graph.notices.current
    report(losses)
    if losses.isEmpty, graph.leaving.question == nil, !claims.isEmpty, claims.allSatisfy({ $0() }) {
      graph.notices.post(Notices.resumed)
    } else {
      graph.notices.withdraw(Notices.resumed)
    }
    return graph.notices.current != before
  }

  /// Marks the current losses as reported, so that their notice is not shown again.
  ///
  /// The window calls this on each key, by which time the user has seen the notice.
  func acknowledgeLosses() {
    claims = []
    guard notice.take() != nil else { return }
    for (node, screen, _) in exchange(&missing, with: [:]).values {
      node.stopReporting()
      screen.observer.markChanged()
    }
    for screen in graph.screens { screen.names.missing(on: screen).forEach(screen.names.giveUp) }
  }

  /// Returns a loss for each piece of a screen's saved state that no view has taken.
  private func unclaimed(on screen: Screen) -> [(screen: Screen, loss: Loss)] {
    let views: [Loss] = screen.names.missing(on: screen).map {
      .part(texts: screen.saved.state.texts(in: $0))
    }
    let isHalf: Bool =
      screen.isJustRestored && screen.mode == .shown && screen.hasAlteredText && graph.stores.savesAll
      && !AppState(of: graph.root).lost(of: screen.saved[\.alterations], comparing: .contents).isEmpty
    return (views + (isHalf ? [.choice] : [])).map { (screen, $0) }
  }

  /// Shows one notice for all the losses, and keeps their texts in a file for as long as they are missing.
  private func report(_ losses: [(screen: Screen, loss: Loss)]) {
    let typed: [(screen: Screen, texts: [String])] = losses.compactMap { screen, loss in
      if case .part(let texts) = loss, !texts.isEmpty { (screen, texts) } else { nil }
    }
    let texts: [String] = Set(typed.flatMap(\.texts)).sorted()
    let isOnlyText: Bool = losses.allSatisfy { screen, loss in
      if case .choice = loss { screen.saved.state.holdsText } else { false }
    }
    let start: String = isOnlyText ? Notices.onlyText : Notices.partLost
    if let notice {
      guard losses.isEmpty || notice.texts != texts || !notice.text.hasPrefix(start) else { return }
      graph.notices.withdraw(notice.text)
      if let file = notice.file, let store = notice.store {
        graph.keeper.discard(file, of: notice.texts, in: store)
      }
    }
    notice = losses.isEmpty ? nil : (start, texts, nil, nil)
    if let screen = typed.first?.screen, let store = screen.store, graph.stores.savesAll {
      let (file, place) = graph.keeper.keep(texts, in: store, within: screen.savedAround)
      notice = ("\(start). What you typed there \(place)", texts, file, store)
    }
    if let notice { graph.notices.post(notice.text, isProblem: true) }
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
