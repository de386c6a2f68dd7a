import CNcurses
import Glibc

/// Holds back what the app prints while it owns the screen, and shows it afterwards.
///
/// `release` runs in the crash handler too, so it makes only async-signal-safe calls.
enum StrayOutput {
  // Set by `capture`, before any signal handler reads them.
  nonisolated(unsafe) private static var spool: Int32 = -1
  nonisolated(unsafe) private static var originals: (output: Int32, error: Int32) = (-1, -1)

  static func capture() {
    if spool < 0, let file = tmpfile() {
      spool = fcntl(fileno(file), F_DUPFD_CLOEXEC, 3)
      fclose(file)
      // Capture only the streams that go to the terminal, and leave redirected ones alone.
      if isatty(STDOUT_FILENO) == 1 { originals.output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3) }
      if isatty(STDERR_FILENO) == 1 { originals.error = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3) }
      setlinebuf(standard_output())
    }
    if originals.output >= 0 { dup2(spool, STDOUT_FILENO) }
    if originals.error >= 0 { dup2(spool, STDERR_FILENO) }
  }

  static func release() {
    guard spool >= 0 else { return }
    dup2(originals.output, STDOUT_FILENO)
    dup2(originals.error, STDERR_FILENO)
    let terminal: Int32 = originals.output >= 0 ? STDOUT_FILENO : STDERR_FILENO
    lseek(spool, 0, SEEK_SET)
    withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 1) { chunk in
      while case let count = read(spool, chunk.baseAddress, chunk.count), count > 0 {
        guard writeUnlessStalled(chunk.baseAddress, count: count, to: terminal) else { return }
      }
    }
    _ = ftruncate(spool, 0)
    lseek(spool, 0, SEEK_SET)
  }
}
