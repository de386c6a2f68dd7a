/// Makes bindings to the properties of an `@Observable` object that the view does not own.
@propertyWrapper @dynamicMemberLookup
public struct Bindable<Value: AnyObject & Observable> {
  /// The object.
  public var wrappedValue: Value

  /// Wraps an object.
  public init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }

  /// Wraps an object in place, as in `Bindable(router).path`.
  public init(_ wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }

  /// The source of bindings, reached with `$`.
  public var projectedValue: Bindable<Value> { self }

  /// A binding to one of the object's properties.
  public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Subject>) -> Binding<
    Subject
  > {
    Binding.constant(wrappedValue)[dynamicMember: keyPath]
  }
}
