/// A key that acts on the element of a list's selected row.
struct RowAction {
  let title: String
  let key: KeyEquivalent
  let perform: (_ offset: Int, _ count: Int) -> Void

  func binding(for offset: Int, among count: Int) -> KeyBinding {
    KeyBinding([key.key(with: [])], title, .normal) { _ in perform(offset, count) }
  }
}

/// A row that was built ahead of time, with the keys for its element.
final class ActingRow: WrapperNode {
  let actions: [KeyBinding]

  init(_ content: Node, actions: [KeyBinding]) {
    self.actions = actions
    super.init(content)
  }
}

extension Node {
  /// The keys of the row that this node is, inside whatever padding it has.
  var rowActions: [KeyBinding] {
    (self as? ActingRow)?.actions ?? (self as? WrapperNode)?.content.rowActions ?? []
  }
}

extension ForEach {
  /// Gives the rows of a list a key, whose action gets the selected element's offset and the number of elements.
  public func rowAction(
    _ title: String, key: KeyEquivalent, perform: @escaping (_ offset: Int, _ count: Int) -> Void
  ) -> ForEach {
    var changed: ForEach = self
    changed.actions.append(RowAction(title: title, key: key, perform: perform))
    return changed
  }
}
