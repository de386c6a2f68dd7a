import Dispatch
import Terminal

extension Scene {
  /// Takes over the terminal and runs the scene until it quits, for an app with its own `main`.
  ///
  /// - Parameters:
  ///   - url: A link to open once the stack is restored.
  ///   - usesMouse: False leaves the mouse to the terminal, for selecting text.
  /// - Throws: An error with a user-facing description if there is no usable terminal. It is thrown before
  ///   any view is evaluated.
  public func run(opening url: URL? = nil, usesMouse: Bool = true) throws -> Never {
    try run(link: url?.absoluteString, usesMouse: usesMouse)
  }

  /// Takes the link as it was typed, since `URL` would escape its escapes if it has a space too.
  func run(link: String?, usesMouse: Bool = true, watcher: Watcher? = nil) throws -> Never {
    Settings.watchesFile.store(true, ordering: .relaxed)
    let session = try TerminalSession(usesMouse: usesMouse)
    let host = Host(session: session, window: Window(scene: self, device: session.terminal))
    host.start(opening: link, watcher: watcher)
    (WindowGroup.self as? any FoundationBridge.Type)?.runMainLoop()
    dispatchMain()
  }
}

/// Connects a window to the real terminal, and handles suspending and quitting.
@MainActor
private final class Host {
  private static let longestTypedRun: Int = 64

  private let session: TerminalSession
  private let window: Window
  /// Input events that are waiting, as they do while the launch URL opens or the app is suspended.
  private var queue: ArraySlice<Event> = []
  private var isOpening: Bool = false
  private var isInBackground: Bool = false
  private var isQuitting: Bool = false

  init(session: TerminalSession, window: Window) {
    self.session = session
    self.window = window
  }

  func start(opening link: String?, watcher: Watcher?) {
    if LaunchFlags.isDebugBuild { window.graph.moves.takePrinted = StrayOutput.takeLines }
    window.graph.stores.isWatched = watcher != nil && watcher?.obstacle == nil
    window.onRequest = fulfil
    window.runProgram = run
    window.launch()
    if let link { open(link) }
    if let watcher { Task { await restart(when: watcher) } }
    session.listen { happening in
      switch happening {
      case .input(let events): self.queue += events
      case .exposed: break
      case .painted: return self.window.tidyUp()
      case .resumed:
        self.isInBackground = false
        // Drop any queued Ctrl-Z, so that one `fg` resumes the app however often it was pressed.
        self.queue.removeAll { $0 == .key(.control("z")) }
        self.window.enterForeground()
      case .suspendRequested: self.suspend()
      case .ended(let signal): self.quit(by: signal)
      }
      self.drain()
    }
  }

  private func open(_ link: String) {
    isOpening = true
    Task {
      await window.open(link)
      isOpening = false
      drain()
    }
  }

  private func restart(when watcher: Watcher) async {
    guard let sources = await watcher.newBuild(for: window, isBusy: { isInBackground || isOpening }),
      !exchange(&isQuitting, with: true)
    else { return }
    await window.enterBackground()
    window.close()
    session.restart(builtFrom: sources)
  }

  private func drain() {
    while !isOpening, !isInBackground, !isQuitting, let event = nextEvent() {
      window.handle(event).map(fulfil)
    }
    if queue.isEmpty { queue = [] }
    if !isInBackground, !isQuitting { window.paint() }
  }

  private func fulfil(_ request: Window.Request) {
    if case .quit(let status) = request { quit(by: nil, status: status) } else { suspend() }
  }

  private func run(_ arguments: [String]) async throws -> Int32 {
    // Keys that were typed ahead may ask for a second program while the first has the terminal.
    guard !isQuitting, !exchange(&isInBackground, with: true) else { throw CancellationError() }
    await window.enterBackground()
    return try await session.run(arguments)
  }

  /// Removes and returns the next event, merging a long run of typed characters into one paste.
  ///
  /// Such a run comes from a terminal without bracketed paste, and should reach the field as one edit.
  private func nextEvent() -> Event? {
    var run: String = ""
    var rest: ArraySlice<Event> = queue
    while window.isTyping, case .key(.character(let character)) = rest.first {
      run.append(character)
      rest.removeFirst()
    }
    guard queue.count - rest.count > Self.longestTypedRun else { return queue.popFirst() }
    queue = rest
    return .paste(run)
  }

  private func suspend() {
    guard !exchange(&isInBackground, with: true) else { return }
    Task {
      await window.enterBackground()
      if !isQuitting { session.suspend() }
    }
  }

  private func quit(by signal: Int32?, status: Int32 = 0) {
    guard !exchange(&isQuitting, with: true) else { return }
    Task {
      await window.enterBackground()
      window.graph.stores.endWatching()
      window.close()
      let fault: StateFault? = window.failedSave
      // Only a failed write changes the exit status. Other faults, such as a locked or missing file, were
      // shown in the window while the app ran.
      session.exit(
        signal: signal, status: fault?.outlook == .mayPass && status == 0 ? 1 : status,
        failure: fault.map { "\(StateDirectory.executableName): not saved: \($0)" })
    }
  }
}
