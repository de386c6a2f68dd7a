import Dispatch
import Glibc

/// Listens to the real terminal and to signals, on the main queue and with no tick.
@MainActor
package final class TerminalSession {
  package enum Happening {
    case input([Event])
    /// The size changed or the app came back, so the screen needs drawing.
    case exposed
    case resumed
    case suspendRequested
    /// A signal, or the terminal's closing, asks the app to end.
    case ended(signal: Int32)
  }

  package let terminal: NcursesTerminal
  private let signalPipe: Int32
  private var handler: (Happening) -> Void = { _ in }
  private var decoder: KeyDecoder = KeyDecoder()
  private var keyboard: (any DispatchSourceRead)?
  private var signals: (any DispatchSourceRead)?
  /// Counts reads, so that a timeout can tell whether input arrived since it was set.
  private var reads: Int = 0
  private var isEnding: Bool = false

  package init(usesMouse: Bool) throws(TerminalError) {
    // First, so that ncurses finds these signals taken and leaves them alone.
    signalPipe = Signals.forward()
    terminal = try NcursesTerminal(usesMouse: usesMouse)
  }

  package func listen(_ handler: @escaping (Happening) -> Void) {
    self.handler = handler
    signals = watch(signalPipe) { self.readSignals() }
    keyboard = watch(STDIN_FILENO) { self.readKeys() }
  }

  /// Hands the terminal to the shell, until the job is in the foreground again.
  package func suspend() {
    terminal.leave()
    Signals.stopJob()
    resumeInForeground()
  }

  /// Gives the terminal back and ends the process, by the signal that asked for it if one did.
  package func exit(signal: Int32?) -> Never {
    terminal.leave()
    if let signal { Signals.raiseUnhandled(signal) }
    Glibc.exit(EXIT_SUCCESS)
  }

  private func watch(_ file: Int32, _ read: @escaping @MainActor () -> Void) -> any DispatchSourceRead {
    let source: any DispatchSourceRead = DispatchSource.makeReadSource(fileDescriptor: file, queue: .main)
    source.setEventHandler {
      CrashHandler.coverThisThread()
      MainActor.assumeIsolated(read)
    }
    source.activate()
    return source
  }

  /// What is waiting on a descriptor, without blocking; nil once it has closed.
  private func available(on file: Int32) -> [UInt8]? {
    var request: pollfd = pollfd(fd: file, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, 0) > 0 else { return [] }
    let bytes: [UInt8] = [UInt8](unsafeUninitializedCapacity: 4096) { buffer, count in
      errno = 0
      count = max(read(file, buffer.baseAddress, 4096), 0)
    }
    return bytes.isEmpty && errno != EINTR && errno != EAGAIN ? nil : bytes
  }

  private func readKeys() {
    guard terminal.isActive else { return }
    guard let bytes = available(on: STDIN_FILENO) else { return end(by: SIGHUP) }
    guard !bytes.isEmpty else { return }
    reads += 1
    handler(.input(decoder.decode(bytes)))
    guard let patience = decoder.patience else { return }
    DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(patience)) { [awaited = reads] in
      // The rest may have arrived while the app was busy.
      if self.reads == awaited { self.readKeys() }
      if self.reads == awaited, let event = self.decoder.expire() { self.handler(.input([event])) }
    }
  }

  private func readSignals() {
    let numbers: [Int32] = (available(on: signalPipe) ?? []).map(Int32.init)
    if let ending = numbers.first(where: Signals.endings.contains) { return end(by: ending) }
    guard terminal.isActive else { return }
    if numbers.contains(SIGTSTP) { return handler(.suspendRequested) }
    // After SIGSTOP the shell has set its own modes.
    if numbers.contains(SIGCONT) { return resumeInForeground() }
    terminal.resize()
    handler(.exposed)
  }

  private func end(by signal: Int32) {
    isEnding = true
    keyboard?.cancel()
    handler(.ended(signal: signal))
  }

  private func resumeInForeground() {
    guard !terminal.isInForeground else {
      terminal.enter()
      return handler(.resumed)
    }
    // After `bg`, stop again, as `fg` sends no signal to a running job. The wait lets `kill` through.
    terminal.abandon()
    DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(50)) {
      guard !self.isEnding else { return }
      if !self.terminal.isInForeground { Signals.raiseUnhandled(SIGTTOU) }
      self.resumeInForeground()
    }
  }
}
