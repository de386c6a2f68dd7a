import Dispatch
import Glibc
import Synchronization

/// The string settings in an app's `settings.json`, which all its windows share.
///
/// A change goes to the disk in the background, shortly after it is made.
package final class Settings: Sendable, Observable {
  private struct Contents {
    var values: [String: String] = [:]
    /// The changes that are not on the disk yet.
    ///
    /// Nil removes a key.
    var changes: [String: String?] = [:]
    /// What `defaults` had for each key when it was last read.
    var seenDefaults: [String: String?] = [:]
    var isWriteDue: Bool = false
    /// Whether another window has changed a setting since `follow` was last called.
    var hasNews: Bool = false
    var fault: StateFault?
  }

  private static let all: Mutex<[String?: Settings]> = {
    // Write pending changes even if the app calls `exit` itself.
    atexit { for settings in Settings.all.withLock({ $0.values }) { settings.flush() } }
    return Mutex([:])
  }()

  /// Whether settings that are opened from now on learn of other windows' changes at once.
  package static let watchesFile: Atomic<Bool> = Atomic(false)

  private let disk: DiskFile?
  private let defaults: (any SharedDefaults)?
  private let contents: Mutex<Contents> = Mutex(Contents())
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  package static var current: Settings { open(sharing: nil) }

  /// The app's settings, if it has used any.
  package static var opened: Settings? { all.withLock { $0.isEmpty ? nil : $0[StateDirectory.path()] } }

  /// Returns the app's settings, opening them on first use and keeping them in sync with `defaults`.
  @discardableResult
  package static func open(sharing defaults: (any SharedDefaults)?) -> Settings {
    let folder: String? = StateDirectory.path()
    return all.withLock { all in
      let settings: Settings = all[folder] ?? Settings(in: folder, sharing: defaults)
      all[folder] = settings
      return settings
    }
  }

  /// Saves the settings and drops them from the cache, so that the next use reads the file again.
  ///
  /// Returns the error if a change could not be saved.
  package static func close() -> StateFault? {
    let settings: Settings? = all.withLock { $0.removeValue(forKey: StateDirectory.path()) }
    settings?.flush()
    settings?.moveDefaultsHere()
    return settings?.contents.withLock { exchange(&$0.changes, with: [:]).isEmpty ? nil : $0.fault }
  }

  private init(in folder: String?, sharing defaults: (any SharedDefaults)?) {
    disk = folder.map { DiskFile(path: $0 + "/settings.json") }
    self.defaults = defaults
    contents.withLock { contents in
      do throws(StateFault) { contents.values = try read() } catch {
        // Don't report a missing state folder to an app that has `defaults`: it may use no settings.
        if defaults == nil || disk != nil { contents.fault = error }
      }
      for (key, text) in contents.values { defaults?.load(text, for: key) }
    }
    moveDefaultsHere()
    guard let disk, Self.watchesFile.load(ordering: .relaxed) else { return }
    disk.watch(on: Store.writer) { [weak self] in
      if let self, let file = try? read() { adopt(file, after: [:]) }
    }
  }

  /// Why settings are not being saved.
  package var fault: StateFault? {
    registrar.access(self, keyPath: \.fault)
    return contents.withLock { $0.fault }
  }

  package subscript(key: String) -> String? {
    registrar.access(self, keyPath: \.[key])
    guard let defaults else { return contents.withLock { $0.values[key] } }
    let text: String? = defaults.text(for: key)
    contents.withLock { $0.seenDefaults[key] = .some(text) }
    return text
  }

  /// Changes a setting.
  ///
  /// `value` is the typed value that `text` encodes, so that `defaults` can store it with its own type.
  package func set(_ text: String?, as value: Any?, for key: String) {
    defaults?.set(text, as: value, for: key)
    record(text, for: key)
  }

  /// Catches up with `defaults`, and returns whether another window has changed a setting since the last call.
  package func follow() -> Bool {
    followDefaults()
    return contents.withLock { exchange(&$0.hasNews, with: false) }
  }

  /// Picks up changes that the app made directly in `defaults`, and schedules a save.
  private func followDefaults() {
    guard let defaults else { return }
    let (values, seen) = contents.withLock { ($0.values, $0.seenDefaults) }
    for key in values.keys where !defaults.isArchive(key) { record(defaults.text(for: key), for: key) }
    for (key, text) in seen where defaults.text(for: key) != text { announce(key) }
    scheduleWrite(after: Store.screenStateDelay)
  }

  /// Writes pending changes, and waits until they are on disk.
  package func flush() {
    followDefaults()
    Store.writer.sync(execute: writeChanges)
  }

  /// Leaves this file as the only one that has the values of `defaults`, once it is sure to have them.
  private func moveDefaultsHere() {
    guard let defaults, disk != nil else { return }
    Store.writer.sync(execute: writeChanges)
    if contents.withLock({ $0.fault == nil }) { defaults.emptyOwnFile() }
  }

  private func record(_ text: String?, for key: String) {
    let isNew: Bool = contents.withLock { contents in
      guard exchange(&contents.values[key], with: text) != text else { return false }
      contents.changes[key] = .some(text)
      return true
    }
    guard isNew else { return }
    announce(key)
    scheduleWrite(after: Store.screenStateDelay)
  }

  private func announce(_ key: String) {
    contents.withLock { $0.seenDefaults[key] = nil }
    registrar.withMutation(of: self, keyPath: \.[key]) {}
  }

  private func scheduleWrite(after delay: DispatchTimeInterval) {
    guard !contents.withLock({ exchange(&$0.isWriteDue, with: true) }) else { return }
    Store.writer.asyncAfter(deadline: .now() + delay) { [weak self] in
      self?.contents.withLock { $0.isWriteDue = false }
      self?.writeChanges()
    }
  }

  private func writeChanges() {
    let keys: Set<String> = contents.withLock { Set($0.values.keys) }
    for (key, text) in defaults?.archivedSettings(beside: keys) ?? [:] { record(text, for: key) }
    let changes: [String: String?] = contents.withLock { $0.changes }
    guard !changes.isEmpty else { return }
    var outcome: StateFault?
    do throws(StateFault) { adopt(try write(changes), after: changes) } catch { outcome = error }
    if contents.withLock({ [outcome] in exchange(&$0.fault, with: outcome) }) != outcome {
      registrar.withMutation(of: self, keyPath: \.fault) {}
    }
    if outcome?.outlook == .mayPass { scheduleWrite(after: Store.retryDelay) }
  }

  /// Merges in other windows' changes from the file, except for keys that have unsaved changes here.
  private func adopt(_ file: [String: String], after written: [String: String?]) {
    let theirs: [String] = contents.withLock { contents in
      contents.changes = contents.changes.filter { written[$0.key] != .some($0.value) }
      let keys: [String] = Set(file.keys).union(contents.values.keys).filter {
        contents.changes[$0] == nil && contents.values[$0] != file[$0]
      }
      for key in keys {
        contents.values[key] = file[key]
        defaults?.load(file[key], for: key)
      }
      if !keys.isEmpty { contents.hasNews = true }
      return keys
    }
    theirs.forEach(announce)
  }

  private func read() throws(StateFault) -> [String: String] {
    guard let disk else { throw .noHome }
    guard let bytes = try disk.read() else { return [:] }
    guard let values = try? JSONDecoder().decode([String: String].self, from: Data(bytes)) else {
      throw StateFault(
        description: "the settings are not a JSON object of strings; mend or remove \(disk.path)")
    }
    return values
  }

  /// Reads the file again and applies `changes` to it, so that other windows' changes are kept.
  private func write(_ changes: [String: String?]) throws(StateFault) -> [String: String] {
    guard let disk else { throw .noHome }
    return try disk.excludingOthers { () throws(StateFault) in
      var values: [String: String] = try read()
      for (key, text) in changes { values[key] = text }
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
      try disk.write(Array((try? encoder.encode(values)) ?? Data()), keepingPrevious: false)
      return values
    }
  }
}
