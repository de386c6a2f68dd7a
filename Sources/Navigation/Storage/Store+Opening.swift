import Synchronization

extension Store {
  /// What the command line asks of every file that the app opens.
  package struct Flags: Sendable {
    package var isFresh: Bool = false
    package var isReadOnly: Bool = false
    private var freshened: Set<String?> = []

    /// Changes a file's options, and returns whether it is to start anew, which it does only once.
    mutating func apply(to options: inout Options, ofFile path: String?) -> Bool {
      let startsAnew: Bool = isFresh && freshened.insert(path).inserted
      options.startsAtRoot = options.startsAtRoot || startsAnew
      options.isReadOnly = options.isReadOnly || isReadOnly
      return startsAnew
    }
  }

  package static let flags: Mutex<Flags> = Mutex(Flags())

  package struct Options: Sendable {
    package var startsAtRoot: Bool = false
    package var isReadOnly: Bool = false
    package var appName: String?
    package var adviceWhenInUse: String?
    /// Set by a command that edits the saved stack without opening a window, and must fail if one is open.
    package var needsWindowsClosed: Bool = false

    package init() {}
  }

  /// The result of opening the state file at launch.
  struct FileOpening {
    var file: StateFile?
    var contents: StateFile.Contents = (nil, nil)
    var fault: StateFault?
    let windowsName: String?
    /// Whether the contents are another window's, and have yet to be written to this one's file.
    var isCopy: Bool = false

    /// Chooses a file, locks it and reads it.
    ///
    /// If `isExact` is true, only `path` is used, and never a per-window file beside it.
    init(path: String?, isExact: Bool, options: Options, log: DebugLog?) {
      func stateFile(_ disk: DiskFile, lock: FileLock? = nil) -> StateFile {
        StateFile(disk, lock: lock, adviceWhenInUse: options.adviceWhenInUse, log: log)
      }
      windowsName = isExact ? nil : path
      do throws(StateFault) {
        guard let path else { throw .noHome }
        let windows: WindowFiles? = isExact ? nil : WindowFiles(named: path)
        var chosen: StateFile = stateFile(windows?.latest ?? DiskFile(path: path))
        file = chosen
        try chosen.disk.status()
        if let windows, options.needsWindowsClosed, !options.isReadOnly {
          chosen = stateFile(windows.busyOrLatest)
        } else if let windows, !options.isReadOnly, let claim = try? windows.claim() {
          if claim.isNew { contents = try chosen.read() }
          if claim.isNew, options.startsAtRoot { claim.lock.markUnused() }
          chosen = stateFile(claim.disk, lock: claim.lock)
          isCopy = claim.isNew
        } else if windows?.areAllUsed == true {
          chosen.awaitedName = path
        }
        file = chosen
        // Restore from the file even if the lock cannot be taken.
        do throws(StateFault) { if !options.isReadOnly { try chosen.takeLock() } } catch { fault = error }
        if !isCopy { contents = try chosen.read() }
        if options.needsWindowsClosed, let fault, fault.outlook == .waiting { throw fault }
      } catch {
        fault = StateFault(description: error.description)
      }
    }
  }
}
