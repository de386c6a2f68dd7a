/// The interface through which `Settings` uses `UserDefaults`, in apps that import `SwiftUICompatibility`.
package protocol SharedDefaults: Sendable {
  /// Returns a key's value, encoded as a setting's text.
  func text(for key: String) -> String?
  /// Stores `value` if `UserDefaults` supports its type, and otherwise the value that `text` encodes.
  func set(_ text: String?, as value: Any?, for key: String)
  /// The values that the app has stored directly, as property lists.
  func archives(except keys: Set<String>) -> [String: String]
  func setArchive(_ text: String?, for key: String)
  /// Empties the file in `~/.config` that Foundation reads, which would outlive the state folder.
  func emptyOwnFile()
}

extension SharedDefaults {
  /// Starts the key of a setting that is a value which the app stored directly.
  static var archiveMark: String { "UserDefaults:" }

  /// Takes a setting of either kind from the file.
  func load(_ text: String?, for key: String) {
    guard key.hasPrefix(Self.archiveMark) else { return set(text, as: nil, for: key) }
    setArchive(text, for: String(key.dropFirst(Self.archiveMark.count)))
  }

  /// The settings for the directly stored values, with nil for those of `keys` that have gone.
  func archivedSettings(beside keys: Set<String>) -> [String: String?] {
    var settings: [String: String?] = [:]
    for key in keys where isArchive(key) { settings[key] = .some(nil) }
    for (key, text) in archives(except: keys) { settings[Self.archiveMark + key] = text }
    return settings
  }

  func isArchive(_ key: String) -> Bool { key.hasPrefix(Self.archiveMark) }
}
