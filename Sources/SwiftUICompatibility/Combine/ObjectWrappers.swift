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

  /// Holds one reference for all copies of the view, so that an object with no other owner can be detected.
  private final class Holder {
    var object: Object

    init(_ object: Object) {
      self.object = object
    }
  }

  /// Compares by the object, so that a view that is given the same one again has not changed.
  private struct Given: Equatable {
    let holder: Holder

    static func == (left: Given, right: Given) -> Bool { left.holder.object === right.holder.object }
  }

  private final class Kept {
    /// The object that the view last used.
    weak var last: Object?
    /// An object that the view created for itself, and a snapshot of its initial contents.
    var own: (object: Object, whenNew: Contents)?
  }

  private var given: Given
  private let kept: State<Kept> = State(wrappedValue: Kept())
  private let remaking: Remaking = Remaking()

  /// Wraps an object.
  public init(wrappedValue: Object) {
    given = Given(holder: Holder(wrappedValue))
  }

  /// Wraps an object, from a view's initialiser.
  public init(initialValue: Object) {
    self.init(wrappedValue: initialValue)
  }

  /// The object.
  public var wrappedValue: Object {
    get { given.holder.object }
    set { given = Given(holder: Holder(newValue)) }
  }

  /// The source of bindings, reached with `$`.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  /// Subscribes the view to the object's changes.
  ///
  /// SwiftUI recreates a view only when its parent changes, so many apps create the object in the view's
  /// initialiser. If the view is recreated for every frame, the first object is kept for as long as each new
  /// one has the same initial contents.
  public func update() {
    if remaking.isConstant { keepOwnObject(in: kept.wrappedValue, given.holder) }
    wrappedValue.objectWillChange.observe()
  }

  private func keepOwnObject(in kept: Kept, _ holder: Holder) {
    defer { kept.last = holder.object }
    // An object whose initialiser starts a task is not uniquely referenced. Treat it as the view's own if it
    // is a new object although nothing required the view to be recreated.
    let isOwn: Bool =
      isKnownUniquelyReferenced(&holder.object) || remaking.isNeedless && holder.object !== kept.last
    guard isOwn else {
      kept.own = nil
      return
    }
    let contents = Contents(of: holder.object)
    if let own = kept.own, own.whenNew == contents {
      holder.object = own.object
    } else {
      kept.own = (holder.object, contents)
    }
  }
}

/// An ``ObservableObject`` that a view makes once, and owns.
@propertyWrapper @MainActor @preconcurrency
public struct StateObject<Object: ObservableObject>: DynamicProperty {
  private let state: State<Object>

  /// Creates the object when the view first appears.
  public init(wrappedValue: @autoclosure @escaping () -> Object) {
    state = State(wrappedValue: wrappedValue())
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
