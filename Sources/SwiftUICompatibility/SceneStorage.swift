/// A value that all screens of a window share, and that comes back after a relaunch.
///
/// For a value that belongs to one screen, use `@ScreenStorage`.
@propertyWrapper @MainActor
public struct SceneStorage<Value>: DynamicProperty {
  private var storage: ScreenStorage<Value>

  /// Stores a Codable value under a key.
  public init(wrappedValue: Value, _ key: String) where Value: Codable {
    storage = ScreenStorage(wrappedValue: wrappedValue, key).forWindow
  }

  /// Stores an optional Codable value, such as `Data?`, that starts as nil.
  public init<Wrapped: Codable>(_ key: String) where Value == Wrapped? {
    self.init(wrappedValue: nil, key)
  }

  /// Stores a value, such as an enum's case, by its raw value.
  @_disfavoredOverload
  public init(wrappedValue: Value, _ key: String) where Value: RawRepresentable, Value.RawValue: Codable {
    storage = ScreenStorage(wrappedValue: wrappedValue, key).forWindow
  }

  /// The stored value, or the default if there is none or it no longer decodes.
  public var wrappedValue: Value {
    get { storage.wrappedValue }
    nonmutating set { storage.wrappedValue = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { storage.projectedValue }
}
