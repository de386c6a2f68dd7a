import Dispatch
import Terminal

/// An app's views and all of their state, independent of any terminal.
///
/// A pass has three steps: `walk` makes the nodes of each screen, the window draws them, and `finishPass`
/// runs the effects. Only that last step calls the app's actions or writes to its bindings.
@MainActor
final class ViewGraph {
  let notices: Notices = Notices()
  let stores: WindowStores = WindowStores()
  let drafts: Drafts = Drafts()
  let leaving: Leaving = Leaving()
  let moves: Moves = Moves()
  let windowEnvironment: WindowEnvironment = WindowEnvironment()
  private(set) lazy var restorer: Restorer = Restorer(graph: self)
  private(set) lazy var user: UserActions = UserActions(graph: self)
  private(set) lazy var keeper: TextKeeper = TextKeeper(graph: self)
  private(set) lazy var secrets: SecretValues = SecretValues(graph: self)
  /// Called soon after the frame has gone out of date.
  var onInvalidate: () -> Void = {}
  /// The exit status to use when the user presses a quit key.
  var quitStatus: Int32 = 0
  /// The last link, until it shows, and whether the stack that it was given to is still there.
  var pendingLink: (text: String, isDelivered: Bool)?
  /// The screen that the user last acted on, and the result listeners around the button that they pressed.
  var asker: (screen: SavedScreen, addresses: [String])?
  /// Undoes the effect of the last key, if that key was Esc.
  var undoEscape: (() -> Void)?
  /// The size available to a screen in the window.
  private(set) var size: Size = Size(width: 0, height: 0)
  /// The screens that the last walk reached and that are running, outermost first.
  var screens: [Screen] = []
  /// Whether a view's effects depend on which rows are drawn, so that scrolling requires a new walk.
  var dependsOnDrawing: Bool = false

  /// False for an app that has shown no picture by its name, whose stacks need not look for one.
  var hasNamedPictures: Bool = false

  /// Set by `.sharesPlaces()`.
  var sharedPlaces: PlaceLink.Scope?
  /// Whether the files must be written before any task starts.
  var needsFlush: Bool = false
  /// The next step of opening a link, deferred until the tab that the link selected has been restored.
  var afterRestoring: (() -> Void)?
  /// While this is set, a walk stops at the app's own views and collects their names here.
  var viewNames: Set<String>?

  private let content: AnyView
  /// Set to nil on closing, to break its reference cycle with the graph.
  private var rootScreen: Screen?
  /// Tracks the values read by rows that are built during drawing.
  private lazy var drawing: Observer = Observer(onChange: root.observer.markChanged)
  private var isDrawing: Bool = false
  private var shownScreens: [Screen] = []
  private var revisions: Int = 0
  /// Signals to send before the next walk.
  ///
  /// See `Observer.reset`.
  private var endedRuns: [Signal] = []
  /// Values that are no longer needed, and that `tidyUp` will free.
  ///
  /// See `discard`.
  private var discarded: [Any] = []
  private var effects: [() -> Void] = []

  init(_ content: AnyView) {
    self.content = content
    stores.onRecovery = { [notices] in notices.post($0, isProblem: true) }
    stores.onFirstUse = { [unowned self] store in
      keeper.watch(store)
      if !secrets.texts.isEmpty { store.withhold(secrets.texts, mayBeSaved: true) }
    }
    windowEnvironment.notify = NotifyAction { [weak self] message, isWarning in
      self?.notices.post(message, isProblem: isWarning)
      self?.invalidate()
    }
  }

  /// The screen around all others.
  var root: Screen {
    if let rootScreen { return rootScreen }
    let root = Screen(rootOf: self) { [weak self] in DispatchQueue.main.async { self?.onInvalidate() } }
    rootScreen = root
    return root
  }

  var needsWalk: Bool { root.observer.hasChanged }

  /// Asks for a new frame, after a change that no view observes.
  func invalidate() {
    root.observer.markChanged()
  }

