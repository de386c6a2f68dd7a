import Synchronization

/// The named texts in an app's `settings.json`, which its windows share.
package final class Settings: Sendable, Observable {
  private struct Contents {
    var values: [String: String] = [:]
    var fault: StateFault?
  }

  private static let opened: Mutex<[String?: Settings]> = Mutex([:])

  private let disk: DiskFile?
  private let contents: Mutex<Contents> = Mutex(Contents())
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  package static var current: Settings {
    let folder: String? = StateDirectory.path()
    return opened.withLock { opened in
      let settings: Settings = opened[folder] ?? Settings(in: folder)
      opened[folder] = settings
      return settings
    }
  }

  /// Why settings are not being saved, if the app has any.
  package static var fault: StateFault? {
    opened.withLock { $0.isEmpty ? nil : $0[StateDirectory.path()] }?.contents.withLock { $0.fault }
  }

  /// Makes the next use read the file again, as a new launch does.
  package static func close() {
    opened.withLock { $0[StateDirectory.path()] = nil }
  }

  private init(in folder: String?) {
    disk = folder.map { DiskFile(path: $0 + "/settings.json") }
    contents.withLock { contents in
      do throws(StateFault) { contents.values = try read() } catch { contents.fault = error }
    }
  }

  package subscript(key: String) -> String? {
    get {
      registrar.access(self, keyPath: \.[key])
      return contents.withLock { $0.values[key] }
    }
    set {
      guard contents.withLock({ $0.values[key] != newValue }) else { return }
      registrar.withMutation(of: self, keyPath: \.[key]) {
        contents.withLock { contents in
          contents.values[key] = newValue
          do throws(StateFault) { contents = Contents(values: try write(newValue, for: key)) } catch {
            contents.fault = error
          }
        }
      }
    }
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

  /// Changes one value in the file as it is now, so that no other window's change is lost.
  private func write(_ value: String?, for key: String) throws(StateFault) -> [String: String] {
    guard let disk else { throw .noHome }
    return try disk.excludingOthers { () throws(StateFault) in
      var values: [String: String] = try read()
      values[key] = value
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
      try disk.write(Array((try? encoder.encode(values)) ?? Data()), keepingPrevious: false)
      return values
    }
  }
}
