import Dispatch
import Glibc
import Synchronization

/// The saved state of one window, and the only writer of its file.
///
/// Saving happens on a background queue, which skips to the newest state if it falls behind. A process has
/// one store for each file, shared by all routers that name that file.
package final class Store: Sendable, Observable {
  private struct Status {
    var users: Int = 1
    var hasChanges: Bool = false
    /// Set by `erase` or a fresh start, to suspend writing until the user navigates.
    var isDormant: Bool = false
    var keepsPrevious: Bool = false
    /// Whether the other files may hold a text that has only now been found to be a secret.
    var hasNewSecrets: Bool = false
    /// Whether another process had the file at launch, so that the next write must lock and reread it first.
    var takesOver: Bool = false
    /// Whether the state came from the file, and has not been replaced since.
    var didRestore: Bool = false
    /// The deadline of the next scheduled write.
    var nextWrite: DispatchTime?
    var fault: StateFault?
  }

  /// The queue for all file access, shared so that opening a file waits for every earlier write.
  static let writer: DispatchQueue = {
    // Write pending changes even if the app calls `exit` itself.
    atexit { for store in Store.opened.withLock({ $0.values }) { store.close() } }
    return DispatchQueue(label: "Navigation.Store")
  }()
  /// The open writable stores, by their resolved path.
  private static let opened: Mutex<[String: Store]> = Mutex([:])
  /// A short delay that lets the frame be painted before the write starts and competes with it.
  private static let navigationDelay: DispatchTimeInterval = .milliseconds(2)
  static let screenStateDelay: DispatchTimeInterval = .milliseconds(150)
  static let retryDelay: DispatchTimeInterval = .seconds(1)

  /// True while an app's views are being made.
  ///
  /// A view makes the initial values of its `@State` each time, and such a router must not start anew again.
  @TaskLocal package static var isMakingViews: Bool = false

  /// The name that the store was opened with.
  package let name: String
  /// The path that the files of the app's windows are named after, or nil if the store has one exact file.
  let windowsName: String?
  package let window: SavedWindow
  package let places: Places
  package let isReadOnly: Bool
  /// A message for the user if the file was moved aside because it was damaged or had crashed the app.
  package let recoveryNotice: String?
  private let file: StateFile?
  package let log: DebugLog?
  private let status: Mutex<Status>
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  /// Opens the store for a name inside the state folder, or for an absolute path.
  ///
  /// Balance each call with ``release()``.
  package static func open(_ name: String, options: Options = Options(), log: DebugLog? = nil) -> Store {
    let isExact: Bool = name.utf8.first == UInt8(ascii: "/")
    let path: String? = isExact ? name : StateDirectory.path(appName: options.appName).map { "\($0)/\(name)" }
    let key: String? = path.map { DiskFile(path: $0).path }
    let (store, isShared): (Store, Bool) = writer.sync {
      let earlier: Store? = key.flatMap { key in opened.withLock { $0[key] } }
      earlier?.writeChanges()
      if let earlier, !options.isReadOnly {
        earlier.retain()
        return (earlier, true)
      }
      var own: Options = options
      let isFresh: Bool = flags.withLock { $0.apply(to: &own, ofFile: key) }
      let opening = FileOpening(path: path, isExact: isExact, options: own, log: log)
      let store = Store(name, opening, Places(beside: key, isReadOnly: own.isReadOnly), own, log: log)
      if isFresh { store.save() }
      if let key, !options.isReadOnly { opened.withLock { $0[key] = store } }
      return (store, false)
    }
    if isShared, options.startsAtRoot, !isMakingViews {
      store.status.withLock {
        $0.isDormant = true
        $0.keepsPrevious = true
        $0.didRestore = false
      }
      store.rememberTabs(of: store.window)
      store.clearing(store.window.clear)
    }
    return store
  }

  private init(_ name: String, _ opening: FileOpening, _ places: Places, _ options: Options, log: DebugLog?) {
    let isWaiting: Bool = opening.fault?.outlook == .waiting
    var status = Status(fault: opening.fault)
    let restored: SavedWindow? = options.startsAtRoot ? nil : opening.contents.window
    status.didRestore = restored != nil
    status.takesOver = isWaiting
    status.isDormant = options.startsAtRoot
    // When taking over another process's file, keep its last state as `.previous`.
    status.keepsPrevious = options.startsAtRoot || isWaiting
    self.status = Mutex(status)
    self.name = name
    windowsName = opening.windowsName
    self.log = log
    self.places = places
    window = restored ?? SavedWindow()
    isReadOnly = options.isReadOnly
    recoveryNotice = opening.contents.notice
    file = opening.file
    window.stack.awaitUnsavedValues()
    keep(window.stack, as: nil)
    if let fault = opening.fault { log?.record("failed: \(fault)") }
    if options.startsAtRoot { rememberTabs(of: opening.contents.window) }
    guard opening.isCopy || isWaiting else { return }
    // The other window still has the text, which must not be sent from both.
    window.visit { $0.screen.forgetOwnInput() }
    schedule(after: Self.navigationDelay)
  }

  package var path: String? { file?.disk.path }

  package var fault: StateFault? {
    registrar.access(self, keyPath: \.fault)
    return status.withLock { $0.fault }
  }

  /// When the file was last written, in seconds since 1970.
  package var lastSave: Int? {
    registrar.access(self, keyPath: \.lastSave)
    return (try? file?.disk.status())?.st_mtim.tv_sec
  }

  /// Whether writing is suspended until the user navigates.
  package var isDormant: Bool { status.withLock { $0.isDormant } }

  package var didRestore: Bool { status.withLock { $0.didRestore } }

  /// The file to create on a crash, so that the next launch does not restore this state.
  package var crashMarker: String? {
    didRestore && !isReadOnly && fault == nil ? file?.disk.crashMarker : nil
  }

  /// Saves each move of a stack, and adds the history that one cuts off to the places of `owner`.
  package func keep(_ stack: SavedStack, as owner: ViewID?, hasPlaces: Bool = true) {
    stack.onNavigate { [weak self] cutOff in
      if let cutOff, hasPlaces { self?.places.remember(cutOff, of: owner) }
      self?.save()
    }
  }

  /// Schedules an immediate save, for use after navigation.
  package func save() {
    if status.withLock({ exchange(&$0.isDormant, with: false) }) { announceChange() }
    schedule(after: Self.navigationDelay)
  }

  /// Schedules a delayed save, so that a run of changes within a screen is written once.
  package func saveSoon() {
    schedule(after: Self.screenStateDelay)
  }

  /// Adds the current stack to the recent places, applies `change`, and keeps the old file as `.previous`.
  package func replace(by change: () -> Void) {
    flush()
    places.remember(window.stack.snapshot)
    status.withLock {
      $0.keepsPrevious = true
      $0.didRestore = false
    }
    clearing(change)
    save()
  }

  /// Keeps texts out of this file and its places from now on.
  ///
  /// - Parameter mayBeSaved: Whether the files beside this one may already hold one of them.
  package func withhold(_ secrets: Secrets, mayBeSaved: Bool) {
    places.secrets = secrets
    if mayBeSaved { status.withLock { $0.hasNewSecrets = true } }
    saveSoon()
  }

  /// Forgets every screen, and keeps the old file as `.previous`.
  package func startAnew() {
    rememberTabs(of: window)
    erase(keepingPrevious: true)
    status.withLock { $0.didRestore = false }
    clearing(window.clear)
  }

  /// Registers an observation access, so that the caller is notified when saved screens may have been
  /// cleared.
  package func observeClearing() {
    registrar.access(self, keyPath: \.window)
  }

  /// Writes pending changes, and waits until they are on disk.
  package func flush() {
    Self.writer.sync {
      if file?.hasLostFolder == true { status.withLock { $0.hasChanges = true } }
      writeChanges()
    }
  }

  package func erase(keepingPrevious: Bool) {
    Self.writer.sync {
      if keepingPrevious { writeChanges() }
      status.withLock { $0.isDormant = true }
      attempt { (file) throws(StateFault) in try file.erase(keepingPrevious: keepingPrevious) }
    }
    announceChange()
  }

  /// Keeps the store open for one more user.
  @discardableResult
  package func retain() -> Store {
    status.withLock { $0.users += 1 }
    return self
  }

  /// Balances `open`, and closes the store after its last user.
  package func release() {
    Self.writer.sync {
      if status.withLock({ exchange(&$0.users, with: $0.users - 1) }) == 1 { finish() }
    }
  }

  /// Writes pending changes and releases the lock, which a later save takes again.
  package func close() {
    Self.writer.sync { finish() }
  }

  private func clearing(_ change: () -> Void) {
    registrar.withMutation(of: self, keyPath: \.window, change)
  }

  private func rememberTabs(of window: SavedWindow?) {
    for tab in window?.stack.allTabs ?? [] { places.remember(tab) }
  }

  private func finish() {
    Self.opened.withLock { $0 = $0.filter { $0.value !== self } }
    writeChanges()
    places.writePending()
    let isUnused: Bool = status.withLock { status in
      status.hasChanges = false
      return status.isDormant && status.keepsPrevious
    }
    // Don't mark the window as used if it started at the root and never navigated, or the next launch would
    // resume it.
    file?.unlock(marksUse: !isUnused)
  }

  private func schedule(after delay: DispatchTimeInterval) {
    let deadline: DispatchTime = .now() + delay
    let isSooner: Bool = status.withLock {
      $0.hasChanges = true
      guard deadline < $0.nextWrite ?? .distantFuture else { return false }
      $0.nextWrite = deadline
      return true
    }
    guard isSooner else { return }
    Self.writer.asyncAfter(deadline: deadline) { [weak self] in
      self?.status.withLock { if $0.nextWrite == deadline { $0.nextWrite = nil } }
      self?.writeChanges()
    }
  }

  private func writeChanges() {
    let work: Status = status.withLock { status in
      defer { status.hasChanges = false }
      return status
    }
    guard work.hasChanges, !work.isDormant else { return }
    attempt { (file) throws(StateFault) in
      if work.takesOver {
        try file.takeLock()
        rememberTabs(of: try? file.read().window)
        status.withLock { $0.takesOver = false }
      }
      let secrets: Secrets = places.secrets
      try file.write(window, without: secrets, keepingPrevious: work.keepsPrevious)
      if status.withLock({ exchange(&$0.hasNewSecrets, with: false) }) {
        rewriteOtherWindows(secrets.remove)
        places.rewrite { _, _ in true }
      }
      registrar.withMutation(of: self, keyPath: \.lastSave) {}
      if work.keepsPrevious { status.withLock { $0.keepsPrevious = false } }
    }
    if let fault, fault.outlook != .lasting { schedule(after: Self.retryDelay) }
  }

  /// Runs a file operation, and sets or clears `fault` according to its result.
  private func attempt(_ change: (StateFile) throws(StateFault) -> Void) {
    guard let file, !isReadOnly, fault?.outlook != .lasting else { return }
    var outcome: StateFault?
    do { try change(file) } catch { outcome = error }
    guard status.withLock({ [outcome] in exchange(&$0.fault, with: outcome) }) != outcome else { return }
    if let outcome { log?.record("failed: \(outcome)") }
    announceChange()
  }

  /// Notifies observers after the status has changed, so that one on another thread reads the new value.
  private func announceChange() {
    registrar.withMutation(of: self, keyPath: \.fault) {}
  }
}
