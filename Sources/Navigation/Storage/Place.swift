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
  private var state: String

  /// Returns nil for a stack that is too big to keep.
  init?(_ stack: SavedStack, of owner: ViewID?, without secrets: Secrets) {
    guard let bytes = try? SavedWindow(stack: stack).encoded(without: secrets),
      bytes.count <= Self.maximumBytes
    else { return nil }
    id = Self.id(of: stack, owner: owner)
    time = Int(Date.now.timeIntervalSince1970)
    self.owner = owner?.text
    state = String(decoding: bytes, as: UTF8.self)
  }

  var size: Int { state.utf8.count }

  /// False if the place has no typed text, which this tells without reading it.
  var mayHoldText: Bool { state.contains(#""text":"#) || state.contains(#""typed":"#) }

  /// This place, with its stack changed.
  func with(_ stack: SavedStack, without secrets: Secrets) -> Place? {
    var place: Place = self
    guard let state = Place(stack, of: nil, without: secrets)?.state else { return nil }
    place.state = state
    return place
  }

  /// The stack, without the panel that may have been open over it, or nil if it is damaged.
  package var stack: SavedStack? {
    let stack: SavedStack? = try? SavedWindow(decoding: Array(state.utf8)).stack
    (stack?.path.top?.screen ?? stack?.root)?[\.sheets][SavedSheet.panel] = nil
    return stack
  }

  private static func id(of stack: SavedStack, owner: ViewID?) -> String {
    var hash = StableHash(
      [owner?.text, stack.root[\.identity], stack.root[\.era]].compactMap { $0 }.joined())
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
