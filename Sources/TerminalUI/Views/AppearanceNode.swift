/// How much of a view is there.
enum Presence {
  /// It has not appeared yet, or is gone.
  case absent
  /// It is on a screen that is out of sight.
  case covered
  case shown
}

/// Follows a view's presence, for `.onAppear` and `.onDisappear`.
class AppearanceNode: ViewNode {
  var action: (_ old: Presence, _ new: Presence) -> Void = { _, _ in }
  fileprivate let screen: Screen
  fileprivate private(set) var presence: Presence = .absent

  init(on screen: Screen) {
    self.screen = screen
  }

  /// Called after each pass whose walk reached the view.
  func settle() {
    guard !screen.isClosed else { return }
    move(to: screen.mode == .shown ? .shown : .covered)
  }

  override func screenDidHide() {
    if presence == .shown { screen.graph.later { self.move(to: .covered) } }
  }

  override func remove(_ reason: Removal) {
    screen.graph.later { self.move(to: .absent) }
  }

  private func move(to new: Presence) {
    let old: Presence = exchange(&presence, with: new)
    if old != new { action(old, new) }
  }
}

/// Runs the work of `.task` for as long as its view is there.
final class TaskNode: AppearanceNode {
  private let hasID: Bool
  private var work: @MainActor () async -> Void = {}
  private var id: (any Equatable)?
  private var hasNewID: Bool = false
  private var task: Task<Void, Never>?

  init(on screen: Screen, hasID: Bool) {
    self.hasID = hasID
    super.init(on: screen)
  }

  override var watchesWhileCovered: Bool { hasID }

  func update(work: @escaping @MainActor () async -> Void, id new: (any Equatable)?) {
    func differs<ID: Equatable>(_ new: ID) -> Bool { id as? ID != new }
    if let new, differs(new) { hasNewID = true }
    self.work = work
    id = new
  }

  override func settle() {
    super.settle()
    let restarts: Bool = exchange(&hasNewID, with: false)
    guard presence != .absent, !screen.isClosed, task == nil || restarts else { return }
    task?.cancel()
    task = Task.immediate { @MainActor [work] in await work() }
  }

  override func remove(_ reason: Removal) {
    task?.cancel()
  }
}
