import Glibc

/// Gives the terminal back when the process dies without warning, and then lets it die.
///
/// The handler makes only async-signal-safe calls, on memory that was set aside beforehand.
enum CrashHandler {
  nonisolated(unsafe) static var ownsTerminal: Bool = false
  nonisolated(unsafe) private static var terminal: Int32 = -1
  nonisolated(unsafe) private static var modes: termios = termios()
  nonisolated(unsafe) private static var farewell: UnsafeMutablePointer<CChar>?
  nonisolated(unsafe) private static var marker: UnsafeMutablePointer<CChar>?
  nonisolated(unsafe) private static var stack: stack_t = stack_t(
    ss_sp: malloc(1 << 16), ss_flags: 0, ss_size: 1 << 16)

  static func install(terminal: Int32, farewell: String) {
    self.terminal = terminal
    self.farewell = strdup(farewell)
    tcgetattr(terminal, &modes)
    coverThisThread()
    for number in [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGQUIT, SIGALRM] {
      Signals.handle(number, flags: SA_ONSTACK) { CrashHandler.die(of: $0) }
    }
    // For an app that calls `exit` itself.
    atexit { CrashHandler.restoreTerminal() }
  }

  /// Lets the handler run after a stack overflow.
  ///
  /// The main actor moves between threads.
  static func coverThisThread() {
    sigaltstack(&stack, nil)
  }

  static func setMarker(_ path: String?) {
    free(exchange(&marker, with: path.flatMap { strdup($0) }))
  }

  private static func restoreTerminal() {
    guard exchange(&ownsTerminal, with: false), let farewell else { return }
    _ = write(terminal, farewell, strlen(farewell))
    tcsetattr(terminal, TCSANOW, &modes)
    StrayOutput.release()
  }

  private static func die(of number: Int32) {
    let isCrash: Bool = number != SIGQUIT && number != SIGALRM
    if isCrash, let marker { close(open(marker, O_WRONLY | O_CREAT | O_NONBLOCK, 0o600)) }
    restoreTerminal()
    // A release build traps without a word.
    let message: StaticString = isCrash ? "The app crashed.\n" : "The app was ended before it could finish.\n"
    _ = write(STDERR_FILENO, message.utf8Start, message.utf8CodeUnitCount)
    Signals.raiseUnhandled(number)
  }
}
