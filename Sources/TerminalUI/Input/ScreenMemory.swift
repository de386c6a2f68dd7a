/// The state of one screen's controls: the saved part, and a few values that last only for this run.
@MainActor
final class ScreenMemory {
  /// How a screen came to be in front.
  enum Arrival {
    case firstShowing, backOrForward, tabSwitch
  }

  /// Limits the number of saved controls, which a constantly changing `.id` would otherwise grow forever.
  private static let mostControls: Int = 256

  let saved: SavedScreen
  let store: Store?
  /// How the screen came to the front, until the next frame has adjusted the focus for it.
  var arrival: Arrival?
  /// True until the user first acts on the screen.
  private(set) var isJustRestored: Bool = true
  /// Whether the last launch ended on a transient screen above this one.
  ///
  /// If so, the app's own saved state may try to show that screen a second time.
  private(set) var mayRepeatTransient: Bool
  /// Whether this is a transient screen that has started its one permitted showing.
  var runsTransient: Bool = false
  /// Whether lists keep their first row selected as rows change, as they do after typing in a field above.
  var followsFirstRow: Bool = false
  /// The column that Up and Down aim for in an editor, so that a short line does not pull the cursor left.
  var wantedColumn: Int?
  /// The failed row searches, each with the list's row count at the time, so that they are not repeated.
  var missingRows: [AnyHashable: Int] = [:]

  init(saved: SavedScreen = SavedScreen(), store: Store? = nil) {
    self.saved = saved
    self.store = store
    mayRepeatTransient = saved[\.hostsTransient]
  }

  /// Records that the user has acted, so that views that appear later are not treated as restored.
  func endRestoring() {
    isJustRestored = false
    if exchange(&mayRepeatTransient, with: false) { self[\.hostsTransient] = false }
  }

  /// Copies the selections, scroll positions, fields and focus from another saved state of this screen.
  func adoptControls(of other: ScreenState) {
    self[\.lists] = other.lists
    self[\.scrolls] = other.scrolls
    self[\.fields] = other.fields
    self[\.focus] = other.focus
    followsFirstRow = false
  }

  subscript<Value: Equatable & Sendable>(part: WritableKeyPath<ScreenState, Value>) -> Value {
    @inline(__always) get { saved[part] }
    @inline(__always) set {
      guard newValue != saved[part] else { return }
      saved[part] = newValue
      store?.saveSoon()
    }
  }

  /// The saved state of one control, falling back to the numbered id that version 1 files use.
  subscript<Value: Equatable & Sendable>(
    part: WritableKeyPath<ScreenState, [ViewID: Value]>, of control: Control
  ) -> Value? {
    get {
      let all: [ViewID: Value] = saved[part]
      return all.isEmpty ? nil : control.savedID.flatMap { all[$0] ?? all[control.numberedID] }
    }
    set {
      var all: [ViewID: Value] = saved[part]
      guard let id = control.savedID else { return }
      if all[id] == nil { all[control.numberedID] = nil }
      if all.count > Self.mostControls { all = all.filter { ($0.value as? FieldState)?.draft != nil } }
      all[id] = newValue
      self[part] = all
    }
  }
}
