import Glibc

/// The right to write one state file, held until the object goes.
///
/// It locks a file beside the state file, since saving replaces that one's inode.
final class FileLock: Sendable {
  /// F_OFD_GETLK and F_OFD_SETLK, which Glibc hides.
  ///
  /// Such a lock belongs to a descriptor, not a process.
  private static let testLock: Int32 = 36
  private static let setLock: Int32 = 37

  private let path: String
  private let file: Int32
  private let claim: Int32

  /// Takes the lock, or returns nil if another copy has it.
  ///
  /// `earlier` is this copy's own lock, whose file has been deleted.
  init?(for statePath: String, replacing earlier: FileLock? = nil) throws(StateFault) {
    path = Self.path(for: statePath)
    file = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0o600)
    guard file >= 0 else { throw .system("write", statePath) }
    claim =
      earlier.map { fcntl($0.claim, F_DUPFD_CLOEXEC, 3) }
      ?? open(getenv("HOME").map { String(cString: $0) } ?? "", O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    // A file system without locks gives another error, and must not stop saving.
    guard flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK, stakeClaim() else { return nil }
  }

  deinit {
    close(claim)
    close(file)
  }

  static func path(for statePath: String) -> String { statePath + ".lock" }

  /// False once the lock's file has been deleted, with its folder perhaps.
  var isIntact: Bool {
    var (held, present): (stat, stat) = (stat(), stat())
    return fstat(file, &held) == 0 && stat(path, &present) == 0 && held.st_ino == present.st_ino
  }

  /// Lets go at once, and notes the time, by which the next launch chooses among windows.
  ///
  /// Closing alone would leave the lock with a child that is between fork and exec.
  func release(marksUse: Bool = true) {
    if marksUse { futimens(file, nil) }
    var range: flock = claimedRange(F_UNLCK)
    _ = fcntl(claim, Self.setLock, &range)
    flock(file, LOCK_UN)
  }

  /// Makes a new window's file the last that a launch would choose, until it is saved to.
  func markUnused() {
    futimens(file, [timespec(tv_sec: 1, tv_nsec: 0), timespec(tv_sec: 1, tv_nsec: 0)])
  }

  /// Marks one byte of the home folder as well, which outlasts a state folder that is deleted.
  ///
  /// Returns false if another copy has marked it.
  private func stakeClaim() -> Bool {
    var (other, own): (flock, flock) = (claimedRange(F_WRLCK), claimedRange(F_RDLCK))
    if fcntl(claim, Self.testLock, &other) == 0, other.l_type != F_UNLCK { return false }
    _ = fcntl(claim, Self.setLock, &own)
    return true
  }

  private func claimedRange(_ type: Int32) -> flock {
    let start = Int(truncatingIfNeeded: StableHash(path).value >> 2)
    return Glibc.flock(l_type: Int16(type), l_whence: Int16(SEEK_SET), l_start: start, l_len: 1, l_pid: 0)
  }
}
