/// What the runtime offers to every view through ``Environment``.
public struct EnvironmentValues {
  /// How far down a value is passed.
  enum Reach: Comparable {
    /// To the views of one screen, and not into a container on it.
    case screen
    /// Into stacks, tabs and split views too, but not into a sheet or a dialog.
    case layer
    /// Into everything.
    case window
    /// Into everything, and from where a destination is declared to its screen. An app's values have this.
    case destinations
  }

  private final class Stored {
    let value: Any
    let reach: Reach

    init(_ value: Any, reach: Reach) {
      self.value = value
      self.reach = reach
    }
  }

  /// A view's live copy of the environment, which notes the keys that the view reads.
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

    /// Takes the environment of a new frame, and returns whether a value that the view has read differs.
    @MainActor func update(to new: EnvironmentValues) -> Bool {
      let old: EnvironmentValues = exchange(&current, with: new)
      return !readKeys.allSatisfy { old.hasSameValue(for: $0, as: new) }
    }
  }

  private let window: WindowEnvironment
  private var stored: [ObjectIdentifier: Stored] = [:]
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
  /// Gives the terminal to another program, such as an editor or a pager.
  public var runInTerminal: RunInTerminalAction { window.runInTerminal }
  /// Ends the app.
  public var quit: QuitAction { window.quit }
  /// Copies text to the clipboard.
  public var copy: CopyAction { window.copy }
  /// False inside ``View/disabled(_:)``.
  public var isEnabled: Bool { self[.isEnabled] }
  /// Whether the app is in use.
  public var scenePhase: ScenePhase { window.scenePhase }

  /// The value for one of the app's own keys.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { value(for: ObjectIdentifier(key)) ?? Key.defaultValue }
    set { stored[ObjectIdentifier(key)] = Stored(newValue, reach: .destinations) }
  }

  subscript<Value>(key: LibraryKey<Value>) -> Value {
    get { value(for: ObjectIdentifier(key)) ?? key.defaultValue }
    set { stored[ObjectIdentifier(key)] = Stored(newValue, reach: key.reach) }
  }

  /// The app's object of a type.
  subscript(object type: ObjectIdentifier) -> AnyObject? {
    get { value(for: type) }
    set { stored[type] = newValue.map { Stored($0, reach: .destinations) } }
  }

  /// Gives a key its default again.
  mutating func reset<Value>(_ key: LibraryKey<Value>) {
    if stored[ObjectIdentifier(key)] != nil { stored[ObjectIdentifier(key)] = nil }
  }

  /// Drops the values that reach no further than a screen, or than a layer.
  mutating func leave(_ boundary: Reach) {
    stored = stored.filter { $0.value.reach > boundary }
  }

  /// Takes the app's values from another environment, in place of those here.
  mutating func adoptAppValues(of other: EnvironmentValues) {
    stored = stored.filter { $0.value.reach != .destinations }
    for (key, value) in other.stored where value.reach == .destinations { stored[key] = value }
  }

  @MainActor func hasSameAppValues(as other: EnvironmentValues) -> Bool {
    [stored, other.stored].joined().allSatisfy {
      $0.value.reach != .destinations || hasSameValue(for: $0.key, as: other)
    }
  }

  private func value<Value>(for key: ObjectIdentifier) -> Value? {
    reader?.readKeys.insert(key)
    guard let found = stored[key] else { return nil }
    return found.value as? Value
  }

  @MainActor private func hasSameValue(for key: ObjectIdentifier, as other: EnvironmentValues) -> Bool {
    stored[key] === other.stored[key] || isSame(any: stored[key]?.value, other.stored[key]?.value)
  }
}
