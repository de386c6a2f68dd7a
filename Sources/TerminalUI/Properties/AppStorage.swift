/// A setting that is shared by all of an app's windows, and is kept when the user starts a new stack.
///
/// It is in `settings.json` in the state folder, and works in a model object as well as in a view.
///
/// ```swift
/// @AppStorage("showsHidden") var showsHidden = false
/// ```
@propertyWrapper
public struct AppStorage<Value> {
  private let key: String
  private let defaultValue: Value
  private let text: StoredText<Value>

  /// Stores a Codable value under a key.
  public init(wrappedValue: Value, _ key: String) where Value: Codable {
    self.key = key
    defaultValue = wrappedValue
    text = .codable.unquoted
  }

  /// Stores an optional Codable value that starts as nil.
  public init<Wrapped: Codable>(_ key: String) where Value == Wrapped? {
    self.init(wrappedValue: nil, key)
  }

  /// Stores a value, such as an enum's case, by its raw value.
  @_disfavoredOverload
  public init(wrappedValue: Value, _ key: String) where Value: RawRepresentable, Value.RawValue: Codable {
    self.key = key
    defaultValue = wrappedValue
    text = .rawValue
  }

  /// The stored value, or the default if there is none or it no longer decodes.
  public var wrappedValue: Value {
    get { Settings.current[key].flatMap(text.decode) ?? defaultValue }
    nonmutating set {
      let new: String? = text.encode(newValue)
      // Remove the key for nil, unless the default is not nil: then `null` is stored to override it.
      let isAbsent: Bool = Value.self != String.self && new == "null" && text.encode(defaultValue) == new
      let plain: Any = (newValue as? any RawRepresentable)?.rawValue ?? newValue
      Settings.current.set(isAbsent ? nil : new, as: plain, for: key)
    }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    var binding = Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    binding.location = BindingLocation(Settings.current).appending(key)
    return binding
  }
}

extension AppStorage: ComparableInput {
  func isSameInput(as other: AppStorage) -> Bool {
    key == other.key && isSame(defaultValue, other.defaultValue)
  }
}
