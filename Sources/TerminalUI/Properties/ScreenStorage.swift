/// A value that is saved with one screen, and comes back after a relaunch.
///
/// Each push or presentation has a value of its own. Views that were neither pushed nor presented share the
/// window's. For a value that all screens share, `import SwiftUI` has `@SceneStorage`.
///
/// ```swift
/// @ScreenStorage("query") var query = ""
/// ```
@propertyWrapper @MainActor
public struct ScreenStorage<Value> {
  private let key: String
  private let defaultValue: Value
  private let text: StoredText<Value>
  private var screen: Screen?
  private var isForWindow: Bool = false

  /// Stores a Codable value under a key.
  public init(wrappedValue: Value, _ key: String) where Value: Codable {
    self.key = key
    defaultValue = wrappedValue
    text = .codable
  }

  /// Stores an optional Codable value, such as `Data?`, that starts as nil.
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
    get {
      screen?.storageSignal(for: key).read()
      screen?.store?.observeClearing()
      return screen?.saved[\.storage][key].flatMap(text.decode) ?? defaultValue
    }
    nonmutating set {
      guard let screen else { return }
      let new: String? = text.encode(newValue)
      if exchange(&screen.saved[\.storage][key], with: new) != new { screen.storageSignal(for: key).send() }
    }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    var binding = Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    binding.location = screen.map { BindingLocation($0).appending(key) }
    return binding
  }

  /// This property, with one value for the whole window.
  package var forWindow: ScreenStorage {
    var shared: ScreenStorage = self
    shared.isForWindow = true
    return shared
  }
}

/// SwiftUI's storage for a whole window, which comes with `import SwiftUI`.
@available(
  *, unavailable,
  message: "use @ScreenStorage for one screen's value, or import SwiftUI for one that the window shares"
)
@propertyWrapper
public struct SceneStorage<Value> {
  /// The stored value.
  public var wrappedValue: Value

  /// Stores a value under a key.
  public init(wrappedValue: Value, _ key: String) {
    self.wrappedValue = wrappedValue
  }
}

extension ScreenStorage: InstalledProperty {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context) {
    screen = (isForWindow ? nil : context.environment[.storageScreen]) ?? context.graph.root
  }

  func isSameInput(as other: ScreenStorage) -> Bool {
    key == other.key && isSame(defaultValue, other.defaultValue)
  }
}
