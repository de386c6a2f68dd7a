import CSpawn
import Glibc

/// Brings signals to the main queue through a pipe.
enum Signals {
  nonisolated(unsafe) private static var hasAlarm: Bool = false
  nonisolated(unsafe) private static var pipeEnds: (read: Int32, write: Int32) = (-1, -1)

  /// Starts catching signals, and returns the descriptor on which their numbers arrive as bytes.
  static func forward() -> Int32 {
    var ends: [Int32] = [-1, -1]
    pipe(&ends)
    for end in ends {
      _ = fcntl(end, F_SETFL, O_NONBLOCK)
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
    }
    pipeEnds = (ends[0], ends[1])
    for number in [SIGTERM, SIGHUP, SIGINT, SIGALRM, SIGWINCH, SIGTSTP, SIGCONT] { forward(number) }
    // These also end a process by default. Catch them only if the app neither handles nor ignores them.
    let rare: [Int32] = [
      SIGUSR1, SIGUSR2, SIGPIPE, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF, SIGIO, SIGPWR, SIGSTKFLT,
    ]
    for number in rare + Array(__libc_current_sigrtmin()...__libc_current_sigrtmax())
    where hasDefaultAction(number) {
      forward(number)
    }
    return pipeEnds.read
  }

  /// Whether a forwarded signal asks the app to end.
  static func isEnding(_ number: Int32) -> Bool {
    number != SIGWINCH && number != SIGTSTP && number != SIGCONT
  }

  static func handle(_ number: Int32, flags: Int32, with handler: @convention(c) (Int32) -> Void) {
    var action = sigaction()
    action.__sigaction_handler.sa_handler = handler
    action.sa_flags = flags
    sigaction(number, &action, nil)
  }

  /// Performs a signal's default action immediately.
  ///
  /// It unblocks the signal first, because Dispatch's threads block most signals.
  static func raiseUnhandled(_ number: Int32) {
    var set = sigset_t()
    var previous = sigset_t()
    sigaddset(&set, number)
    signal(number, SIG_DFL)
    pthread_sigmask(SIG_UNBLOCK, &set, &previous)
    raise(number)
    pthread_sigmask(SIG_SETMASK, &previous, nil)
  }

  /// Stops the whole job, as the terminal would on Ctrl-Z, and returns when it continues.
  static func stopJob() {
    // Ignore the job-wide signal here and stop with `raise`, because `kill` can return before the stop.
    signal(SIGTSTP, SIG_IGN)
    kill(0, SIGTSTP)
    stopProcess()
  }

  /// Stops this process alone, and returns when it continues.
  static func stopProcess() {
    // Ignoring SIGTSTP discards a pending one, which would stop the process a second time after `fg`.
    signal(SIGTSTP, SIG_IGN)
    raiseUnhandled(SIGTSTP)
    forward(SIGTSTP)
  }

  /// Ignores the signals of Ctrl-C and Ctrl-\, and returns a closure that restores their handlers.
  static func leaveKeysToChild() -> () -> Void {
    var ignoring = sigaction()
    ignoring.__sigaction_handler.sa_handler = SIG_IGN
    let earlier: [(Int32, sigaction)] = [SIGINT, SIGQUIT].map { number in
      var action = sigaction()
      sigaction(number, &ignoring, &action)
      return (number, action)
    }
    return { for (number, var action) in earlier { sigaction(number, &action, nil) } }
  }

  static func stopIgnoring(_ number: Int32) {
    if signal_is_ignored(number) { signal(number, SIG_DFL) }
  }

  private static func hasDefaultAction(_ number: Int32) -> Bool {
    var action = sigaction()
    return sigaction(number, nil, &action) == 0 && action.__sigaction_handler.sa_handler == nil
  }

  private static func forward(_ number: Int32) {
    handle(number, flags: SA_RESTART) { number in
      let savedError: Int32 = errno
      var byte = UInt8(truncatingIfNeeded: number)
      _ = write(Signals.pipeEnds.write, &byte, 1)
      // A hung app never reads the pipe, so an ending signal also sets an alarm that kills it in 10 seconds.
      if number == SIGALRM, Signals.hasAlarm { CrashHandler.die(of: number) }
      if Signals.isEnding(number), !exchange(&Signals.hasAlarm, with: true) { alarm(10) }
      errno = savedError
    }
  }
}
