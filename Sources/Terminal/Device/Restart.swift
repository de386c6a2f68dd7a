import CNcurses
import Glibc

/// Replaces the process with a new build, and with the last good one if that crashes.
///
/// The old binary stays reachable through an open descriptor, after the linker has replaced its file.
package enum Restart {
  /// What one process tells the next, through the environment.
  private struct Handover {
    /// The binary to go back to, or -1.
    var fallback: Int32 = -1
    /// A file with what a build that crashed had printed, or -1.
    var lastWords: Int32 = -1
    /// Stands for the sources that were last built.
    var sources: String = ""
    /// Where new builds appear.
    var path: String = String(cString: realpath("/proc/self/exe", nil) ?? strdup(""))

    var environment: CStrings {
      let inherited: [String] = (0...).lazy.map { process_environment()[$0] }.prefix { $0 != nil }
        .compactMap { $0.map { String(cString: $0) } }
      return CStrings(inherited + ["\(variable)=\(fallback):\(lastWords):\(sources):\(path)"])
    }
  }

  private static let variable: String = "TERMINALUI_RESTART"
  private static let inherited: Handover? = {
    guard let text = getenv(variable).map({ String(cString: $0) }) else { return nil }
    unsetenv(variable)
    let parts: [Substring] = text.split(separator: ":", maxSplits: 3, omittingEmptySubsequences: false)
    guard parts.count == 4, let fallback = Int32(parts[0]), let lastWords = Int32(parts[1]) else {
      return nil
    }
    for file in [fallback, lastWords] { _ = fcntl(file, F_SETFD, FD_CLOEXEC) }
    return Handover(
      fallback: fallback, lastWords: lastWords, sources: String(parts[2]), path: String(parts[3]))
  }()
  private static let own: Handover = inherited ?? Handover()
  /// Set aside beforehand, since the crash handler must not allocate.
  nonisolated(unsafe) private static var retreat: (binary: Int32, lastWords: Int32, environment: CStrings)?
  /// A build that is running, which must not outlive the process.
  nonisolated(unsafe) package static var build: ChildProcess?

  package static var isUnderWay: Bool { inherited != nil }

  package static var binaryPath: String { own.path }

  package static var builtSources: String? { inherited?.sources }

  /// What the last build printed, if it crashed and this is the one before it.
  package static var crashOutput: String? {
    own.lastWords < 0 ? nil : StrayOutput.text(of: own.lastWords, from: 0)
  }

  /// Whether a build has replaced the running binary.
  package static var hasNewBinary: Bool {
    var (running, built) = (stat(), stat())
    return stat("/proc/self/exe", &running) == 0 && stat(own.path, &built) == 0
      && running.st_ino != built.st_ino
  }

  /// Makes a crash from now on go back to the last good build, if there is one.
  package static func prepareRetreat() {
    guard own.fallback >= 0, case let lastWords = temporaryFile(), lastWords >= 0 else { return }
    retreat = (
      own.fallback, lastWords,
      Handover(lastWords: lastWords, sources: own.sources, path: own.path).environment
    )
    CrashHandler.catchCrashes()
  }

  /// Runs the new build in this process, and returns only if that fails.
  static func run(builtFrom sources: String) {
    let running: Int32 = open("/proc/self/exe", O_RDONLY)
    let environment: CStrings = Handover(fallback: running, sources: sources, path: own.path).environment
    unblockSignals()
    execve(own.path, CommandLine.unsafeArgv, environment.pointers)
  }

  /// Runs the last good build from the crash handler, and returns only if there is none.
  static func retreatIfPossible() {
    stopBuild()
    guard let (binary, lastWords, environment) = retreat else { return }
    StrayOutput.copy(to: lastWords)
    CrashHandler.restoreTerminal()
    _ = fcntl(lastWords, F_SETFD, 0)
    unblockSignals()
    fexecve(binary, CommandLine.unsafeArgv, environment.pointers)
  }

  static func stopBuild() {
    if let build { kill(build.id, SIGINT) }
  }

  /// A new program inherits the mask of this thread, and Dispatch's threads block most signals.
  private static func unblockSignals() {
    var none = sigset_t()
    pthread_sigmask(SIG_SETMASK, &none, nil)
  }
}

/// A list of C strings that ends in nil, and is never freed.
private struct CStrings {
  let pointers: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>

  init(_ strings: [String]) {
    pointers = .allocate(capacity: strings.count + 1)
    for (index, string) in strings.enumerated() { pointers[index] = strdup(string) }
    pointers[strings.count] = nil
  }
}
