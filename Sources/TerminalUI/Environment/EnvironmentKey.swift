/// A key for a custom value that the app stores in the environment.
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

  /// The value to use when no enclosing view has set one.
  static var defaultValue: Value { get }
}

/// A key for one of the library's internal environment values.
///
/// Each key is declared beside the view that reads it. `@unchecked Sendable` is safe because keys are
/// constants and nothing mutates their default values.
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
