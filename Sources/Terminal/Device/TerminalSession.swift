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
  private nonisolated let signalPipe: Int32
  private var handler: (Happening) -> Void = { _ in }
  private var decoder: KeyDecoder = KeyDecoder()
  private var buffer: [UInt8] = [UInt8](repeating: 0, count: 4096)
  private var isEnding: Bool = false

  package init(usesMouse: Bool) throws(TerminalError) {
    // First, so that ncurses finds these signals taken and leaves them alone.
    signalPipe = Signals.forward()
    terminal = try NcursesTerminal(usesMouse: usesMouse)
  }

  package func listen(_ handler: @escaping (Happening) -> Void) {
    self.handler = handler
    DispatchQueue.main.async { DispatchQueue(label: "Terminal.input").async { self.waitForever() } }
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

  /// Sleeps until something arrives, and then borrows the main queue, which `dispatchMain` has unbound.
  ///
  /// A dispatch source would wake two threads for each key, and seldom the same ones.
  private nonisolated func waitForever() -> Never {
    CrashHandler.coverThisThread()
    var next: (keyboard: Int32, patience: Int32) = (STDIN_FILENO, -1)
    while true {
      var requests: [pollfd] = [signalPipe, next.keyboard].map {
        pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
      }
      let isSilent: Bool = poll(&requests, 2, next.patience) == 0
      next = DispatchQueue.main.sync { [requests] in
        if requests[0].revents != 0 { readSignals() }
        if requests[1].revents != 0 { readKeys() }
        if isSilent, let event = decoder.expire() { handler(.input([event])) }
        return (isEnding ? -1 : STDIN_FILENO, Int32(decoder.patience ?? -1))
      }
    }
  }

  /// What is waiting on a descriptor, without blocking; nil once it has closed.
  private func available(on file: Int32) -> ArraySlice<UInt8>? {
    // The shell may have taken the input while the app was stopped.
    var request: pollfd = pollfd(fd: file, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, 0) > 0 else { return [] }
    let count: Int = buffer.withUnsafeMutableBytes { read(file, $0.baseAddress, $0.count) }
    return count > 0 || count < 0 && (errno == EINTR || errno == EAGAIN) ? buffer.prefix(max(count, 0)) : nil
  }

  private func readKeys() {
    guard terminal.isActive, !isEnding else { return }
    guard let bytes = available(on: STDIN_FILENO) else { return end(by: SIGHUP) }
    handler(.input(decoder.decode(bytes)))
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
