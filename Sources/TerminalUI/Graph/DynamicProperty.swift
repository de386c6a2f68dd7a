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
  /// Each run uses a new copy, so keep any lasting data in `@State` or in an object.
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

/// A built-in property wrapper that must be connected to its view's node before `body` runs.
protocol InstalledProperty: DynamicProperty, ComparableInput {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context)
}

extension InstalledProperty {
  /// Always true, because the wrapper gets its value from the node rather than from the parent view.
  func isSameInput(as other: Self) -> Bool { true }

  fileprivate static func install(
    _ field: ViewType.Field, of owner: UnsafeMutableRawPointer, in node: BodyNode, context: Context
  ) {
    (owner + field.offset).assumingMemoryBound(to: Self.self).pointee.install(
      field, in: node, context: context)
  }
}

extension Context {
  /// Connects each dynamic property of `owner`, a view or another dynamic property, to the view's node.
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
