import Synchronization

/// A screen's state, shared by the entries that show it and read by the thread that saves it.
@usableFromInline package final class SavedScreen: Codable, Equatable, Sendable {
  /// A bare closure in a `Mutex` is wrapped anew at each access, and so grows without end.
  private struct Listener {
    var action: @Sendable () -> Void = {}
  }

  @usableFromInline let storage: Mutex<ScreenState>
  private let listener: Mutex<Listener> = Mutex(Listener())

  package init(_ state: ScreenState = ScreenState()) {
    storage = Mutex(state)
  }

  @usableFromInline package convenience init(from decoder: any Decoder) {
    self.init(ScreenState(leniently: decoder).fromFile)
  }

  @usableFromInline package func encode(to encoder: any Encoder) throws {
    try state.forFile.encode(to: encoder)
  }

  convenience init(storageOf other: SavedScreen) {
    self.init()
    self[\.storage] = other[\.storage]
    self[\.digest] = other[\.digest]
  }

  @usableFromInline package static func == (left: SavedScreen, right: SavedScreen) -> Bool { left === right }

  package var state: ScreenState { storage.withLock { $0 } }

  /// Accesses one property under the lock, and reports a change to `onChange`.
  ///
  /// It is inlined, so that the key path compiles to a direct access.
  @inlinable package subscript<Value: Equatable & Sendable>(part: WritableKeyPath<ScreenState, Value>)
    -> Value
  {
    get { storage.withLock { $0[keyPath: part] } }
    set {
      guard newValue != self[part] else { return }
      storage.withLock { $0[keyPath: part] = newValue }
      noteChange()
    }
  }

  /// Sets what happens after each change that is made through the subscript.
  package func onChange(_ action: @escaping @Sendable () -> Void) {
    listener.withLock { $0.action = action }
  }

  @usableFromInline func noteChange() {
    listener.withLock { $0 }.action()
  }

  /// Answers a question about the state without copying it.
  package func holds(_ condition: (ScreenState) -> Bool) -> Bool {
    storage.withLock { condition($0) }
  }

  package func update(_ change: (inout ScreenState) -> Void) {
    storage.withLock { change(&$0) }
  }

  /// Keeps the screen's path value out of the file, so that only the app can bring the screen back.
  package func withholdValue() {
    self[\.standIn] = nil
    self[\.digest] = ""
  }

  /// Selects an element in each of the screen's lists, or in its first list if no list has state yet.
  package func select(element id: String, row: Int? = nil) {
    storage.withLock { state in
      if state.lists.isEmpty { state.lists[ViewID("list0")] = ListState() }
      for list in state.lists.keys {
        state.lists[list]?.elementID = id
        if let row { state.lists[list]?.row = row }
      }
    }
  }
}

extension NavigationPath {
  /// Pushes a value whose screen starts with some strings in its `@ScreenStorage`, by key.
  public mutating func append<V: Hashable>(_ value: V, sceneStorage: [String: String]) {
    append(value)
    top?.screen[\.storage] = sceneStorage
  }
}

extension NavigationPath.Element {
  /// The title that the value's screen last had, if it has been shown.
  public var title: String? { entry.screen[\.title] }

  /// The string that the value's screen keeps in `@ScreenStorage` under a key, if it has stored one.
  public func sceneStorage(_ key: String) -> String? {
    entry.screen[\.storage][key]
  }
}
