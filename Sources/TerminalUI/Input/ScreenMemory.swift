/// What the controls of one screen remember: their saved state, and a little that lasts only for this run.
@MainActor
final class ScreenMemory {
  /// How a screen came to be in front.
  enum Arrival {
    case firstShowing, backOrForward, tabSwitch
  }

  /// An `.id` that keeps changing would otherwise leave state behind without end.
  private static let mostControls: Int = 256

  let saved: SavedScreen
  let store: Store?
  /// Set until the frame that the screen arrives in has put the focus where it belongs.
  var arrival: Arrival?
  /// True until the screen has had a key.
  private(set) var isJustRestored: Bool = true
  /// Whether the last launch ended on a transient screen here, which the app's own saved state may show again.
  private(set) var mayRepeatTransient: Bool
  /// Whether this is the one showing that a transient screen has.
  var runsTransient: Bool = false
  /// Whether lists stay on their first row as it changes, as after typing in a field above them.
  var followsFirstRow: Bool = false
  /// The column that Up and Down aim for in an editor, so that a short line does not pull the cursor left.
  var wantedColumn: Int?
  /// What lists have searched for in vain, and among how many rows.
  var missingRows: [AnyHashable: Int] = [:]

  init(saved: SavedScreen = SavedScreen(), store: Store? = nil) {
    self.saved = saved
    self.store = store
    mayRepeatTransient = saved[\.hostsTransient]
  }

  /// Notes that the user has acted, so that whatever shows from now on is new and not restored.
  func endRestoring() {
    isJustRestored = false
    if exchange(&mayRepeatTransient, with: false) { self[\.hostsTransient] = false }
  }

  /// Puts the controls where another showing of the screen had them, as a relaunch would.
  func adoptControls(of other: ScreenState) {
    (self[\.lists], self[\.scrolls]) = (other.lists, other.scrolls)
    (self[\.fields], self[\.focus]) = (other.fields, other.focus)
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

  /// The state of one control, which a file of version 1 keeps under the control's number.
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
