// `Mirror` gives no offsets, needs a value, and looks each property's type up by name every time.
@_spi(Reflection) import Swift

/// One stored property of a type, or one element of a tuple.
///
/// This is the library's only use of the standard library's private reflection.
package struct StoredField {
  package let name: String
  package let offset: Int
  package let type: Any.Type
  /// Whether its type is a struct or a tuple, whose own fields lie inside it.
  package let isInline: Bool

  package static func all(in type: Any.Type) -> [StoredField] {
    var fields: [StoredField] = []
    // Raw value 1 is `.classType`, which Swift 6 rejects by name as shared mutable state.
    _forEachField(of: type, options: .init(rawValue: type is AnyClass ? 1 : 0)) { name, offset, type, kind in
      fields.append(
        StoredField(
          name: String(cString: name), offset: offset, type: type, isInline: kind == .struct || kind == .tuple
        ))
      return true
    }
    return fields
  }
}
