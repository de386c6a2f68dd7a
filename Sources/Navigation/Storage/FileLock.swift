import CLocks
import Glibc

/// An exclusive lock on one state file, held until it is released or deinitialised.
///
/// It locks a separate `.lock` file, because each save replaces the state file's inode.
final class FileLock: Sendable {
  private let path: String
  private let file: Int32
  private let claim: Int32

  /// Takes the lock, or returns nil if another process holds it.
  ///
  /// Pass `earlier` to replace a lock of this process whose lock file has been deleted.
  init?(for statePath: String, replacing earlier: FileLock? = nil) throws(StateFault) {
    path = Self.path(for: statePath)
    file = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0o600)
    guard file >= 0 else { throw .system("write", statePath) }
    claim =
      earlier.map { fcntl($0.claim, F_DUPFD_CLOEXEC, 3) }
      ?? open(getenv("HOME").map { String(cString: $0) } ?? "", O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    // Only EWOULDBLOCK means that the lock is taken. A file system without locks must still allow saving.
    guard flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK, stakeClaim() else { return nil }
  }

  deinit {
    close(claim)
    close(file)
  }

  static func path(for statePath: String) -> String { statePath + ".lock" }

  /// False if the lock file has been deleted or replaced, for example along with its folder.
  var isIntact: Bool {
    var held = stat()
    var present = stat()
    return fstat(file, &held) == 0 && stat(path, &present) == 0 && held.st_ino == present.st_ino
  }

  /// Unlocks, and by default touches the lock file, so that the next launch can find the last window used.
  ///
  /// Closing is not enough: a child between fork and exec shares the descriptor and would keep the lock.
  func release(marksUse: Bool = true) {
    if marksUse { futimens(file, nil) }
    var range: flock = claimedRange(F_UNLCK)
    _ = fcntl(claim, open_file_set_lock, &range)
    flock(file, LOCK_UN)
  }

  /// Backdates the lock file, so that a launch chooses this window last until its state is saved.
  func markUnused() {
    futimens(file, [timespec(tv_sec: 1, tv_nsec: 0), timespec(tv_sec: 1, tv_nsec: 0)])
  }

  /// Also locks one byte of the home folder, so that the lock survives deletion of the state folder.
  ///
  /// Returns false if another process has locked that byte.
  private func stakeClaim() -> Bool {
    var other: flock = claimedRange(F_WRLCK)
    var own: flock = claimedRange(F_RDLCK)
    if fcntl(claim, open_file_test_lock, &other) == 0, other.l_type != F_UNLCK { return false }
    _ = fcntl(claim, open_file_set_lock, &own)
    return true
  }

  private func claimedRange(_ type: Int32) -> flock {
    let start = Int(truncatingIfNeeded: StableHash(path).value >> 2)
    return Glibc.flock(l_type: Int16(type), l_whence: Int16(SEEK_SET), l_start: start, l_len: 1, l_pid: 0)
  }
}
