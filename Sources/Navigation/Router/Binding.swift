/// A way to read and write a value that something else owns.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value> {
  private let read: () -> Value
  private let write: (Value) -> Void
  /// The router whose path this is, so that a stack can keep its screens' state in the same file.
  package private(set) var router: Router?
  package private(set) var refusesWrites: Bool = false
  /// The `@State` property that this binding refers to directly, if any.
  package var state: (any BoundState)?
  /// Whether the value is stored in `@State`, so that writing it runs no custom setter with side effects.
  package var isInState: Bool = false
  /// The indices that lead to a value inside a collection, as text that is the same in every launch.
  package private(set) var element: String?
  /// Identifies the value's storage, if known, so that two bindings can be compared.
  package var origin: BindingOrigin?

  /// Creates a binding from a getter and a setter.
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    read = get
    write = set
  }

  /// Creates a binding to an optional's value, or nil if it has none.
  ///
  /// While the optional is nil, the binding ignores writes and returns the value that it was created with.
  public init?(_ base: Binding<Value?>) {
    guard let last = base.wrappedValue else { return nil }
    self.init(
      get: { base.wrappedValue ?? last }, set: { if base.wrappedValue != nil { base.wrappedValue = $0 } })
    inherit(from: base)
  }

  /// Lets a closure's parameter be written `$item`.
  public init(projectedValue: Binding<Value>) {
    self = projectedValue
  }

  /// A binding that ignores writes.
  public static func constant(_ value: Value) -> Binding<Value> {
    var binding = Binding(get: { value }, set: { _ in })
    if Value.self is AnyClass { binding.origin = BindingOrigin(value as AnyObject) }
    return binding
  }

  /// The value.
  public var wrappedValue: Value {
    get { read() }
    nonmutating set { write(newValue) }
  }

  /// The binding itself, to pass on with `$`.
  public var projectedValue: Binding<Value> { self }

  /// A binding to one property of the value.
  public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
    var binding: Binding<Subject> = Binding<Subject>(
      get: { read()[keyPath: keyPath] },
      set: { newValue in
        var value: Value = read()
        value[keyPath: keyPath] = newValue
        if !(keyPath is ReferenceWritableKeyPath<Value, Subject>) { write(value) }
      })
    binding.isInState = isInState && !(keyPath is ReferenceWritableKeyPath<Value, Subject>)
    binding.element = element
    binding.origin = origin
    binding.origin?.keyPaths.append(keyPath)
    if Value.self == Router.self { binding.router = read() as? Router }
    return binding
  }

  /// Marks this binding as another form of the value in `base`.
  package mutating func inherit<Base>(from base: Binding<Base>) {
    isInState = base.isInState
    element = base.element
  }
}

extension Binding where Value: MutableCollection, Value.Index: Hashable {
  /// A binding to one element of the collection.
  ///
  /// Once the collection is too short for `position`, the binding ignores writes and keeps its last value.
  public subscript(position: Value.Index) -> Binding<Value.Element> {
    let direct: Binding<Value.Element> = self[dynamicMember: \.[position]]
    var last: Value.Element?
    func isInRange() -> Bool {
      let all: Value = wrappedValue
      return (all.startIndex..<all.endIndex).contains(position)
    }
    var binding = Binding<Value.Element> {
      if let last, !isInRange() { return last }
      let current: Value.Element = direct.wrappedValue
      last = current
      return current
    } set: {
      if isInRange() { direct.wrappedValue = $0 }
    }
    binding.isInState = direct.isInState
    binding.origin = direct.origin
    binding.element = "\(element ?? "")[\(position)]"
    return binding
  }
}

/// What a sheet needs to know about the `@State` property that it is bound to.
@MainActor
package protocol BoundState: AnyObject {
  /// The view's name and the property's name, such as `Inbox.isWriting`.
  var name: String { get }
}

/// Identifies a binding's value by its owning object and the key paths that lead to it.
package struct BindingOrigin: Equatable {
  private let owner: ObjectIdentifier
  fileprivate var keyPaths: [AnyKeyPath] = []

  /// Stores only the owner's identity, so the binding's closures must keep the owner alive.
  package init(_ owner: AnyObject) {
    self.owner = ObjectIdentifier(owner)
  }
}

extension Router {
  /// A binding that refuses and logs every write, for a stack that only code navigates.
  public var readOnlyPath: Binding<NavigationPath> {
    .refusingWrites(to: self)
  }
}

extension Binding<NavigationPath> {
  fileprivate static func refusingWrites(to router: Router) -> Binding {
    var binding = Binding(
      get: { router.path },
      set: { refused in
        router.log?.record("refused to change the path from \(router.count) to \(refused.count) entries")
      })
    binding.router = router
    binding.refusesWrites = true
    return binding
  }
}
