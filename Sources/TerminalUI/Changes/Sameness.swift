import Glibc
@_spi(Reflection) import Swift

/// A property wrapper that knows better than its stored fields whether a view would see a difference.
@MainActor
protocol ComparableInput {
  func isSameInput(as other: Self) -> Bool
}

/// Whether one value can stand for another, of any type, without a view seeing a difference.
///
/// Objects are compared by identity, Equatable values by `==`, and other structs field by field. The rest,
/// such as closures, are the same only if their bytes are. A false "no" costs one more run of a body.
@MainActor
func isSame<Value>(_ old: Value, _ new: Value) -> Bool {
  withUnsafePointer(to: old) { old in
    withUnsafePointer(to: new) { new in
      // Equal bytes spare working out how to compare the type, which is slow the first time.
      memcmp(old, new, MemoryLayout<Value>.size) == 0 || Comparison.of(Value.self).holds(old, new)
    }
  }
}

/// Compares a value whose type is not known here with another, which may be of a different type.
@MainActor
func isSame(any old: Any?, _ new: Any?) -> Bool {
  guard let old, let new else { return old == nil && new == nil }
  func compare<Value>(_ old: Value) -> Bool {
    type(of: new) == Value.self && (new as? Value).map { isSame(old, $0) } == true
  }
  return _openExistential(old, do: compare)
}

/// How to compare two values of one type, which is worked out once.
@MainActor
private enum Comparison {
  case bytes(count: Int)
  case input(any ComparableInput.Type)
  case equality(any Equatable.Type)
  case fields([(offset: Int, comparison: Comparison)])

  private static var known: [ObjectIdentifier: Comparison] = [:]

  static func of<Value>(_: Value.Type) -> Comparison {
    if let comparison = known[ObjectIdentifier(Value.self)] { return comparison }
    // The runtime tells the kind of a field's type only, so the value is made the field of a tuple.
    let comparison = Comparison((Value, Void).self, kind: .tuple)
    known[ObjectIdentifier(Value.self)] = comparison
    return comparison
  }

  private init(_ type: Any.Type, kind: _MetadataKind) {
    func size<Value>(_: Value.Type) -> Int { MemoryLayout<Value>.size }
    self = .bytes(count: _openExistential(type, do: size))
    // An optional object may be a weak reference, which cannot be loaded as an ordinary one.
    if type is AnyClass || (type as? any OptionalValue.Type)?.wrapsObject == true { return }
    if let input = type as? any ComparableInput.Type {
      self = .input(input)
    } else if let equatable = type as? any Equatable.Type {
      self = .equality(equatable)
    } else if kind == .struct || kind == .tuple {
      var fields: [(offset: Int, comparison: Comparison)] = []
      _forEachField(of: type) { _, offset, type, kind in
        fields.append((offset, Comparison(type, kind: kind)))
        return true
      }
      if !fields.isEmpty { self = .fields(fields) }
    }
  }

  func holds(_ old: UnsafeRawPointer, _ new: UnsafeRawPointer) -> Bool {
    func areSame<Value: ComparableInput>(_ type: Value.Type) -> Bool {
      old.load(as: type).isSameInput(as: new.load(as: type))
    }
    func areEqual<Value: Equatable>(_ type: Value.Type) -> Bool { old.load(as: type) == new.load(as: type) }
    switch self {
    case .bytes(let count): return memcmp(old, new, count) == 0
    case .input(let type): return areSame(type)
    case .equality(let type): return areEqual(type)
    case .fields(let fields):
      return fields.allSatisfy { $0.comparison.holds(old + $0.offset, new + $0.offset) }
    }
  }
}

private protocol OptionalValue {
  static var wrapsObject: Bool { get }
}

extension Optional: OptionalValue {
  fileprivate static var wrapsObject: Bool { Wrapped.self is AnyClass }
}

extension Binding: ComparableInput {
  func isSameInput(as other: Binding) -> Bool { origin != nil && origin == other.origin }
}
