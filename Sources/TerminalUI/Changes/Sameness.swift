import Glibc

/// A property wrapper with its own test of whether a view's input changed, in place of comparing its fields.
@MainActor
protocol ComparableInput {
  func isSameInput(as other: Self) -> Bool
}

/// Returns whether two values of any type are equivalent as inputs to a view.
///
/// Objects are compared by identity, Equatable values by `==`, and other structs field by field. Anything
/// else, such as a closure, is compared byte by byte. A false negative only costs an extra run of a body.
@MainActor
func isSame<Value>(_ old: Value, _ new: Value) -> Bool {
  withUnsafePointer(to: old) { old in
    withUnsafePointer(to: new) { new in
      // Compare the bytes first, because building a type's `Comparison` is slow the first time.
      memcmp(old, new, MemoryLayout<Value>.size) == 0 || Comparison.of(Value.self).holds(old, new)
    }
  }
}

/// Returns whether two type-erased values have the same type and are equivalent.
@MainActor
func isSame(any old: Any?, _ new: Any?) -> Bool {
  guard let old, let new else { return old == nil && new == nil }
  func compare<Value>(_ old: Value) -> Bool {
    type(of: new) == Value.self && (new as? Value).map { isSame(old, $0) } == true
  }
  return _openExistential(old, do: compare)
}

/// The strategy for comparing two values of one type, which is computed once and cached.
@MainActor
private enum Comparison {
  case bytes(count: Int)
  case input(any ComparableInput.Type)
  case equality(any Equatable.Type)
  case fields([(offset: Int, comparison: Comparison)])

  private static var known: [ObjectIdentifier: Comparison] = [:]

  static func of<Value>(_: Value.Type) -> Comparison {
    if let comparison = known[ObjectIdentifier(Value.self)] { return comparison }
    // Reflection tells a struct from an enum only for a field, so wrap the type in a tuple to make it one.
    let comparison = Comparison((Value, Void).self, isInline: true)
    known[ObjectIdentifier(Value.self)] = comparison
    return comparison
  }

  private init(_ type: Any.Type, isInline: Bool) {
    func size<Value>(_: Value.Type) -> Int { MemoryLayout<Value>.size }
    self = .bytes(count: _openExistential(type, do: size))
    // An optional object may be a weak reference, which cannot be loaded as an ordinary one.
    if type is AnyClass || (type as? any OptionalValue.Type)?.wrapsObject == true { return }
    if let input = type as? any ComparableInput.Type {
      self = .input(input)
    } else if let equatable = type as? any Equatable.Type {
      self = .equality(equatable)
    } else if isInline, case let fields = StoredField.all(in: type), !fields.isEmpty {
      self = .fields(fields.map { ($0.offset, Comparison($0.type, isInline: $0.isInline)) })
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

protocol OptionalValue {
  static var wrapsObject: Bool { get }
  var anyWrapped: Any? { get }
}

extension Optional: OptionalValue {
  static var wrapsObject: Bool { Wrapped.self is AnyClass }
  var anyWrapped: Any? { map { $0 } }
}

extension Binding: ComparableInput {
  func isSameInput(as other: Binding) -> Bool { location != nil && location == other.location }
}
