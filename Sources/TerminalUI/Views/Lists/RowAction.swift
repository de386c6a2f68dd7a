import Terminal

/// A key that acts on the element of a list's selected row.
struct RowAction {
  let title: String
  let key: KeyEquivalent
  /// Whether it acts on the ticked rows, if there are any.
  var takesTicks: Bool = false
  let perform: (_ offsets: [Int], _ count: Int) -> Void
}

/// The keys of one row, and where its element is in its `ForEach`.
struct RowActions {
  let actions: [RowAction]
  let list: StableHash
  let offset: Int
  let count: Int
}

/// An eagerly built row, with the keys that act on its element.
final class ActingRow: WrapperNode {
  let actions: RowActions?

  init(_ content: Node, actions: RowActions?) {
    self.actions = actions
    super.init(content)
  }
}

extension Node {
  /// The row actions of this node, looking through wrappers such as padding.
  var rowActions: RowActions? {
    (self as? ActingRow)?.actions ?? (self as? WrapperNode)?.content.rowActions
  }
}

extension ForEach {
  /// Adds a key to a list's rows, whose action receives the selected element's offset and the element count.
  public func rowAction(
    _ title: String, key: KeyEquivalent, perform: @escaping (_ offset: Int, _ count: Int) -> Void
  ) -> ForEach {
    var changed: ForEach = self
    changed.actions.append(RowAction(title: title, key: key) { perform($0[0], $1) })
    return changed
  }

  /// Adds a key whose action receives the offsets of the ticked elements, or else that of the selected one.
  package func tickAction(_ title: String, key: KeyEquivalent, perform: @escaping ([Int]) -> Void) -> ForEach
  {
    var changed: ForEach = self
    changed.actions.append(
      RowAction(title: title, key: key, takesTicks: true) { offsets, _ in perform(offsets) })
    return changed
  }
}
