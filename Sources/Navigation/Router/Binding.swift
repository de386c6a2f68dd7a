/// A way to read and write a value that something else owns.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value> {
  private let read: () -> Value
  private let write: (Value) -> Void
  /// Where the value is kept, or nil for a binding that the app made from closures.
  package var location: BindingLocation?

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
    location = base.location?.appending("!")
  }

  /// Lets a closure's parameter be written `$item`.
  public init(projectedValue: Binding<Value>) {
    self = projectedValue
  }

  /// A binding that ignores writes.
  public static func constant(_ value: Value) -> Binding<Value> {
    Binding(get: { value }, set: { _ in })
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
    if keyPath is ReferenceWritableKeyPath<Value, Subject> {
      let owner: Any = read()
      binding.location =
        type(of: owner) is AnyClass ? BindingLocation(owner as AnyObject).appending(keyPath) : nil
    } else {
      binding.location = location?.appending(keyPath)
    }
    return binding
  }
}

extension Binding where Value: MutableCollection, Value.Index: Hashable {
  /// A step to an index, which must not equal a step to an element whose id is the same number.
  private struct Place: Hashable {
    let index: Value.Index
  }

  /// A binding to one element of the collection.
  ///
  /// Once the collection is too short for `position`, the binding ignores writes and keeps its last value.
  public subscript(position: Value.Index) -> Binding<Value.Element> {
    var last: Value.Element?
    var binding = Binding<Value.Element> {
      let all: Value = wrappedValue
      if let last, !(all.startIndex..<all.endIndex).contains(position) { return last }
      last = all[position]
      return all[position]
    } set: { new in
      var all: Value = wrappedValue
      guard (all.startIndex..<all.endIndex).contains(position) else { return }
      all[position] = new
      wrappedValue = all
    }
    binding.location = location?.appending(Place(index: position))
    binding.location?.element = "\(location?.element ?? "")[\(position)]"
    return binding
  }
}

/// Identifies a binding's value by the object that keeps it, and the way from there to the value.
package struct BindingLocation: Hashable {
  package let owner: AnyObject
  /// Key paths, indices, and the ids of elements.
  package private(set) var steps: [AnyHashable] = []
  /// The indices that lead to a value inside a collection, as text that is the same in every launch.
  package fileprivate(set) var element: String?

  package init(_ owner: AnyObject) {
    self.owner = owner
  }

  package static func == (left: BindingLocation, right: BindingLocation) -> Bool {
    left.owner === right.owner && left.steps == right.steps
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(owner))
    hasher.combine(steps)
  }

  package func appending(_ step: AnyHashable) -> BindingLocation {
    var location: BindingLocation = self
    location.steps.append(step)
    return location
  }
}
