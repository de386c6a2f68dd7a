import Dispatch
import Terminal

/// An app's views and all of their state, apart from any terminal.
///
/// A pass has three steps: `walk` makes the nodes of each screen, the window draws them, and `finishPass` runs
/// the effects. Only that last step calls the app's actions or writes to its bindings.
@MainActor
final class ViewGraph {
  let notices: Notices = Notices()
  let stores: WindowStores = WindowStores()
  let leaving: Leaving = Leaving()
  let windowEnvironment: WindowEnvironment = WindowEnvironment()
  private(set) lazy var restorer: Restorer = Restorer(graph: self)
  var rules: Rules = Rules()
  /// Called soon after the frame has gone out of date.
  var onInvalidate: () -> Void = {}
  /// What the keys that quit exit with.
  var quitStatus: Int32 = 0
  /// Takes back what the last key did, if that was an Esc.
  var undoEscape: (() -> Void)?
  /// The room that the window has for a screen.
  private(set) var size: Size = Size(width: 0, height: 0)
  /// The screens that the last walk reached and that are running, outermost first.
  var screens: [Screen] = []
  /// True in the first walk, which only looks for the window's file and stops at every container.
  private(set) var isSurveying: Bool = false
  /// Whether a view's effects depend on which rows are drawn, so that scrolling takes a new walk.
  var dependsOnDrawing: Bool = false

  /// Set by `.sharesPlaces()`.
  var sharedPlaces: PlaceLink.Scope?
  /// Whether the files must be written before any task starts.
  var needsFlush: Bool = false
  /// The next step of opening a link, which waits until the tab that it chose has been restored.
  var afterRestoring: (() -> Void)?
  /// While this is set, a walk stops at the app's own views and collects their names here.
  var viewNames: Set<String>?

  private let content: AnyView
  /// Dropped on closing, since it refers back to the graph.
  private var rootScreen: Screen?
  /// Observes what the rows that are built during drawing read.
  private lazy var drawing: Observer = Observer(onChange: root.observer.markChanged)
  private var isDrawing: Bool = false
  private var shownScreens: [Screen] = []
  private var revisions: Int = 0
  /// Signals to send before the next walk.
  ///
  /// See `Observer.reset`.
  private var endedRuns: [Signal] = []
  /// What the last pass has finished with.
  ///
  /// See `discard`.
  private var discarded: [Any] = []
  private var effects: [() -> Void] = []
  /// Effects that run after the others, so that what an app does about one change cannot undo the next.
  private var corrections: [() -> Void] = []

  init(_ content: AnyView) {
    self.content = content
    stores.onRecovery = { [notices] in notices.post($0, isProblem: true) }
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

  /// Whether this pass cannot be shown, because the app's state has yet to catch up with the navigation.
  var isHeld: Bool { !corrections.isEmpty }

  /// Asks for a new frame, after a change that no view observes.
  func invalidate() {
    root.observer.markChanged()
  }

  /// Called after a write to state, which under the default rule makes a frame even if no body has read it.
  func stateDidChange() {
    if !rules.updatesOnlyWhatChanged { invalidate() }
  }

  func walk(size: Size, mode: Screen.Mode = .shown) {
    self.size = size
    let context = Context(on: root, environment: EnvironmentValues(windowEnvironment), width: size.width)
    if stores.own == nil {
      // `@SceneStorage` that is read above a stack lives in the file of that stack's router.
      isSurveying = true
      root.update(content, in: context, mode: .inspected)
      isSurveying = false
      let store: Store = stores.openOwn()
      root.replaceMemory(with: ScreenMemory(saved: store.window.app, store: store))
    }
    reset(drawing)
    releaseEndedRuns()
    screens = []
    dependsOnDrawing = false
    stores.beginPass()
    root.update(content, in: context, mode: mode)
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

  /// Called when a view declares or starts something, which has to end if the view scrolls away.
  func noteDeclaration() {
    if isDrawing { dependsOnDrawing = true }
  }

  /// Runs an effect once the pass is complete.
  func later(_ effect: @escaping () -> Void) {
    effects.append(effect)
  }

  /// Gives up this pass, and makes a change after which the next one can be shown.
  func hold(until correction: @escaping () -> Void) {
    corrections.append(correction)
  }

  /// Drops the nodes of views that are gone, and runs what the pass asked for.
  func finishPass() {
    if exchange(&needsFlush, with: false) { stores.flush() }
    if !isHeld, let step = afterRestoring.take() { hold(until: step) }
    if !isHeld {
      let shown: [Screen] = screens.filter { $0.mode == .shown }
      for old in exchange(&shownScreens, with: shown) where !shown.contains(where: { $0 === old }) {
        old.hide()
      }
      for screen in screens { screen.sweep() }
      if restorer.reviewLosses() { root.observer.expire() }
    }
    while !effects.isEmpty {
      for effect in exchange(&effects, with: []) { effect() }
    }
    guard isHeld else { return }
    root.observer.expire()
    for correction in exchange(&corrections, with: []) { correction() }
  }

  func newRevision() -> Int {
    revisions += 1
    return revisions
  }

  /// Makes an observer forget what it has read.
  func reset(_ observer: Observer) {
    if let signal = observer.reset() { endedRuns.append(signal) }
  }

  /// Saves, lets go of the files, and cancels every task.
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
    corrections = []
    undoEscape = nil
    afterRestoring = nil
    leaving.withdraw()
  }

  /// Keeps something until `tidyUp`.
  ///
  /// Freeing a frame takes a tenth as long as making one.
  func discard(_ value: Any) {
    // A terminal that has stopped reading shows no frame.
    if discarded.count > 64 { tidyUp() }
    discarded.append(value)
  }

  /// Does the freeing that can wait until the frame is on screen.
  func tidyUp() {
    _ = exchange(&discarded, with: [])
  }

  private func releaseEndedRuns() {
    for signal in exchange(&endedRuns, with: []) { signal.send() }
  }
}
