/// An ``ObservableObject`` that a view is given.
@propertyWrapper @MainActor @preconcurrency
public struct ObservedObject<Object: ObservableObject>: DynamicProperty {
  /// The source of bindings to the object's properties.
  @dynamicMemberLookup
  public struct Wrapper {
    fileprivate let object: Object

    /// A binding to one property.
    public subscript<Value>(dynamicMember keyPath: ReferenceWritableKeyPath<Object, Value>) -> Binding<Value>
    {
      Binding.constant(object)[dynamicMember: keyPath]
    }
  }

  /// The object.
  public var wrappedValue: Object

  /// Wraps an object.
  public init(wrappedValue: Object) {
    self.wrappedValue = wrappedValue
  }

  /// Wraps an object, from a view's initialiser.
  public init(initialValue: Object) {
    wrappedValue = initialValue
  }

  /// The source of bindings, reached with `$`.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  /// Subscribes the view to the object's changes.
  public func update() { wrappedValue.objectWillChange.observe() }
}

/// An ``ObservableObject`` that a view makes once, and owns.
@propertyWrapper @MainActor @preconcurrency
public struct StateObject<Object: ObservableObject>: DynamicProperty {
  private let state: State<Object>

  /// Creates the object when the view first appears.
  public init(wrappedValue: @autoclosure @escaping () -> Object) {
    state = State(making: wrappedValue)
  }

  /// The object.
  public var wrappedValue: Object { state.wrappedValue }

  /// The source of bindings, reached with `$`.
  public var projectedValue: ObservedObject<Object>.Wrapper { .init(object: wrappedValue) }

  /// Subscribes the view to the object's changes.
  public func update() { wrappedValue.objectWillChange.observe() }
}

/// An ``ObservableObject`` that an enclosing view has passed down.
@propertyWrapper @MainActor @preconcurrency
public struct EnvironmentObject<Object: ObservableObject>: DynamicProperty {
  private let environment: Environment<Object?> = Environment(Object.self)

  /// Creates the property.
  public init() {}

  /// The object, which `.environmentObject(_:)` must have passed.
  public var wrappedValue: Object {
    guard let object = environment.wrappedValue else {
      fatalError("No \(Object.self) is in the environment; pass one with .environmentObject(_:)")
    }
    return object
  }

  /// The source of bindings, reached with `$`.
  public var projectedValue: ObservedObject<Object>.Wrapper { .init(object: wrappedValue) }

  /// Subscribes the view to the object's changes.
  public func update() { environment.wrappedValue?.objectWillChange.observe() }
}

extension View {
  /// Passes an object to the views inside.
  public func environmentObject(_ object: some ObservableObject) -> some View { environment(object) }

  /// Runs an action with each of a publisher's values, just after it is sent.
  public func onReceive<Source: Publisher>(
    _ publisher: Source, perform action: @escaping (Source.Output) -> Void
  ) -> some View {
    receiving(from: publisher.source, subscribe: publisher.sink, perform: action)
  }
}

extension Scene {
  /// Passes an object to every view in the scene.
  public func environmentObject(_ object: some ObservableObject) -> some Scene { environment(object) }
}