  /// Opens the window's file, after evaluating the scene and making its root view, which may name one.
  func open() {
    update(mode: .inspected)
    let store: Store = stores.openOwn()
    root.attach(store.window.app, in: store)
    pendingLink = root.saved[\.pendingLink].map { ($0, false) }
    root.observer.expire()
  }

  /// Whether a container that is being removed takes all its state with it, as at a sign-out.
  func erases(_ reason: ViewNode.Removal) -> Bool {
    reason == .erased || reason == .viewIsGone && !user.isMoving
  }

  func walk(size: Size, mode: Screen.Mode = .shown) {
    self.size = size
    reset(drawing)
    releaseEndedRuns()
    screens = []
    dependsOnDrawing = false
    stores.beginPass()
    update(mode: mode)
    restorer.restoreDeferred()
  }

  /// Runs the drawing of a frame, during which lists build their rows.
  func draw<Result>(_ body: () -> Result) -> Result {
    isDrawing = true
    defer {
      isDrawing = false
      restorer.restoreDeferred()
    }
    return drawing.track {
      for screen in screens { screen.drawUnseen() }
      return body()
    }
  }

  /// Records that a view declared or started something.
  ///
  /// If that happens during drawing, scrolling needs a new walk to undo it when the row leaves the screen.
  func noteDeclaration() {
    if isDrawing { dependsOnDrawing = true }
  }

  /// Runs an effect once the pass is complete.
  func later(_ effect: @escaping () -> Void) {
    effects.append(effect)
  }

  /// Removes the nodes of views that are gone, runs the pass's effects, and makes its writes.
  func finishPass() {
    if exchange(&needsFlush, with: false) { stores.flush() }
    if !restorer.hasWrites {
      root.saved[\.savesAll] = stores.savesAll
      afterRestoring.take().map(later)
      let shown: [Screen] = screens.filter { $0.mode == .shown }
      for old in exchange(&shownScreens, with: shown) where !shown.contains(where: { $0 === old }) {
        old.hide()
      }
      for screen in screens { screen.sweep() }
    }
    while !effects.isEmpty {
      for effect in exchange(&effects, with: []) { effect() }
    }
    if restorer.hasWrites {
      root.observer.expire()
      restorer.write()
    } else if !needsWalk {
      // Only now have the frame's effects had their way, so that a notice about the place can be true.
      user.finishFrame()
      if restorer.reviewLosses() { root.observer.expire() }
      keeper.review()
    }
  }

  func newRevision() -> Int {
    revisions += 1
    return revisions
  }

  /// Resets an observer, and unregisters its previous run before the next walk.
  func reset(_ observer: Observer) {
    if let signal = observer.reset() { endedRuns.append(signal) }
  }

  /// Saves the state, closes the state files, and cancels every task.
  func close() {
    stores.close()
    root.close()
    reset(drawing)
    releaseEndedRuns()
    tidyUp()
    rootScreen = nil
    screens = []
    shownScreens = []
    effects = []
    restorer.close()
    user.close()
    keeper.close()
    undoEscape = nil
    asker = nil
    afterRestoring = nil
    leaving.withdraw()
  }

  /// Retains a value until `tidyUp`, so that freeing it does not delay the frame.
  ///
  /// Freeing a frame takes a tenth as long as making one.
  func discard(_ value: Any) {
    // Limit the backlog: if the terminal stops reading, no frame is painted and nothing calls `tidyUp`.
    if discarded.count > 64 { tidyUp() }
    discarded.append(value)
  }

  /// Frees the discarded values, normally once the frame is on screen.
  func tidyUp() {
    _ = exchange(&discarded, with: [])
  }

  private func update(mode: Screen.Mode) {
    let context = Context(on: root, environment: EnvironmentValues(windowEnvironment), width: size.width)
    Store.$isMakingViews.withValue(true) { root.update(content, in: context, mode: mode) }
  }

  private func releaseEndedRuns() {
    for signal in exchange(&endedRuns, with: []) { signal.send() }
  }
}

extension AnyView {
  /// This view as a window's root, whose body must not run before the window's file is open.
  var asRoot: AnyView {
    AnyView { context, nodes in if context.graph.stores.own != nil { make(context, &nodes) } }
  }
}
