/// The values that views inherit from their ancestors and read with ``Environment``.
public struct EnvironmentValues {
  /// How far down the view tree a value is inherited.
  enum Reach: Comparable {
    /// Inherited within one screen, but not by the screens of a container on it.
    case screen
    /// Also inherited inside stacks, tabs and split views, but not by a sheet or a dialog.
    case layer
    /// Inherited by every descendant, including sheets and dialogs.
    case window
    /// Like `window`, and also passed from the view that declares a destination to the pushed screen.
    ///
    /// All values that the app sets have this reach.
    case destinations
  }

  /// Holds a value, so that copying the environment copies only a reference.
  private final class Box {
    let value: Any

    init(_ value: Any) {
      self.value = value
    }
  }

  /// A view's current environment, with a record of the keys that the view has read.
  final class Reader {
    private var current: EnvironmentValues
    fileprivate var readKeys: Set<ObjectIdentifier> = []

    init(_ values: EnvironmentValues) {
      current = values
    }

    var values: EnvironmentValues {
      var values: EnvironmentValues = current
      values.reader = self
      return values
    }

    /// Stores the new frame's environment, and returns whether any value that the view has read changed.
    @MainActor func update(to new: EnvironmentValues) -> Bool {
      let old: EnvironmentValues = exchange(&current, with: new)
      return !readKeys.allSatisfy { old.hasSameValue(for: $0, as: new) }
    }
  }

  private let window: WindowEnvironment
  /// An array, because so few entries are found sooner by comparing their keys than by hashing one.
  private var stored: [(key: ObjectIdentifier, reach: Reach, box: Box)] = []
  private var reader: Reader?

  init(_ window: WindowEnvironment) {
    self.window = window
  }

  /// Pops the screen that the view is on, or else closes its sheet.
  public var dismiss: DismissAction { self[.dismiss] }
  /// Whether the view is on a screen that was pushed or presented.
  public var isPresented: Bool { self[.storageScreen] != nil }
  /// Opens one of the app's own links, as `:` does.
  package var openLink: @MainActor (URL) -> Void { window.openLink }
  /// Shows a notice until the next key.
  public var notify: NotifyAction { window.notify }
  /// Runs another program in the terminal, such as an editor or a pager.
  public var runInTerminal: RunInTerminalAction { window.runInTerminal }
  /// Ends the app.
  public var quit: QuitAction { window.quit }
  /// Copies text to the clipboard.
  public var copy: CopyAction { window.copy }
  /// False inside ``View/disabled(_:)``.
  public var isEnabled: Bool { self[.isEnabled] }
  /// Whether the app is active or is about to quit or be suspended.
  public var scenePhase: ScenePhase { window.scenePhase }
  /// Whether the router pane is beside the screen.
  public var showsRouterPane: Bool { window.showsRouterPane }

  /// The value for one of the app's own keys.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { value(for: ObjectIdentifier(key)) ?? Key.defaultValue }
    set { store(Box(newValue), for: ObjectIdentifier(key), reach: .destinations) }
  }

  subscript<Value>(key: LibraryKey<Value>) -> Value {
    get { value(for: ObjectIdentifier(key)) ?? key.defaultValue }
    set { store(Box(newValue), for: ObjectIdentifier(key), reach: key.reach) }
  }

  /// The object of the given type that the app put in the environment.
  subscript(object type: ObjectIdentifier) -> AnyObject? {
    get { value(for: type) }
    set { store(newValue.map(Box.init), for: type, reach: .destinations) }
  }

  /// Resets a key to its default value.
  mutating func reset<Value>(_ key: LibraryKey<Value>) {
    store(nil, for: ObjectIdentifier(key), reach: key.reach)
  }

  /// Removes the values that are not inherited across a screen or layer boundary.
  mutating func leave(_ boundary: Reach) {
    stored.removeAll { $0.reach <= boundary }
  }

  /// Replaces the values that the app has set with those from `other`.
  mutating func adoptAppValues(of other: EnvironmentValues) {
    stored.removeAll { $0.reach == .destinations }
    stored += other.stored.lazy.filter { $0.reach == .destinations }
  }

  @MainActor func hasSameAppValues(as other: EnvironmentValues) -> Bool {
    (stored + other.stored).allSatisfy { $0.reach != .destinations || hasSameValue(for: $0.key, as: other) }
  }

  private func index(of key: ObjectIdentifier) -> Int? {
    stored.indices.first { stored[$0].key == key }
  }

  private func box(for key: ObjectIdentifier) -> Box? {
    index(of: key).map { stored[$0].box }
  }

  private mutating func store(_ box: Box?, for key: ObjectIdentifier, reach: Reach) {
    if let index = index(of: key) { stored.remove(at: index) }
    if let box { stored.append((key, reach, box)) }
  }

  private func value<Value>(for key: ObjectIdentifier) -> Value? {
    reader?.readKeys.insert(key)
    guard let found = box(for: key) else { return nil }
    return found.value as? Value
  }

  @MainActor private func hasSameValue(for key: ObjectIdentifier, as other: EnvironmentValues) -> Bool {
    box(for: key) === other.box(for: key) || isSame(any: box(for: key)?.value, other.box(for: key)?.value)
  }
}
