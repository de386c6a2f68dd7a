import Terminal

/// Tracks whether a view is on screen, for `.onAppear` and `.onDisappear`.
class AppearanceNode: ViewNode {
  enum Presence {
    /// The view has not appeared yet, has scrolled out of sight, or is gone.
    case absent
    /// The view is on a screen that is hidden or covered.
    case covered
    case shown
  }

  var action: (_ old: Presence, _ new: Presence) -> Void = { _, _ in }
  fileprivate let screen: Screen
  fileprivate private(set) var presence: Presence = .absent
  /// Whether this pass has drawn the view, if it is in a list or a lazy stack, and nil otherwise.
  fileprivate var isInView: Bool?
  /// The pushed or presented screen that the view is part of.
  fileprivate weak var page: Screen?

  required init(on screen: Screen) {
    self.screen = screen
  }

  /// Whether the view is on a transient screen, whose work must not start again when it is uncovered.
  var startsOnce: Bool { page?.runsTransient == true }

  /// Updates `presence` after each pass whose walk reached the view.
  func settle() {
    // A pass that ends in a write to the app's state draws nothing, so visibility is unknown.
    guard !screen.isGone, isInView == nil || !screen.graph.restorer.hasWrites else { return }
    if screen.mode == .shown {
      move(to: isInView == false ? .absent : .shown)
    } else if isInView != false {
      move(to: .covered)
    }
  }

  override func screenDidHide() {
    if presence == .shown { screen.graph.later { self.move(to: .covered) } }
  }

  override func remove(_ reason: Removal) {
    screen.graph.later { self.move(to: .absent) }
  }

  fileprivate func move(to new: Presence) {
    let old: Presence = exchange(&presence, with: new)
    if old != new { action(old, new) }
  }
}

/// Runs the work of `.task` for as long as its view shows.
final class TaskNode: AppearanceNode {
  private var work: @MainActor () async -> Void = {}
  private var id: (any Equatable)?
  /// Whether the work is to start once the pass is over.
  private var isDue: Bool = false
  private var task: Task<Void, Never>?
  private var runs: Int = 0

  var isWorking: Bool { runs > 0 }

  func update(work: @escaping @MainActor () async -> Void, id new: (any Equatable)?) {
    func differs<ID: Equatable>(_ new: ID) -> Bool { id as? ID != new }
    // A new id restarts only an existing task. A cancelled one restarts when its view appears again.
    if let new, differs(new), task != nil { isDue = true }
    if new != nil { screen.watchWhileCovered() }
    self.work = work
    id = new
  }

  override func settle() {
    super.settle()
    guard exchange(&isDue, with: false), presence != .absent, !screen.isGone else { return }
    task?.cancel()
    // As in SwiftUI, a task starts after each `.onAppear` of its frame.
    screen.graph.later { [self] in
      guard !screen.isGone else { return }
      runs += 1
      task = Task.immediate { @MainActor [work, weak self] in
        await work()
        self?.runs -= 1
      }
    }
  }

  override func remove(_ reason: Removal) {
    task?.cancel()
  }

  /// Cancels the task or schedules it to start when the view's presence changes.
  ///
  /// A screen restored beneath another also starts its task, because the one above may need what it loads.
  fileprivate override func move(to new: Presence) {
    let old: Presence = presence
    super.move(to: new)
    guard old != new, !startsOnce || old == .absent || new == .absent else { return }
    task.take()?.cancel()
    isDue = old == .absent || new == .shown
  }
}

/// Tells an `AppearanceNode` when part of its view is drawn inside the visible area.
private final class SightNode: WrapperNode {
  private let appearance: AppearanceNode

  init(_ content: Node, of appearance: AppearanceNode) {
    self.appearance = appearance
    super.init(content)
  }

  override var isRigid: Bool { content.isRigid }

  override func draw(in rect: Rect, on canvas: Canvas) {
    // A view of zero height counts as visible from the first visible line to just after the last.
    let lines: Rect = rect.height > 0 ? rect : rect.inset(top: -1, bottom: -1)
    if canvas.clip.height > 0, lines.y < canvas.clip.maxY, lines.maxY > canvas.clip.y {
      appearance.isInView = true
    }
    content.draw(in: rect, on: canvas)
  }
}

extension View {
  /// Attaches a node that tracks this view's presence, and calls `update` with it in each walk.
  func followingPresence<Follower: AppearanceNode>(
    noting work: WritableKeyPath<Opening, Bool>? = nil, _ update: @escaping (Follower) -> Void
  ) -> AnyView {
    AnyView { outer, nodes in
      let context: Context = outer.distinguished(by: 0)
      work.map(context.noteWork)
      guard context.screen.isRunning else { return context.build(self, into: &nodes) }
      let node: Follower = context.node { Follower(on: context.screen) }
      let start: Int = nodes.count
      update(node)
      node.isInView = nil
      node.page = context.environment[.storageScreen]
      context.build(self, into: &nodes)
      // As in SwiftUI, the views inside appear first.
      context.graph.later(node.settle)
      guard context.environment[.appearsWhenDrawn],
        nodes[start...].contains(where: { ($0 as? DeferredRows)?.count != 0 })
      else { return }
      node.isInView = false
      context.screen.awaitDrawing()
      for index in start..<nodes.count { nodes[index] = nodes[index].wrapped { SightNode($0, of: node) } }
    }
  }

  /// Makes the views inside appear only while they are scrolled into sight, as those of a list do.
  package func appearingWhenDrawn() -> some View {
    adjusting { $0.environment[.appearsWhenDrawn] = true }
  }
}

extension LibraryKey<Bool> {
  static let appearsWhenDrawn: LibraryKey = LibraryKey(false, reach: .screen)
}
