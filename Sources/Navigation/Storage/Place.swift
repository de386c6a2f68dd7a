/// A bookmarked or recently left stack, with its selected rows, scroll positions and text.
package struct Place: Codable, Sendable {
  private static let maximumBytes: Int = 1 << 20

  /// A hash of the stack's values and text, which ignores selected rows and forward history.
  package let id: String
  package var isMarked: Bool = false
  /// When it was marked or left, in seconds since 1970.
  package let time: Int
  /// The id of the `NavigationStack` that the place belongs to, or nil for a router's stack.
  let owner: String?
  /// A state file that holds just this stack.
  private let state: String

  /// Returns nil for a stack that is too big to keep.
  init?(_ stack: SavedStack, of owner: ViewID?) {
    guard let bytes = try? SavedWindow(stack: stack).encoded(),
      bytes.count <= Self.maximumBytes
    else { return nil }
    id = Self.id(of: stack, owner: owner)
    time = Int(Date.now.timeIntervalSince1970)
    self.owner = owner?.text
    state = String(decoding: bytes, as: UTF8.self)
  }

  var size: Int { state.utf8.count }

  /// The stack, without the panel that may have been open over it, or nil if it is damaged.
  package var stack: SavedStack? {
    let stack: SavedStack? = try? SavedWindow(decoding: Array(state.utf8)).stack
    (stack?.path.top?.screen ?? stack?.root)?[\.sheets][SavedSheet.panel] = nil
    return stack
  }

  private static func id(of stack: SavedStack, owner: ViewID?) -> String {
    var hash = StableHash(owner?.text ?? "")
    func add(_ texts: some Sequence<String>) {
      for text in texts where !text.isEmpty { hash.combine(text + "\n") }
    }
    func add(_ screen: SavedScreen) {
      // Use a set, because a search field's text may also be in the screen's storage.
      let state: ScreenState = screen.state
      add(Set(state.storage.values + state.fields.values.compactMap(\.draft?.text)).sorted())
    }
    add(stack.root)
    for entry in stack.path.entries {
      add([entry.typeName, entry.savedValue])
      add(entry.screen)
    }
    return hash.description
  }
}
