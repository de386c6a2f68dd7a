extension Entry {
  /// The title for a screen that is not currently on the stack.
  var savedTitle: String { screen[\.title] ?? shortTitle }

  /// The name of the value's type, without its module.
  var kindName: String {
    isPushedView ? "a view" : String(typeName.prefix { $0 != "<" }.split(separator: ".").last ?? "")
  }

  /// A fallback title, derived from the entry's value.
  var shortTitle: String {
    if let pushedView {
      return pushedView.label ?? pushedView.anyItem.flatMap { $0 is Bool ? nil : Self.name(of: $0) }
        ?? "Details"
    }
    return value.map(Self.name(of:)) ?? typeName
  }

  private static func name(of value: Any) -> String {
    let mirror = Mirror(reflecting: value)
    guard mirror.displayStyle == .enum, !(value is any CustomStringConvertible),
      let (label, payload) = mirror.children.first
    else { return ownName(of: value) ?? String(describing: type(of: value)) }
    // A case's values come as a tuple when they have labels.
    let inner = Mirror(reflecting: payload)
    let first: Any = inner.displayStyle == .tuple ? inner.children.first?.value ?? payload : payload
    return [label, ownName(of: first)].compactMap { $0 }.joined(separator: " ")
  }

  /// Returns the description of a `CustomStringConvertible` or plain enum, or else a title, name, label or
  /// id.
  private static func ownName(of value: Any) -> String? {
    let mirror = Mirror(reflecting: value)
    guard !(value is UUID), mirror.displayStyle != .collection else { return nil }
    if value is any CustomStringConvertible || mirror.displayStyle == .enum && mirror.children.isEmpty {
      return String(describing: value)
    }
    let names: [String?] = ["title", "name", "label"].map { mirror.descendant($0) as? String }
    let id: String? = mirror.descendant("id").flatMap {
      $0 is String || $0 is Int ? "\(type(of: value)) \($0)" : nil
    }
    return (names + [id]).compactMap { $0 }.first
  }
}
