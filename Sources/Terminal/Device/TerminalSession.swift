import Dispatch
import Glibc

/// Delivers terminal input and signals to a handler on the main queue, without a polling timer.
@MainActor
package final class TerminalSession {
  package enum Happening {
    case input([Event])
    /// The size changed or the app came back, so the screen needs drawing.
    case exposed
    /// The frame for the last input has been painted, so there is time for deferred cleanup.
    case painted
    case resumed
    case suspendRequested
    /// A signal, or the terminal's closing, asks the app to end.
    case ended(signal: Int32)
  }

  package let terminal: NcursesTerminal
  private let signals: any DispatchSourceRead
  private var handler: (Happening) -> Void = { _ in }
  private var decoder: KeyDecoder
  private var buffer: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
  private var isEnding: Bool = false
  /// The program that is using the terminal; keys are not read until it ends.
  private var child: ChildProcess?
  private nonisolated let lending: DispatchGroup = DispatchGroup()

  package init(usesMouse: Bool) throws(TerminalError) {
    // Install the signal handlers first, because ncurses leaves alone the signals that already have one.
    let signalPipe: Int32 = Signals.forward()
    terminal = try NcursesTerminal(usesMouse: usesMouse)
    signals = DispatchSource.makeReadSource(fileDescriptor: signalPipe, queue: .main)
    let escapeDelay: UInt16? = getenv("ESCDELAY").flatMap { UInt16(String(cString: $0)) }
    decoder = KeyDecoder(escapeDelay: escapeDelay.map(Int.init), backTab: terminal.type["kcbt"])
  }

  package func listen(_ handler: @escaping (Happening) -> Void) {
    self.handler = handler
    DispatchQueue.main.async {
      self.signals.setEventHandler { self.readSignals() }
      self.signals.activate()
      DispatchQueue(label: "Terminal.input").async { [terminal = self.terminal] in
        self.waitForKeys(on: terminal.input, painter: terminal.painter)
      }
    }
  }

  /// Hands the terminal to the shell, until the job is in the foreground again.
  package func suspend() {
    terminal.leave()
    Signals.stopJob()
    resumeInForeground()
  }

  /// Lends the terminal to a program, and returns its exit status.
  ///
  /// It is part of the app's job, so Ctrl-C reaches it, and after Ctrl-Z one `fg` brings back both.
  package func run(_ arguments: [String]) async throws(ChildProcess.Failure) -> Int32 {
    let hasPipes: Bool = terminal.input != STDIN_FILENO
    lending.enter()
    terminal.leave()
    let restoreSignals: () -> Void = Signals.leaveKeysToChild()
    defer {
      child = nil
      restoreSignals()
      lending.leave()
      resumeInForeground()
    }
    let output: Int32 = hasPipes ? terminal.input : STDOUT_FILENO
    let child = try ChildProcess(arguments, streams: (terminal.input, output, output))
    self.child = child
    while true {
      if let status = await child.wait(orStops: true) { return status }
      // The child was stopped, so stop only this process. The rest of the job has already had the signal, and
      // a pager that got a second one would stop again after `fg`.
      Signals.stopProcess()
      kill(child.id, SIGCONT)
    }
  }

  /// Restores the terminal and ends the process, by re-raising `signal` if there is one.
  ///
  /// `failure` is written as a line to standard error.
  package func exit(signal: Int32?, status: Int32, failure: String?) -> Never {
    terminal.leave()
    if let child { kill(child.id, signal ?? SIGTERM) }
    Restart.stopBuild()
    if let line = failure.map({ String(cells: [Cell]($0)) + "\n" }) {
      writeUnlessStalled(line, count: line.utf8.count, to: STDERR_FILENO)
    }
    if let signal { Signals.raiseUnhandled(signal) }
    Glibc.exit(status)
  }

  /// Restores the terminal, and replaces the process with a new build.
  package func restart(builtFrom sources: String) -> Never {
    terminal.leave()
    Restart.run(builtFrom: sources)
    exit(signal: nil, status: 1, failure: "cannot run the new build: \(String(cString: strerror(errno)))")
  }

  /// Runs the input loop, which sleeps until a key arrives, handles it on the main queue, and paints.
  ///
  /// After `dispatchMain` the main queue is not bound to a thread, so `sync` runs it on this one. A dispatch
  /// source would wake two threads for each key, and seldom the same ones.
  private nonisolated func waitForKeys(on input: Int32, painter: Painter) {
    CrashHandler.coverThisThread()
    var next: Int32? = -1
    while let patience = next {
      lending.wait()
      var request = pollfd(fd: input, events: Int16(POLLIN), revents: 0)
      let isSilent: Bool = poll(&request, 1, patience) == 0
      next = DispatchQueue.main.sync {
        terminal.defersPainting = true
        if isSilent, decoder.patience != nil { handler(.input(decoder.expire())) } else { readKeys() }
        terminal.defersPainting = false
        return isEnding ? nil : Int32(decoder.patience ?? -1)
      }
      painter.paintNow()
      DispatchQueue.main.sync { handler(.painted) }
    }
  }

  /// Reads the bytes waiting on a descriptor without blocking, or returns nil once it has closed.
  private func available(on file: Int32) -> ArraySlice<UInt8>? {
    // The shell may have taken the input while the app was stopped.
    var request = pollfd(fd: file, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, 0) > 0 else { return [] }
    let count: Int = buffer.withUnsafeMutableBytes { read(file, $0.baseAddress, $0.count) }
    return count > 0 || count < 0 && (errno == EINTR || errno == EAGAIN) ? buffer.prefix(max(count, 0)) : nil
  }

  private func readKeys() {
    guard terminal.isActive, !isEnding else { return }
    var events: [Event] = []
    // Read a burst in one go: a terminal delivers 4 kB at a time, and a frame for each chunk would be slow.
    for _ in 0..<256 {
      guard let bytes = available(on: terminal.input) else {
        handler(.input(events))
        return end(by: SIGHUP)
      }
      events += decoder.decode(bytes)
      guard bytes.count > 1024 else { break }
    }
    handler(.input(events))
  }

  private func readSignals() {
    let numbers: [Int32] = (available(on: Int32(signals.handle)) ?? []).map(Int32.init)
    if let ending = numbers.first(where: Signals.isEnding) {
      // Handle pending keys first: the input thread may be blocked writing a frame to a stalled terminal.
      readKeys()
      return end(by: ending)
    }
    guard terminal.isActive else { return }
    if numbers.contains(SIGTSTP) { return handler(.suspendRequested) }
    // Set the terminal up again, because after SIGSTOP the shell has set its own modes.
    if numbers.contains(SIGCONT) { return resumeInForeground() }
    terminal.resize()
    handler(.exposed)
  }

  private func end(by signal: Int32) {
    isEnding = true
    handler(.ended(signal: signal))
  }

  private func resumeInForeground() {
    guard !terminal.isInForeground else {
      terminal.enter()
      return handler(.resumed)
    }
    // The app is in the background after `bg`. Stop it again, because `fg` sends no signal to a running job.
    // The delay gives a signal from `kill` time to be handled.
    terminal.abandon()
    DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(50)) {
      guard !self.isEnding else { return }
      if !self.terminal.isInForeground { Signals.raiseUnhandled(SIGTTOU) }
      self.resumeInForeground()
    }
  }
}
