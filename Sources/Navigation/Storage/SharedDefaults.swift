/// Foundation's `UserDefaults`, as `Settings` sees them in an app that has the porting module.
package protocol SharedDefaults: Sendable {
  /// A key's value as a setting's text.
  func text(for key: String) -> String?
  /// Stores `value` if the defaults have its type, and otherwise whatever the text stands for.
  func set(_ text: String?, as value: Any?, for key: String)
  /// Writes any changes, and returns false if that failed.
  func save() -> Bool
}

extension StateFault {
  static let defaults: StateFault = StateFault(
    description: "cannot write UserDefaults; check the folder ~/.config", outlook: .mayPass)
}
