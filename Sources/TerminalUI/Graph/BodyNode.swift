/// Stores one view's state and cached body, and runs the body again only when its result may differ.
///
/// Modifiers, scenes and closures such as the content of a `ForEach` also get a body node.
final class BodyNode: ViewNode {
  /// The storage of the view's `@State` properties, by their identities.
  var states: [Int: any StateStorage] = [:]
  /// The holders of the drafts that controls make of the `@State` properties.
  var drafts: [any ViewNode & Resumable] = []
  /// Makes each of those, once the screen is running.
  var pendingDrafts: [(Context) -> any ViewNode & Resumable] = []
  /// Nil unless the view has an `@Environment` property.
  var environment: EnvironmentValues.Reader?
  /// A number that changes whenever the body runs because its inputs changed.
  ///
  /// Child views compare it with the last one that they saw, to learn that their parent has recreated them.
  private(set) var revision: Int = 0

  /// The type of the view, once its body has run.
  private(set) var viewType: Any.Type?

  private let graph: ViewGraph
  private let observer: Observer
  private let list: Int?
  private let isInLazyRow: Bool
  private var body: AnyView?
  /// The view value from the last run, kept to compare with the next one.
  private var input: Any?
  /// The parent's revision and the caller's key, when the body was last asked for.
  private var source: (revision: Int, key: Int) = (0, 0)

  init(in context: Context) {
    graph = context.graph
    observer = Observer(onChange: context.screen.observer.markChanged)
    list = context.list
    isInLazyRow = context.rowID != nil
  }

  /// Returns the cached body if it is still valid, or else runs the body again.
  ///
  /// `run` receives a copy of `owner` whose dynamic properties are installed.
  func body<Owner>(
    of owner: Owner, key: Int, isComparable: Bool, in context: Context, run: (Owner) -> AnyView
  ) -> AnyView {
    let hasSameSource: Bool = exchange(&source, with: (context.revision, key)) == (context.revision, key)
    let hasNewEnvironment: Bool = environment?.update(to: context.environment) == true
    let isCurrent: Bool =
      !observer.hasChanged && !hasNewEnvironment
      && (hasSameSource || (input as? Owner).map { isSame($0, owner) } == true)
    if let body, isCurrent, !context.environment[.readsUnobservedState] { return body }
    graph.reset(observer)
    viewType = Owner.self
    let type: ViewType = ViewType.of(Owner.self)
    var isReader: Bool = type.isReader
    defer { type.isReader = isReader }
    let made: AnyView = observer.track(isReader: &isReader) {
      var copy: Owner = owner
      context.installProperties(of: &copy, in: self)
      return run(copy)
    }
    input = isComparable ? owner : nil
    body = made
    if !isCurrent { revision = graph.newRevision() }
    return made
  }

  func restoreDrafts(in context: Context) {
    guard context.screen.isRunning else { return }
    if !pendingDrafts.isEmpty { drafts += exchange(&pendingDrafts, with: []).map { $0(context) } }
    for draft in drafts { context.restore(draft) }
  }

  /// Keeps a row that has state while its list is there, and any lazy row of a covered screen, which builds none.
  override func outlivesWalk(of screen: Screen) -> Bool {
    !states.isEmpty && list.map(screen.lists.contains) == true || isInLazyRow && screen.mode != .shown
  }

  override func list(in state: inout AppState) {
    for storage in states.values { state.add(storage) }
  }

  override func savedStateDidChange() {
    for draft in drafts { draft.savedStateDidChange() }
  }

  override func remove(_ reason: Removal) {
    graph.reset(observer)
    for draft in drafts { draft.remove(reason) }
  }
}
