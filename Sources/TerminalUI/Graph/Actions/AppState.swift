/// A property wrapper whose value can be read without observing it, as that of `@Published` can.
package protocol WrappedProperty {
  var storedValue: Any { get }
}

/// The values that an app has at one moment: in `@State`, in its models, and as the rows of a `ForEach`.
@MainActor
struct AppState {
  struct Property {
    /// The same in every launch, such as `Inbox.chosen`, or `Inbox.filter/text` for a part of a struct.
    let name: String
    /// The `@State` storage or the model.
    let owner: AnyObject
    let value: Any
  }

  /// How far models that hold other models are followed.
  private static let deepestModel: Int = 3
  /// How many values the search for a text looks at, which keeps it quick in a large model.
  private static let mostSearched: Int = 20_000

  private(set) var properties: [Property] = []
  private(set) var rows: [RecordSource] = []
  /// The paths, items and flags of the containers and presentations, which are restored by themselves.
  private(set) var navigation: [(owner: AnyObject, holds: (Any) -> Bool)] = []
  let secrets: Secrets
  private var models: Set<ObjectIdentifier> = []

  /// Lists the state of a screen and those inside it, apart from hidden tabs.
  init(of screen: Screen) {
    secrets = screen.graph.secrets.texts
    add(screen)
  }

  mutating func add(_ state: any StateStorage) {
    guard let value = state.anyValue else { return }
    if !state.isLibrarys { properties.append(Property(name: state.name, owner: state, value: value)) }
    add(model: value)
  }

  /// Lists a binding that a container or a presentation has.
  mutating func add<Value>(navigation binding: Binding<Value>) {
    guard let owner = binding.location?.owner else { return }
    let value: Any? = unwrapped(binding.wrappedValue)
    // A flag is presented as an optional item, which is nil in the place of false.
    let tag: Any? = value as? Bool == true ? binding.location?.steps.last?.base : nil
    func holds(_ property: Any) -> Bool {
      // A link with a `tag` has a flag too, which stands for its `selection`.
      isSame(any: unwrapped(property), value) || value == nil && property as? Bool == false
        || tag != nil && isSame(any: unwrapped(property), tag)
    }
    navigation.append((owner, holds))
    add(model: owner)
  }

  var onlyRows: AppState {
    var state: AppState = self
    state.properties = []
    return state
  }

  func has(model: AnyObject) -> Bool { models.contains(ObjectIdentifier(model)) }

  /// Whether a text is somewhere in the app's own values.
  func contains(text: String) -> Bool {
    var waiting: ArraySlice<Any> = properties.map(\.value)[...]
    for _ in 0..<Self.mostSearched {
      guard let value = waiting.popFirst() else { break }
      if value as? String == text || value is any Numeric && "\(value)" == text { return true }
      guard !(value is String), waiting.count < Self.mostSearched else { continue }
      waiting += Mirror(reflecting: value).children.prefix(Self.mostSearched / 10).map(\.value)
    }
    return false
  }

  private mutating func add(_ screen: Screen) {
    if screen.mode == .shown || !screen.observer.hasChanged { rows += screen.recordSources }
    for object in screen.declared.objects.values { add(model: object) }
    for node in screen.allNodes {
      node.list(in: &self)
      for inner in node.openScreens where inner.isRunning { add(inner) }
    }
  }

  /// Lists the observed properties of an object, if the value is one.
  private mutating func add(model value: Any, depth: Int = 0) {
    let value: Any = unwrapped(value) ?? ()
    guard type(of: value) is AnyClass, depth < Self.deepestModel, case let model = value as AnyObject,
      !(model is Router || model is Screen || model is any StateStorage || model is Settings),
      models.insert(ObjectIdentifier(model)).inserted
    else { return }
    let isObservable: Bool = model is any Observable
    let owner: String = ViewType.of(type(of: model)).name
    for case (let label?, let stored) in Mirror(reflecting: model).children where !label.hasPrefix("_$") {
      let wrapped: Any? = (stored as? any WrappedProperty)?.storedValue
      // The `@Observable` macro gives each property that it tracks an underscore.
      if label.hasPrefix("_"), wrapped != nil || isObservable {
        properties.append(
          Property(name: "\(owner).\(label.dropFirst())", owner: model, value: wrapped ?? stored))
      }
      add(model: wrapped ?? stored, depth: depth + 1)
    }
  }
}

/// The value inside any number of optionals, or nil if there is none.
func unwrapped(_ value: Any) -> Any? {
  guard let optional = value as? any OptionalValue else { return value }
  return optional.anyWrapped.flatMap(unwrapped)
}
