/// A built-in view whose `body` reads nothing that can change, so that it needs no `BodyNode`.
protocol PrimitiveView: View {}

/// A built-in view that only groups other views, and so never counts as a container's child itself.
protocol ViewSequence: PrimitiveView {}

/// Cached reflection data for a type of view, modifier or property wrapper.
@MainActor
final class ViewType {
  /// A stored property that is a `DynamicProperty`.
  struct Field {
    let owner: ViewType
    let number: Int
    let name: String
    let offset: Int
    let type: any DynamicProperty.Type
    /// `type` as an `InstalledProperty`, or nil if it is not one of the library's wrappers.
    let ownType: (any InstalledProperty.Type)?
  }

  private static var known: [ObjectIdentifier: ViewType] = [:]

  /// Whether a body of this type has ever read an observable value.
  var isReader: Bool = false
  private let type: Any.Type

  /// The type's own name, without its module or its generic arguments.
  private(set) lazy var name: String = String(_typeName(type, qualified: false).prefix { $0 != "<" })

  private(set) lazy var isLibrarys: Bool = ["TerminalUI.", "SwiftUICompatibility."].contains(
    where: _typeName(type, qualified: true).hasPrefix)

  private(set) lazy var isPrimitive: Bool = type is any PrimitiveView.Type

  private(set) lazy var isSequence: Bool = type is any ViewSequence.Type

  private(set) lazy var dynamicFields: [Field] = StoredField.all(in: type).enumerated().compactMap {
    number, field in
    (field.type as? any DynamicProperty.Type).map {
      Field(
        owner: self, number: number, name: field.name, offset: field.offset, type: $0,
        ownType: field.type as? any InstalledProperty.Type)
    }
  }

  private init(_ type: Any.Type) {
    self.type = type
  }

  static func of(_ type: Any.Type) -> ViewType {
    if let found = known[ObjectIdentifier(type)] { return found }
    let made = ViewType(type)
    known[ObjectIdentifier(type)] = made
    return made
  }
}
