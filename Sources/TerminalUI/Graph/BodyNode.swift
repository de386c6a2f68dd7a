/// Keeps one view's state and body, and runs the body again only when that may give a different result.
///
/// A modifier, a scene, and a closure such as the content of a `ForEach` each have one too.
final class BodyNode: ViewNode {
  /// The storage of the view's `@State` properties, by their identities.
  var states: [Int: AnyObject] = [:]
  /// What saves the values that the user's controls have written to those properties.
  var drafts: [Draft] = []
  /// What makes each of the drafts, once the view is running in an app that restores them.
  var pendingDrafts: [(Context) -> Draft] = []
  /// Nil unless the view has an `@Environment` property.
  var environment: EnvironmentValues.Reader?
  /// A number for the last run of the body that a change called for.
  ///
  /// It tells the views inside that they are new.
  private(set) var revision: Int = 0
  /// Whether no change called for the parent's body to run, when this one last ran.
  private(set) var hasSameParent: Bool = false

  private let graph: ViewGraph
  private let observer: Observer
  private let isInListRow: Bool
  private let isInLazyRow: Bool
  private var body: AnyView?
  /// The view as its parent made it, for comparing with the next one.
  private var input: Any?
  /// The parent's revision and the caller's key, when the body was last asked for.
  private var source: (revision: Int, key: Int) = (0, 0)

  init(in context: Context) {
    graph = context.graph
    observer = Observer(onChange: context.screen.observer.markChanged)
    isInListRow = context.environment[.isInListRow]
    isInLazyRow = context.rowID != nil
  }

  /// The kept body if it still holds, or else a new one from a copy of `owner` with its properties installed.
  func body<Owner>(
    of owner: Owner, key: Int, isComparable: Bool, in context: Context, run: (Owner) -> AnyView
  ) -> AnyView {
    let hasSameSource: Bool = exchange(&source, with: (context.revision, key)) == (context.revision, key)
    let hasNewEnvironment: Bool = environment?.update(to: context.environment) == true
    let isCurrent: Bool =
      !observer.hasChanged && !hasNewEnvironment
      && (hasSameSource || (input as? Owner).map { isSame($0, owner) } == true)
    if let body, isCurrent, !context.runsEveryBody { return body }
    hasSameParent = hasSameSource
    graph.reset(observer)
    let type: ViewType = ViewType.of(Owner.self)
    var isReader: Bool = type.isReader
    defer { type.isReader = isReader }
    let made: AnyView = observer.track(isReader: &isReader) {
      var copy: Owner = owner
      context.installProperties(of: &copy, in: self)
      return run(copy)
    }
    input = isComparable && !context.runsEveryBody ? owner : nil
    body = made
    if !isCurrent { revision = graph.newRevision() }
    return made
  }

  func restoreDrafts(in context: Context) {
    guard context.screen.isRunning, context.restoresNavigation else { return }
    if !pendingDrafts.isEmpty { drafts += exchange(&pendingDrafts, with: []).map { $0(context) } }
    for draft in drafts { context.restore(draft) }
  }

  /// A covered list builds no rows, so its rows' bodies wait for it to show again.
  override func outlivesWalk(isShown: Bool) -> Bool {
    isInListRow && !states.isEmpty || isInLazyRow && !isShown
  }

  override func remove(_ reason: Removal) {
    graph.reset(observer)
    for draft in drafts { draft.remove(reason) }
  }
}
