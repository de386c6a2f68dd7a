import Dispatch
import Glibc

/// Low-level operations on a state file, none of which can leave it half written.
struct DiskFile: Sendable {
  /// The path after following symbolic links, so that saving replaces the target and not the link.
  let path: String

  init(path: String) {
    var resolved: String = path
    // The limit stops a cycle of symbolic links. Reading the file then reports the error.
    for _ in 0..<40 {
      var status = stat()
      guard lstat(resolved, &status) == 0, status.st_mode & S_IFMT == S_IFLNK,
        let target = try? FileManager.default.destinationOfSymbolicLink(atPath: resolved)
      else { break }
      resolved = target.hasPrefix("/") ? target : "\(StateDirectory.parent(of: resolved) ?? ".")/\(target)"
    }
    self.path = resolved
  }

  /// The path of a marker file that exists if the app crashed on the stack that it had just restored.
  var crashMarker: String { path + ".crashing" }

  /// The file's attributes, or nil when there is none.
  ///
  /// Throws for a folder, FIFO or device.
  @discardableResult
  func status() throws(StateFault) -> stat? {
    var status = stat()
    guard stat(path, &status) == 0 else {
      if errno == ENOENT || errno == ENOTDIR { return nil }
      throw .system("read", path)
    }
    guard status.st_mode & S_IFMT == S_IFREG else { throw .notAFile(path) }
    return status
  }

  func read() throws(StateFault) -> [UInt8]? {
    guard try status() != nil else { return nil }
    let file: Int32 = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard file >= 0 else { throw .system("read", path) }
    defer { close(file) }
    // Take the size from the descriptor: another process may have replaced the file at the path.
    let size: Int = max(lseek(file, 0, SEEK_END), 0)
    guard size <= FormatError.mostBytes else { throw .unusable(path, .tooLarge) }
    var bytes: [UInt8] = [UInt8](repeating: 0, count: size)
    guard pread(file, &bytes, size, 0) == size else { throw .system("read", path) }
    return bytes
  }

  /// Takes the file's lock, or returns nil if another process holds it.
  func lock(replacing earlier: FileLock?) throws(StateFault) -> FileLock? {
    createFolder()
    return try FileLock(for: path, replacing: earlier)
  }

  /// Runs `change` while holding an exclusive lock on the file's folder, for files that windows share.
  func excludingOthers<Value>(_ change: () throws(StateFault) -> Value) throws(StateFault) -> Value {
    createFolder()
    let lock: Int32 = openFolder()
    flock(lock, LOCK_EX)
    defer {
      // Unlock explicitly: a child between fork and exec shares the descriptor and would keep the lock.
      flock(lock, LOCK_UN)
      close(lock)
    }
    return try change()
  }

  func write(_ bytes: [UInt8], keepingPrevious: Bool) throws(StateFault) {
    let old: stat? = try status()
    guard old == nil || access(path, W_OK) == 0 else { throw .system("write", path) }
    let temporary: String = path + ".saving"
    createFolder()
    unlink(temporary)
    let file: Int32 = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard file >= 0 else { throw .system("write", path) }
    defer { close(file) }
    do throws(StateFault) {
      if let old {
        _ = fchown(file, old.st_uid, old.st_gid)
        fchmod(file, old.st_mode & 0o777)
      }
      guard writeAll(bytes, to: file), fsync(file) == 0 else { throw .system("write", path) }
      if keepingPrevious, old != nil { try keepPrevious() }
      guard rename(temporary, path) == 0 else { throw .system("write", path) }
    } catch {
      unlink(temporary)
      throw error
    }
    syncFolder()
  }

  func remove(keepingPrevious: Bool) throws(StateFault) {
    guard try status() != nil else { return }
    if keepingPrevious { try keepPrevious() }
    guard unlink(path) == 0 || errno == ENOENT else { throw .system("remove", path) }
    syncFolder()
  }

  /// Renames the file to an unused name that ends in `label` or `label-N`, and returns the new path.
  func setAside(as label: String) throws(StateFault) -> String {
    var name: String = "\(path).\(label)"
    var number: Int = 1
    var status = stat()
    while lstat(name, &status) == 0 {
      number += 1
      name = "\(path).\(label)-\(number)"
    }
    guard rename(path, name) == 0 else { throw .system("set aside", path) }
    return name
  }

  /// Calls `action` each time that a process has replaced or rewritten the file, for as long as this one runs.
  func watch(on queue: DispatchQueue, _ action: @escaping @Sendable () -> Void) {
    createFolder()
    let events: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
    guard let folder = StateDirectory.parent(of: path),
      inotify_add_watch(events, folder, UInt32(IN_MOVED_TO | IN_CLOSE_WRITE)) >= 0
    else { return }
    let name: [UInt8] = Array(path.utf8.dropFirst(folder.utf8.count + 1)) + [0]
    let source: any DispatchSourceRead = DispatchSource.makeReadSource(fileDescriptor: events, queue: queue)
    source.setEventHandler { [source] in
      var bytes: [UInt8] = [UInt8](repeating: 0, count: 4096)
      let count: Int = Glibc.read(Int32(source.handle), &bytes, bytes.count)
      if bytes.prefix(max(count, 0)).contains(name) { action() }
    }
    source.resume()
  }

  private func keepPrevious() throws(StateFault) {
    let previous: String = path + ".previous"
    unlink(previous)
    // A hard link keeps the state file in place throughout. Rename on file systems without hard links.
    guard link(path, previous) == 0 || rename(path, previous) == 0 else { throw .system("write", previous) }
  }

  /// Syncs the folder, so that a rename survives a power cut.
  ///
  /// Errors are ignored, because some file systems do not support this.
  private func syncFolder() {
    let folder: Int32 = openFolder()
    fsync(folder)
    close(folder)
  }

  private func openFolder() -> Int32 {
    open((StateDirectory.parent(of: path) ?? ".") + "/", O_RDONLY | O_DIRECTORY | O_CLOEXEC)
  }

  private func createFolder() {
    if let folder = StateDirectory.parent(of: path) { StateDirectory.create(folder) }
  }
}

/// Writes all the bytes, retrying after short writes and interruptions.
func writeAll(_ bytes: [UInt8], to file: Int32) -> Bool {
  var rest: ArraySlice<UInt8> = bytes[...]
  while !rest.isEmpty {
    let written: Int = rest.withUnsafeBytes { write(file, $0.baseAddress, $0.count) }
    guard written >= 0 || errno == EINTR else { return false }
    rest = rest.dropFirst(max(written, 0))
  }
  return true
}
