/// The interface through which `Settings` uses `UserDefaults`, in apps that import `SwiftUICompatibility`.
package protocol SharedDefaults: Sendable {
  /// Returns a key's value, encoded as a setting's text.
  func text(for key: String) -> String?
  /// Stores `value` if `UserDefaults` supports its type, and otherwise the value that `text` encodes.
  func set(_ text: String?, as value: Any?, for key: String)
  /// Writes any changes, and returns false if that failed.
  func save() -> Bool
}

extension StateFault {
  static let defaults: StateFault = StateFault(
    description: "cannot write UserDefaults; check the folder ~/.config", outlook: .mayPass)
}
