import Dispatch
import Terminal

/// Runs an app on a terminal device: turns events into actions, and state into frames.
@MainActor
package final class Window {
  /// An action that the window asks its host to perform.
  package enum Request {
    case quit(status: Int32)
    case suspend
  }

  /// The most passes per refresh, so that a view that changes state on every evaluation cannot loop forever.
  private static let maximumPasses: Int = 16
  /// A separate limit for passes that end in a write, because restoring needs one for each level of the tree.
  private static let maximumWritingPasses: Int = 128
  /// Walk again after this many redraws, to free the rows and observers that they have made.
  private static let maximumRedraws: Int = 100
  private static let turnsForLivingTasks: Int = 8

  let device: any TerminalDevice
  /// Called with a request that a task made, since `handle` returns only those that an event caused.
  package var onRequest: (Request) -> Void = { _ in }
  /// Runs a program for `runInTerminal`.
  package var runProgram: ([String]) async throws -> Int32 = { _ in throw CancellationError() }
  /// How long the keyboard must rest before a screen that no key opened takes keys.
  package var typingPause: Duration = .milliseconds(400)
  let panels: Panels = Panels()
  var buildReport: BuildReport?
  /// The width of the router pane in the last walk.
  private(set) var paneWidth: Int = 0
  let graph: ViewGraph
  private var request: Request?
  let tasks: AppTasks = AppTasks()
  private let stateDirectory: String? = StateDirectory.substitute
  private(set) var frame: DrawnFrame?
  /// Whether the last click changed the screen, in which case the rest of a double click is ignored.
  private var clickChangedScreen: Bool = false
  /// When the last key came, the screen that the next is meant for, and whether for a field there.
  private var lastKey: (time: ContinuousClock.Instant, front: Screen?, isTyping: Bool)?
  private var framesMade: Int = 0
  /// How many frames in a row have reused the last walk.
  private var redraws: Int = 0
  private var isClosed: Bool = false

  package init(scene: some Scene, device: any TerminalDevice) {
    graph = ViewGraph(scene.content.askingAboutLeaving())
    self.device = device
    graph.onInvalidate = { [weak self] in self?.paint() }
    let actions: WindowEnvironment = graph.windowEnvironment
    actions.quit = QuitAction { [weak self] status in
      self?.request = .quit(status: status)
      DispatchQueue.main.async { if let self, let request = self.request.take() { self.onRequest(request) } }
    }
    actions.runInTerminal = RunInTerminalAction { [weak self] in try await self?.run($0) ?? 0 }
    actions.copy = CopyAction { [weak self] in self?.copy($0) }
    actions.openLink = { [weak self] url in
      if let frame = self?.frame { LinkOpener(app: frame.app).open(url.absoluteString) }
    }
  }

  /// Whether printable keys go to a text field.
  var isTyping: Bool { frame?.field != nil }

  /// The reason that some state was unsaved when the window closed, or nil if all of it was saved.
  private(set) var failedSave: StateFault?

  /// The saved tree, as indented text.
  package var outline: String { graph.stores.outline }

  package var moves: [String] { graph.moves.descriptions }

  /// The keys that work everywhere.
  private(set) lazy var keys: [KeyBinding] = [
    KeyBinding(.suspend) { [unowned self] _ in request = .suspend },
    KeyBinding(.redraw) { [device] _ in device.invalidate() },
    KeyBinding(.quit, .essential) { [unowned self] key in
      let quit: () -> Void = { self.request = .quit(status: self.graph.quitStatus) }
      if key == .control("c") { quit() } else { graph.leaving.quit(graph, by: quit) }
    },
  ]

  /// Restores the stack and draws the first frame.
  package func launch() {
    // While the developer changes the code, a crash is blamed on the code and not on the saved state.
    if !graph.stores.isWatched { graph.stores.onOpen = { [device] in device.setCrashMarker($0.crashMarker) } }
    runningApp(graph.open)
    refresh()
    graph.stores.onOpen = nil
    paint()
  }

  /// Handles an event against the current frame, and then makes the next frame.
  package func handle(_ event: Event) -> Request? {
    refresh()
    guard !isUnderWay(event) else {
      lastKey?.time = .now
      return nil
    }
    device.setCrashMarker(nil)
    let undo: (() -> Void)? = graph.undoEscape.take()
    switch event {
    case .key(let key), .unambiguousKey(let key):
      guard let plain = key.withoutAlt, frame?.keys[key] == nil else {
        if event != .key(key) { return handle(.key(key)) }
        break
      }
      var isUsed: Bool = false
      runningApp { isUsed = frame?.offerToHandlers(key) == true }
      refresh()
      // Most terminals send Alt with a key just as they send Esc and then that key.
      return isUsed || event != .key(key) ? request.take() : handle(.key(.escape)) ?? handle(.key(plain))
    case .escapeWithdrawn: perform { undo?() }
    case .repeatedClick where clickChangedScreen: return nil
    default: break
    }
    let before: DrawnFrame? = frame
    let pressBefore: Press? = graph.user.press
    defer {
      clickChangedScreen = frame?.front !== before?.front
      // What a press opens is expected, however late it comes. What a typed letter opens is not.
      let meant: DrawnFrame? = before?.field != nil && event.isText ? before : frame
      lastKey =
        graph.user.press != nil && graph.user.press !== pressBefore
        ? nil : (.now, meant?.front, meant?.field != nil)
    }
    graph.user.noteEvent()
    graph.moves.user = if case .key(let key) = event { .user("\(key.name) key") } else { .user("click") }
    graph.notices.clear()
    graph.restorer.acknowledgeLosses()
    if let frame, frame.canBeRedrawn(after: event), redraws < Self.maximumRedraws {
      runningApp {
        frame.handle(event)
        if !graph.needsWalk { redraw(after: frame) }
      }
      refresh()
    } else {
      perform { frame?.handle(event) }
    }
    return request.take()
  }

  /// Opens a link, after any task that is restoring the stack.
  package func open(_ link: String) async {
    await settle()
    perform { if let frame { LinkOpener(app: frame.app).open(link) } }
  }

  /// Shows the current frame.
  ///
  /// Events that arrive together share one call.
  package func paint() {
    if frame?.canvas.buffer.size != device.size { graph.root.observer.expire() }
    refresh()
    if let frame, !isClosed { device.show(frame.canvas.buffer) }
  }

  func tidyUp() {
    graph.tidyUp()
  }

  /// Tells the app that it is leaving the terminal, lets it save, and waits for the disk.
  package func enterBackground() async {
    enter(.background)
    await settle()
    flush()
  }

  package func flush() {
    graph.stores.flush()
    runningApp { Settings.opened?.flush() }
  }

  package func enterForeground() {
    enter(.active)
    paint()
  }

  /// Returns once the app is idle: its tasks have ended, and the frame shows what they did.
  ///
  /// Swift cannot tell whether an unfinished task is runnable or suspended. While one exists, the app counts
  /// as idle after a few turns that change nothing, or after half a second.
  package func settle() async {
    let deadline: DispatchTime = .now() + .milliseconds(500)
    var lastChange: Int = 0
    tidyUp()
    // The deadline applies only from turn 32, so that tasks still get to run on a slow machine.
    for turn in 1... {
      let before: Int = framesMade
      let wasBusy: Bool = tasks.areAlive
      await AppTasks.takeTurn(throughPool: wasBusy)
      if framesMade != before || graph.needsWalk && !isClosed { lastChange = turn }
      if turn - lastChange >= (wasBusy ? Self.turnsForLivingTasks : 1) { return }
      if turn >= 32, DispatchTime.now() > deadline { return }
    }
  }

  /// Cancels the app's tasks and closes its state files.
  package func close() {
    isClosed = true
    panels.close()
    runningApp {
      graph.close()
      failedSave = Settings.close() ?? graph.stores.failedSave
    }
    frame = nil
    lastKey = nil
  }

  /// Whether a key belongs to typing that began on a screen or in a field that the app has since taken away.
  private func isUnderWay(_ event: Event) -> Bool {
    guard let lastKey, lastKey.front !== frame?.front || lastKey.isTyping && !isTyping,
      .now - lastKey.time < typingPause
    else { return false }
    switch event {
    case .key(let key), .unambiguousKey(let key): return key != .control("c")
    case .paste: return true
    default: return false
    }
  }

  private func enter(_ phase: ScenePhase) {
    perform {
      graph.windowEnvironment.scenePhase = phase
      (WindowGroup.self as? any FoundationBridge.Type)?.announce(phase)
    }
  }

  private func run(_ arguments: [String]) async throws -> Int32 {
    do { return try await runProgram(arguments) } catch let error as ChildProcess.Failure {
      perform {
        graph.notices.post(
          error.description.prefix(1).uppercased() + error.description.dropFirst(), isProblem: true)
      }
      paint()
      throw error
    }
  }

  /// Copies text to the clipboard without control codes, which would be unsafe to paste into a shell.
  private func copy(_ given: String) {
    let text = String(given.unicodeScalars.filter { !$0.isControl || $0 == "\n" || $0 == "\t" })
    let notice: String =
      switch device.copyToClipboard(text) {
      case .copied: "Copied \(text)"
      case .inTmuxBuffer: "Copied \(text) to tmux's buffer"
      case .requested: "Asked the terminal to copy \(text)"
      }
    graph.notices.post(notice)
    graph.invalidate()
  }

  private func runningApp(_ action: () -> Void) {
    WindowEnvironment.latest = graph.windowEnvironment
    tasks.counting { StateDirectory.$substitute.withValue(stateDirectory, operation: action) }
  }

  private func perform(_ action: () -> Void) {
    graph.root.observer.expire()
    runningApp(action)
    refresh()
  }

  private func refresh() {
    if !isClosed { runningApp { if Settings.opened?.follow() == true { graph.user.noteOtherWindow() } } }
    guard !isClosed, graph.needsWalk else { return }
    var passes: Int = 0
    var writingPasses: Int = 0
    runningApp {
      while graph.needsWalk, passes < Self.maximumPasses {
        walk()
        if graph.restorer.hasWrites, writingPasses < Self.maximumWritingPasses {
          writingPasses += 1
        } else {
          passes += 1
          draw(after: nil)
        }
        graph.finishPass()
        if !graph.needsWalk { LinkOpener(app: graph.root).followPendingLink() }
      }
    }
    // If the pass limit was reached, keep the last frame and wait for the next change.
    graph.root.observer.acknowledge()
  }

  private func walk() {
    redraws = 0
    paneWidth = buildReport == nil ? RouterPane.width(on: graph.root, in: device.size.width) : 0
    graph.windowEnvironment.showsRouterPane = paneWidth > 0
    graph.walk(
      size: Size(
        width: device.size.width - 2 * Canvas.margin - paneWidth, height: device.size.height - Chrome.height))
  }

  /// Draws the last walk again, after a key that changed nothing that a view observes.
  private func redraw(after old: DrawnFrame) {
    redraws += 1
    draw(after: old)
    graph.finishPass()
  }

  private func draw(after old: DrawnFrame?) {
    var status: Notices.Notice?
    let made: DrawnFrame = graph.draw {
      status = graph.stores.status
      return DrawnFrame(of: graph.root, in: self, status: status, after: old)
    }
    framesMade += 1
    exchange(&frame, with: made).map(graph.discard)
    // Ask the stores after drawing: a background write may have ended before the frame began observing them.
    let hasNews: Bool = graph.stores.reportRecoveries() || status != graph.stores.status
    if hasNews || !graph.restorer.hasWrites && made.settle() { graph.root.observer.expire() }
  }
}
