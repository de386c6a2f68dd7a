import Terminal
@_exported import TerminalUI

/// Runs an app in memory, with a temporary state folder and home folder, for tests.
///
/// ```swift
/// let pilot = await Pilot(Notes.self)
/// await pilot.press(.downArrow, .return)
/// await pilot.relaunch()
/// #expect(pilot.lines[0] == " Notes › Second")
/// ```
///
/// Each action returns once the screen is drawn and the tasks that were ready have run.
@MainActor
public final class Pilot {
  /// What the app sees as `URL.stateDirectory`.
  ///
  /// It is removed with the pilot.
  public let stateDirectory: URL
  /// The status that the app last quit with.
  public private(set) var exitStatus: Int32?
  /// None, so that a test's keys never count as typing that is under way.
  package var typingPause: Duration = .zero { didSet { window?.typingPause = typingPause } }
  let terminal: MemoryTerminal
  private let makeScene: () -> any Scene
  private(set) var window: Window?
  /// Whether `runInTerminal` starts its program, which it must not do for an explorer.
  var runsPrograms: Bool = true
  let home: TestHome = TestHome()

  /// Launches an app.
  public convenience init<A: App>(_ app: A.Type, columns: Int = 80, rows: Int = 24) async {
    await self.init(size: Size(width: columns, height: rows)) { WindowGroup(app: A()) }
  }

  /// Launches an app that shows a view.
  ///
  /// `content` is called once for each launch.
  public convenience init(
    columns: Int = 80, rows: Int = 24, @ViewBuilder content: @escaping () -> some View
  ) async {
    await self.init(size: Size(width: columns, height: rows)) {
      let view = AnyView(content())
      return WindowGroup { view }
    }
  }

  /// Launches an app that shows a scene, such as one with `.restoresNavigation()`.
  ///
  /// `scene` is called once for each launch.
  @_disfavoredOverload
  public convenience init(columns: Int = 80, rows: Int = 24, scene: @escaping () -> some Scene) async {
    await self.init(size: Size(width: columns, height: rows), makeScene: scene)
  }

  /// Launches an app on a copy of a state folder, such as another pilot's or an earlier release's.
  public convenience init<A: App>(_ app: A.Type, stateDirectory: URL, columns: Int = 80, rows: Int = 24)
    async throws
  {
    try await self.init(stateDirectory: stateDirectory, columns: columns, rows: rows) {
      WindowGroup(app: A())
    }
  }

  /// Launches a scene on a copy of a state folder.
  public convenience init(
    stateDirectory: URL, columns: Int = 80, rows: Int = 24, scene: @escaping () -> some Scene
  )
    async throws
  {
    let copy: URL = Self.newFolder()
    try FileManager.default.copyItem(at: stateDirectory, to: copy)
    await self.init(size: Size(width: columns, height: rows), folder: copy, makeScene: scene)
  }

  init(size: Size, folder: URL = newFolder(), makeScene: @escaping () -> any Scene) async {
    stateDirectory = folder
    terminal = MemoryTerminal(size: size)
    self.makeScene = makeScene
    StateDirectory.create(stateDirectory.path)
    await relaunch()
  }

  isolated deinit {
    window?.close()
    try? FileManager.default.removeItem(at: stateDirectory)
  }

  static func newFolder() -> URL {
    FileManager.default.temporaryDirectory.appending(path: "pilot-\(UUID())")
  }

  /// Every stack, tab and sheet, with its rows and typed text, as indented lines to compare.
  public var tree: String { window?.outline ?? "" }

  /// The moves of this launch, oldest first, each with its cause, such as `push Planet (enter key)`.
  public var moves: [String] { window?.moves ?? [] }

  /// False once the app has quit.
  public var isRunning: Bool { window != nil }

  /// Presses keys as if they arrived in one write.
  public func press(_ keys: KeyEquivalent..., modifiers: EventModifiers = []) async {
    await send(keys.map { .key($0.key(with: modifiers)) })
  }

  /// Presses the keys of a problem that exploring has found, and lets the app's tasks run after each.
  public func replay(_ keys: [KeyEquivalent]) async {
    for key in keys { await step([key.key(with: [])]) }
  }

  /// Presses the key of each character.
  public func type(_ text: String) async {
    await send(text.map { .key(.character($0)) })
  }

  /// Pastes text.
  public func paste(_ text: String) async {
    await send([.paste(text)])
  }

  /// Clicks a cell, counted from 0 at the top left.
  public func click(column: Int, row: Int) async {
    await send([.click(Point(x: column, y: row))])
  }

  /// Turns the mouse wheel down by some notches, or up by a negative number.
  public func scroll(by notches: Int) async {
    await send(Array(repeating: .wheel(notches.signum(), at: Point(x: 0, y: 0)), count: abs(notches)))
  }

  /// Changes the window's size.
  public func resize(columns: Int, rows: Int) async {
    terminal.size = Size(width: columns, height: rows)
    await send([])
  }

  /// Opens a URL in the running app.
  public func open(_ url: URL) async {
    await window?.open(url.absoluteString)
    await send([])
  }

  /// Quits as `q` does.
  public func quit() async {
    await window?.enterBackground()
    window?.paint()
    if window != nil { exitStatus = exitStatus ?? 0 }
    window.take()?.close()
  }

  /// Ends the app as `kill -9` would once it is idle, with no `scenePhase` change and no final save.
  public func kill() {
    window.take()?.close()
  }

  /// Waits until the files have all that the app has changed so far.
  package func flush() {
    window?.flush()
  }

  /// Quits if the app is running, and launches it anew on the same state folder.
  public func relaunch(opening url: URL? = nil) async {
    await quit()
    home.enter()
    window = StateDirectory.$substitute.withValue(stateDirectory.path) {
      Window(scene: makeScene(), device: terminal)
    }
    exitStatus = nil
    window?.onRequest = { [weak self] request in Task { await self?.fulfil(request) } }
    // A test has no terminal to hand over, so the program's standard streams are /dev/null.
    window?.runProgram = { [weak self] in
      self?.runsPrograms == true ? try await ChildProcess($0, streams: (nil, nil, nil)).wait() ?? 0 : 0
    }
    window?.typingPause = typingPause
    window?.launch()
    if let url { await window?.open(url.absoluteString) }
    await send([])
  }

  /// Waits for slow work, and returns whether the condition came true in time.
  ///
  /// A long stretch in which other tests hold the main actor counts as only a tenth of a second.
  public func wait(timeout: Duration = .seconds(10), until condition: () -> Bool) async -> Bool {
    var left: Duration = timeout
    while !condition(), left > .zero, !Task.isCancelled {
      let start: ContinuousClock.Instant = .now
      try? await Task.sleep(for: .milliseconds(2))
      left -= min(.now - start, .milliseconds(100))
    }
    return condition()
  }

  private func fulfil(_ request: Window.Request) async {
    guard case .quit(let status) = request else {
      await window?.enterBackground()
      window?.enterForeground()
      return
    }
    exitStatus = status
    await quit()
  }

  func send(_ events: [Event]) async {
    for event in events {
      home.enter()
      if let request = window?.handle(event) { await fulfil(request) }
    }
    window?.paint()
    await window?.settle()
  }
}
