/// Reads a value that the runtime provides, or an object that an enclosing view passed down.
///
/// ```swift
/// @Environment(\.dismiss) var dismiss
/// @Environment(Router.self) var router
/// ```
@propertyWrapper @MainActor
public struct Environment<Value> {
  private let read: (EnvironmentValues) -> Value?
  private var reader: EnvironmentValues.Reader?

  /// Reads one of the runtime's values, or one of the app's own.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    read = { $0[keyPath: keyPath] }
  }

  /// Reads the object of a type, which ``View/environment(_:)`` must have passed.
  public init(_ type: Value.Type) where Value: AnyObject {
    read = { $0[object: ObjectIdentifier(type)] as? Value }
  }

  /// Reads the object of a type, or nil if none was passed.
  public init<Object: AnyObject>(_ type: Object.Type) where Value == Object? {
    read = { .some($0[object: ObjectIdentifier(type)] as? Object) }
  }

  /// The value.
  public var wrappedValue: Value {
    guard let value = reader.flatMap({ read($0.values) }) else {
      fatalError("No \(Value.self) is in the environment; pass one with .environment(_:) and read it in body")
    }
    return value
  }
}

extension Environment: InstalledProperty {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context) {
    reader = node.environment ?? EnvironmentValues.Reader(context.environment)
    node.environment = reader
  }
}

extension View {
  /// Passes an object to the views inside.
  ///
  /// On a stack or its root content, it reaches every screen.
  public func environment<Object: AnyObject>(_ object: Object?) -> some View {
    adjusting { context in
      context.environment[object: ObjectIdentifier(Object.self)] = object
      if let object { context.screen.declared.objects[ObjectIdentifier(Object.self)] = object }
    }
  }

  /// Sets one of the environment's values for the views inside.
  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value)
    -> some View
  {
    adjusting { $0.environment[keyPath: keyPath] = value }
  }

  /// Changes one of the environment's values for the views inside.
  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    adjusting { transform(&$0.environment[keyPath: keyPath]) }
  }

  /// Dims the controls inside, and disables their focus and their shortcuts.
  public func disabled(_ disabled: Bool) -> some View {
    adjusting { context in
      context.mayBeDisabled = true
      if disabled { context.environment[.isEnabled] = false }
    }
  }
}
