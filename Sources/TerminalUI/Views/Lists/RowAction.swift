/// A key that acts on the element of a list's selected row.
struct RowAction {
  let title: String
  let key: KeyEquivalent
  let perform: (_ offset: Int, _ count: Int) -> Void

  @MainActor func binding(for offset: Int, among count: Int, on screen: Screen) -> KeyBinding {
    let press: () -> Void = screen.pressing(StableHash(title)) { perform(offset, count) }
    return KeyBinding([key.key(with: [])], title, .normal) { _ in press() }
  }
}

/// An eagerly built row, with the key bindings that act on its element.
final class ActingRow: WrapperNode {
  let actions: [KeyBinding]

  init(_ content: Node, actions: [KeyBinding]) {
    self.actions = actions
    super.init(content)
  }
}

extension Node {
  /// The row actions of this node, looking through wrappers such as padding.
  var rowActions: [KeyBinding] {
    (self as? ActingRow)?.actions ?? (self as? WrapperNode)?.content.rowActions ?? []
  }
}

extension ForEach {
  /// Adds a key to a list's rows, whose action receives the selected element's offset and the element count.
  public func rowAction(
    _ title: String, key: KeyEquivalent, perform: @escaping (_ offset: Int, _ count: Int) -> Void
  ) -> ForEach {
    var changed: ForEach = self
    changed.actions.append(RowAction(title: title, key: key, perform: perform))
    return changed
  }
}
