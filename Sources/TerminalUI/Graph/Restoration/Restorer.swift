/// A node that gives something saved back to the app: a path, a tab, a sheet, a selection or typed text.
@MainActor
protocol Resumable: ViewNode {
  /// What there is to give back. It is asked in each walk, until the answer is no longer `notYet`.
  func restoration(by restorer: Restorer) -> Restorer.Step
}

/// Gives the saved tree back to the app, from the outside in.
///
/// A write holds the pass, and no screen is entered in a held pass. So each container is restored, and the
/// app has reacted to that, before anything inside it is looked at.
@MainActor
final class Restorer {
  enum Step {
    /// Nothing is saved, or the app has it already.
    case nothing
    /// What was saved has nowhere to go so far, as when rows are still loading.
    case notYet
    /// A write to the app's binding, which is made once the pass is over.
    case write(() -> Void)
  }

  /// Set by `.restoresNavigation()`. Without it, only search text is written back.
  var restoresNavigation: Bool = false
  private unowned let graph: ViewGraph

  init(graph: ViewGraph) {
    self.graph = graph
  }

  func restore(_ node: some Resumable) {
    guard !node.isRestored else { return }
    switch node.restoration(by: self) {
    case .nothing: node.isRestored = true
    case .notYet: break
    case .write(let write):
      graph.hold {
        node.isRestored = true
        write()
      }
    }
  }

  /// Tells the user that the app has opened somewhere other than at its start.
  func reportResumed() {
    graph.notices.post("Resumed")
  }

  /// Tells the user that a part of the place did not come back.
  func reportLoss(_ message: String) {
    graph.notices.post(message, isProblem: true)
  }
}

extension Context {
  var restoresNavigation: Bool { graph.restorer.restoresNavigation }

  /// Restores a node, unless that is done or its screen is only being inspected.
  func restore(_ node: some Resumable) {
    if screen.isRunning { graph.restorer.restore(node) }
  }
}

extension ScreenState {
  /// Whether restoring the screen writes to the app's bindings, which the screens above it may read.
  var holdsAppState: Bool {
    sheets.keys.contains { $0 != SavedSheet.panel } || fields.values.contains { $0.draft != nil }
      || lists.values.contains { $0.isChosen || $0.otherChoice != nil }
  }
}
