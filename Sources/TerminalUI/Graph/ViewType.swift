// `Mirror` would look each property's type up by name again for every view.
@_spi(Reflection) import Swift

/// A built-in view whose `body` reads nothing that can change, so that it needs no `BodyNode`.
protocol PrimitiveView: View {}

/// A built-in view that is only a run of others, and so is never itself one of a container's children.
protocol ViewSequence: PrimitiveView {}

/// What the runtime has to know about a type of view, modifier or property wrapper, found out once.
@MainActor
final class ViewType {
  /// A stored property that is a `DynamicProperty`.
  struct Field {
    let owner: ViewType
    let number: Int
    let name: String
    let offset: Int
    let type: any DynamicProperty.Type
    /// The same type, if it is one of the library's.
    let ownType: (any InstalledProperty.Type)?
  }

  private static var known: [ObjectIdentifier: ViewType] = [:]

  /// Whether a body of this type has ever read anything observed.
  var isReader: Bool = false
  private let type: Any.Type

  /// The type's own name, without its module or its generic arguments.
  private(set) lazy var name: String = String(_typeName(type, qualified: false).prefix { $0 != "<" })

  private(set) lazy var isPrimitive: Bool = type is any PrimitiveView.Type

  private(set) lazy var isSequence: Bool = type is any ViewSequence.Type

  private(set) lazy var dynamicFields: [Field] = {
    var fields: [Field] = []
    var number: Int = 0
    // The option is `.classType`, which Swift 6 takes for shared state.
    _forEachField(of: type, options: .init(rawValue: type is AnyClass ? 1 : 0)) { name, offset, type, _ in
      if let dynamic = type as? any DynamicProperty.Type {
        fields.append(
          Field(
            owner: self, number: number, name: String(cString: name), offset: offset, type: dynamic,
            ownType: type as? any InstalledProperty.Type))
      }
      number += 1
      return true
    }
    return fields
  }()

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
