/// A value that is saved with the stack and comes back after a relaunch.
///
/// On a pushed or presented screen, each instance of the screen has its own value. Anywhere else the value is
/// shared by the app. In an `App` from the `SwiftUI` module, all screens share one value for each key.
///
/// ```swift
/// @SceneStorage("query") var query = ""
/// ```
@propertyWrapper @MainActor
public struct SceneStorage<Value> {
  private let key: String
  private let defaultValue: Value
  private let text: StoredText<Value>
  private var screen: Screen?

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
      screen?.memory.store?.observeClearing()
      return screen?.memory[\.storage][key].flatMap(text.decode) ?? defaultValue
    }
    nonmutating set {
      guard let screen else { return }
      let new: String? = text.encode(newValue)
      if exchange(&screen.memory[\.storage][key], with: new) != new { screen.storageSignal(for: key).send() }
      screen.graph.stateDidChange()
    }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    var binding = Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    binding.origin = screen.map { BindingOrigin($0.storageSignal(for: key)) }
    return binding
  }
}

extension SceneStorage: InstalledProperty {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context) {
    let own: Screen? = context.graph.rules.sharesSceneStorage ? nil : context.environment[.storageScreen]
    screen = own ?? context.graph.root
  }

  func isSameInput(as other: SceneStorage) -> Bool {
    key == other.key && isSame(defaultValue, other.defaultValue)
  }
}

extension LibraryKey<Screen?> {
  /// The pushed or presented screen that `@SceneStorage` belongs to.
  static let storageScreen: LibraryKey = LibraryKey(nil, reach: .window)
}
