import Glibc

/// The state files for one name: the main file, and a `.window-N` file for each further concurrent process.
struct WindowFiles {
  static let limit: Int = 32

  private let first: DiskFile
  /// The files that have been used, most recently used first.
  let used: [DiskFile]

  init(named path: String) {
    let first = DiskFile(path: path)
    let further = (2...Self.limit).lazy.map { Self.file($0, beside: first) }.map { ($0, $0.lastUse) }
    self.first = first
    used = ([(first, first.lastUse)] + further.prefix { $0.1 > 0 }).sorted { $0.1 > $1.1 }.map(\.0)
  }

  var latest: DiskFile { used[0] }

  var areAllUsed: Bool { used.count == Self.limit }

  /// Locks the most recently used file that is free, or else a new one.
  ///
  /// Returns nil if all `limit` files are locked.
  func claim() throws(StateFault) -> (disk: DiskFile, lock: FileLock, isNew: Bool)? {
    for number in 1...Self.limit {
      let isNew: Bool = number > used.count
      let disk: DiskFile = isNew ? Self.file(number, beside: first) : used[number - 1]
      if let lock = try disk.lock(replacing: nil) { return (disk, lock, isNew) }
    }
    return nil
  }

  /// A file that a running process has locked, or else the most recently used one.
  var busyOrLatest: DiskFile {
    used.first { disk in
      guard let lock = try? disk.lock(replacing: nil) else { return true }
      lock.release(marksUse: false)
      return false
    } ?? latest
  }

  private static func file(_ number: Int, beside first: DiskFile) -> DiskFile {
    DiskFile(path: "\(first.path).window-\(number)")
  }
}

extension DiskFile {
  /// When the file was last saved or unlocked, in seconds since 1970, or 0 if never.
  fileprivate var lastUse: Double {
    [path, FileLock.path(for: path)].reduce(0) { latest, path in
      var status = stat()
      guard stat(path, &status) == 0 else { return latest }
      return max(latest, Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / 1e9)
    }
  }
}
