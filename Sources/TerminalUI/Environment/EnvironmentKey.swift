/// Names a value of the app's own in the environment.
///
/// ```swift
/// struct CurrencyKey: EnvironmentKey { static let defaultValue = "EUR" }
///
/// extension EnvironmentValues {
///   var currency: String {
///     get { self[CurrencyKey.self] }
///     set { self[CurrencyKey.self] = newValue }
///   }
/// }
/// ```
public protocol EnvironmentKey {
  /// The type of the value.
  associatedtype Value

  /// The value where no view has set one.
  static var defaultValue: Value { get }
}

/// Names a value of the library's own in the environment.
///
/// Each is declared beside the view that reads it.
///
/// It is Sendable because it is a constant, whose default no one changes.
final class LibraryKey<Value>: @unchecked Sendable {
  let defaultValue: Value
  let reach: EnvironmentValues.Reach

  init(_ defaultValue: Value, reach: EnvironmentValues.Reach) {
    self.defaultValue = defaultValue
    self.reach = reach
  }
}

extension LibraryKey<Bool> {
  static let isEnabled: LibraryKey = LibraryKey(true, reach: .layer)
}

extension LibraryKey<DismissAction> {
  static let dismiss: LibraryKey = LibraryKey(DismissAction { _ in }, reach: .layer)
}
