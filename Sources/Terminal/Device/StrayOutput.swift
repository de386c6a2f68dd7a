import CNcurses
import Glibc

/// Holds back what the app prints while it owns the screen, and shows it afterwards.
///
/// `release` and `copy` run in the crash handler too, so they make only async-signal-safe calls.
package enum StrayOutput {
  // Set by `capture`, before any signal handler reads them.
  nonisolated(unsafe) private static var spool: Int32 = -1
  nonisolated(unsafe) private static var originals: (output: Int32, error: Int32) = (-1, -1)
  nonisolated(unsafe) private static var bytesTaken: Int = 0

  /// The lines that have been printed since the last call, which still show when the app ends.
  @MainActor package static func takeLines() -> [String] {
    let end: Int = lseek(spool, 0, SEEK_CUR)
    guard end > bytesTaken else { return [] }
    return text(of: spool, from: exchange(&bytesTaken, with: end)).split(whereSeparator: \.isNewline).map(
      String.init)
  }

  /// The text in a file from an offset, or its last megabyte.
  package static func text(of file: Int32, from offset: Int) -> String {
    var status = stat()
    fstat(file, &status)
    var bytes = [UInt8](repeating: 0, count: min(max(status.st_size - offset, 0), 1 << 20))
    let count: Int = pread(file, &bytes, bytes.count, status.st_size - bytes.count)
    return String(decoding: bytes.prefix(max(count, 0)), as: UTF8.self)
  }

  static func capture() {
    if spool < 0 {
      spool = temporaryFile()
      guard spool >= 0 else { return }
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
    copy(to: originals.output >= 0 ? STDOUT_FILENO : STDERR_FILENO)
    _ = ftruncate(spool, 0)
    lseek(spool, 0, SEEK_SET)
    bytesTaken = 0
  }

  static func copy(to file: Int32) {
    lseek(spool, 0, SEEK_SET)
    withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 1) { chunk in
      while case let count = read(spool, chunk.baseAddress, chunk.count), count > 0 {
        guard writeUnlessStalled(chunk.baseAddress, count: count, to: file) else { return }
      }
    }
  }
}

/// Opens a file that has no name, and that other programs do not inherit, or returns -1.
package func temporaryFile() -> Int32 {
  guard let file = tmpfile() else { return -1 }
  defer { fclose(file) }
  return fcntl(fileno(file), F_DUPFD_CLOEXEC, 3)
}
