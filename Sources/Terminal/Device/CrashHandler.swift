import Glibc

/// Restores the terminal when the process crashes, and then lets the signal end it.
///
/// The handler makes only async-signal-safe calls, on memory that was set aside beforehand.
enum CrashHandler {
  nonisolated(unsafe) static var ownsTerminal: Bool = false
  nonisolated(unsafe) private static var terminal: Int32 = -1
  /// The descriptor that ncurses writes to, and /dev/null to put in its place.
  nonisolated(unsafe) private static var output: (ncurses: Int32, nowhere: Int32) = (-1, -1)
  nonisolated(unsafe) private static var modes: termios = termios()
  nonisolated(unsafe) private static var farewell: UnsafeMutablePointer<CChar>?
  nonisolated(unsafe) private static var marker: UnsafeMutablePointer<CChar>?
  nonisolated(unsafe) private static var stack: stack_t = stack_t(
    ss_sp: malloc(1 << 16), ss_flags: 0, ss_size: 1 << 16)

  static func install(output: Int32, farewell: String) {
    terminal = fcntl(output, F_DUPFD_CLOEXEC, 3)
    self.output = (output, open("/dev/null", O_WRONLY | O_CLOEXEC))
    self.farewell = strdup(farewell)
    tcgetattr(terminal, &modes)
    catchCrashes()
    // For an app that calls `exit` itself.
    atexit {
      Restart.stopBuild()
      CrashHandler.restoreTerminal()
    }
  }

  static func catchCrashes() {
    coverThisThread()
    for number in [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGSYS, SIGQUIT] {
      Signals.handle(number, flags: SA_ONSTACK) { CrashHandler.die(of: $0) }
    }
  }

  /// Gives this thread an alternate signal stack, so that the handler can run after a stack overflow.
  ///
  /// Each thread needs its own call, because the main actor moves between threads.
  static func coverThisThread() {
    sigaltstack(&stack, nil)
  }

  static func setMarker(_ path: String?) {
    free(exchange(&marker, with: path.flatMap { strdup($0) }))
  }

  /// Restores the terminal without ncurses, whose output goes to /dev/null as it may be in mid-frame.
  static func restoreTerminal() {
    guard exchange(&ownsTerminal, with: false), let farewell else { return }
    dup2(output.nowhere, output.ncurses)
    tcsetattr(terminal, TCSANOW, &modes)
    if !writeUnlessStalled(farewell, count: strlen(farewell), to: terminal) {
      // Discard the unread frames to make room, so that the terminal is restored if it ever reads again.
      tcflush(terminal, TCOFLUSH)
      writeUnlessStalled(farewell, count: strlen(farewell), to: terminal)
    }
    StrayOutput.release()
  }

  /// Lets ncurses reach the terminal again, if `restoreTerminal` cut it off.
  static func reconnectOutput() {
    dup2(terminal, output.ncurses)
    _ = fcntl(output.ncurses, F_SETFD, FD_CLOEXEC)
  }

  static func die(of number: Int32) {
    let isCrash: Bool = number != SIGQUIT && number != SIGALRM
    if isCrash { Restart.retreatIfPossible() }
    if isCrash, let marker { close(open(marker, O_WRONLY | O_CREAT | O_NONBLOCK, 0o600)) }
    restoreTerminal()
    // Print a message, because a release build traps silently.
    let message: StaticString = isCrash ? "The app crashed.\n" : "The app was ended before it could finish.\n"
    writeUnlessStalled(message.utf8Start, count: message.utf8CodeUnitCount, to: STDERR_FILENO)
    Signals.raiseUnhandled(number)
  }
}
