import Glibc
import Synchronization

/// Reads and writes one state file, and holds its lock.
///
/// Apart from `disk`, it is used only on the store's queue.
final class StateFile: @unchecked Sendable {
  typealias Contents = (window: SavedWindow?, notice: String?)

  /// The base path of the window files, set if all were locked, so that `takeLock` claims the first free one.
  var awaitedName: String?
  private let file: Mutex<DiskFile>
  private let advice: String?
  private let log: DebugLog?
  private var lock: FileLock?

  init(_ disk: DiskFile, lock: FileLock? = nil, adviceWhenInUse: String?, log: DebugLog?) {
    file = Mutex(disk)
    self.lock = lock
    self.log = log
    advice = adviceWhenInUse
  }

  var disk: DiskFile { file.withLock { $0 } }

  var isLocked: Bool { lock != nil }

  /// Whether the lock's file has been deleted, and so probably the state file too.
  var hasLostFolder: Bool { lock?.isIntact == false }

  func takeLock() throws(StateFault) {
    guard lock?.isIntact != true else { return }
    if let awaitedName, let claim = try WindowFiles(named: awaitedName).claim() {
      file.withLock { $0 = claim.disk }
      lock = claim.lock
      self.awaitedName = nil
      return
    }
    guard awaitedName == nil, let taken = try disk.lock(replacing: lock) else { throw .inUse(advice: advice) }
    lock = taken
  }

  func unlock(marksUse: Bool) {
    lock.take()?.release(marksUse: marksUse)
  }

  /// Reads the file, or moves it aside and returns a notice if it is damaged or has crashed the app.
  func read() throws(StateFault) -> Contents {
    let didCrash: Bool = isLocked && unlink(disk.crashMarker) == 0
    guard let bytes = try disk.read() else { return (nil, nil) }
    var cause: (label: String, text: String) = ("crashed", "crashed the app")
    do {
      let window = try SavedWindow(decoding: bytes)
      log?.record("read \(window.stack.path.count) entries from \(disk.path)")
      if !didCrash { return (window, nil) }
    } catch {
      guard isLocked, !error.isRefusal else { throw .unusable(disk.path, error) }
      cause = ("damaged", "was damaged (\(error))")
    }
    let name: String = try disk.setAside(as: cause.label)
    log?.record("set aside as \(name)")
    return (nil, "The saved stack \(cause.text), so it was set aside as \(name)")
  }

  func write(_ window: SavedWindow, without secrets: Secrets, keepingPrevious: Bool) throws(StateFault) {
    try takeLock()
    let bytes: [UInt8]
    do { bytes = try window.encoded(without: secrets) } catch {
      throw StateFault(description: "the stack is too big: \(error)", outlook: .mayPass)
    }
    try disk.write(bytes, keepingPrevious: keepingPrevious)
    log?.record("wrote \(bytes.count) bytes to \(disk.path)")
  }

  func erase(keepingPrevious: Bool) throws(StateFault) {
    try takeLock()
    try disk.remove(keepingPrevious: keepingPrevious)
    log?.record("erased \(disk.path)")
  }
}
