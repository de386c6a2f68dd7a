/// A property wrapper of your own that holds `@State`, `@Environment` or others like them.
///
/// ```swift
/// @propertyWrapper struct Counter: DynamicProperty {
///   @State private var count = 0
///   var wrappedValue: Int {
///     get { count }
///     nonmutating set { count = max(newValue, 0) }
///   }
/// }
/// ```
@MainActor @preconcurrency
public protocol DynamicProperty {
  /// Called before the view's `body`, on the copy of the view that the body then runs on.
  ///
  /// The next run has a new copy, so keep what should last in `@State` or an object.
  mutating func update()
}

extension DynamicProperty {
  /// Does nothing.
  public mutating func update() {}

  fileprivate static func install(at address: UnsafeMutableRawPointer, in node: BodyNode, context: Context) {
    let property: UnsafeMutablePointer<Self> = address.assumingMemoryBound(to: Self.self)
    context.installProperties(of: &property.pointee, in: node)
    property.pointee.update()
  }
}

/// One of the library's wrappers, which has to be joined to its view's node before `body` runs.
protocol InstalledProperty: DynamicProperty, ComparableInput {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context)
}

extension InstalledProperty {
  /// The value comes from the node, and not from the parent.
  func isSameInput(as other: Self) -> Bool { true }

  fileprivate static func install(
    _ field: ViewType.Field, of owner: UnsafeMutableRawPointer, in node: BodyNode, context: Context
  ) {
    (owner + field.offset).assumingMemoryBound(to: Self.self).pointee.install(
      field, in: node, context: context)
  }
}

extension Context {
  /// Joins each dynamic property of a view, or of another such property, to the view's node.
  func installProperties<Owner>(of owner: inout Owner, in node: BodyNode) {
    let fields: [ViewType.Field] = ViewType.of(Owner.self).dynamicFields
    guard !fields.isEmpty else { return }
    withUnsafeMutablePointer(to: &owner) { pointer in
      let value = UnsafeMutableRawPointer(pointer)
      let start: UnsafeMutableRawPointer =
        Owner.self is AnyClass ? value.load(as: UnsafeMutableRawPointer.self) : value
      for field in fields {
        let context: Context = property(field.number, named: field.name)
        if let own = field.ownType {
          own.install(field, of: start, in: node, context: context)
        } else {
          field.type.install(at: start + field.offset, in: node, context: context)
        }
      }
    }
  }
}
