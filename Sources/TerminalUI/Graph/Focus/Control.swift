import Terminal

/// A movement within a list or a scroll view.
enum Motion {
  case up, down, pageUp, pageDown, halfPageUp, halfPageDown, start, end
}

/// A node that can have the keyboard's focus.
class Control: Node {
  enum Kind: String {
    case button, field, list, scroll
  }

  /// A control's screen, and its identity within that screen.
  struct Site {
    let screen: Screen
    /// A hash of the control's position in the view tree, unaffected by other controls coming and going.
    let position: StableHash
    /// Its number among the screen's controls of its kind; nil in a list's row.
    let number: Int?
    /// Nil for a button, which has no state to save.
    let name: SavedName?
    let input: Input
    let row: RowSite?
  }

  /// Whether a view takes keys and clicks.
  enum Input: Comparable {
    case open
    /// Disabled, or excluded from hit testing.
    case closed
    case invisible
  }

  /// Limits the saved controls of a screen, which a constantly changing `.id` would otherwise add to forever.
  private static let mostSaved: Int = 256

  let kind: Kind
  var isFocused: Bool = false
  /// Whether keys reach this list through a focused text field above it.
  var isDrivenByField: Bool = false
  /// Whether this is a focused field that passes keys to a list, and so is taken to filter it.
  var hasListBelow: Bool = false
  /// Whether a new screen gives this control the initial focus, even if it is not the first.
  var isPreferred: Bool = false
  /// Gives this control the focus, if it is nested in a list or a scroll view.
  var focusInHolder: (() -> Void)?
  /// Additional bindings that are active whenever Enter would run this control's action.
  var extraBindings: [KeyBinding] = []
  /// Where the control was last drawn.
  var frame: Rect = Rect()
  let site: Site

  private(set) lazy var id: ViewID = ViewID(site.position)

  init(_ kind: Kind, at site: Site) {
    self.kind = kind
    self.site = site
  }

  var screen: Screen { site.screen }

  var savedName: SavedName? { site.name }

  /// The id under which the control's state is saved.
  var savedID: ViewID? { site.name?.id }

  /// The name used to find the control again after an app update has moved it, hashed since it can show a secret.
  var name: String { ViewID(hashing: savedID?.text ?? words).text }

  /// The control's name in a state file of version 1, such as `list0`.
  var numberedID: ViewID { ViewID(kind.rawValue + (site.number.map(String.init) ?? "")) }

  /// The control's saved state, falling back to the numbered id that version 1 files use.
  subscript<Value: Equatable & Sendable>(part: WritableKeyPath<ScreenState, [ViewID: Value]>) -> Value? {
    get {
      let all: [ViewID: Value] = screen.saved[part]
      return all.isEmpty ? nil : savedID.flatMap { all[$0] ?? all[numberedID] }
    }
    set {
      var all: [ViewID: Value] = screen.saved[part]
      guard let id = savedID else { return }
      if all[id] == nil { all[numberedID] = nil }
      if all.count > Self.mostSaved { all = all.filter { ($0.value as? FieldState)?.draft != nil } }
      all[id] = newValue
      screen.saved[part] = all
    }
  }

  override var needsALine: Bool { !isEmpty }

  /// Whether keys and clicks act on the control.
  var takesInput: Bool { site.input == .open }

  /// Whether the control keeps a focus that it had when it was disabled, since that may be only for a while.
  var isHeld: Bool {
    !takesInput && site.input != .invisible && screen.focusedPositions.contains(site.position)
  }

  /// Whether the control can have the focus.
  var isFocusable: Bool { takesInput || isHeld }

  /// Records that the control has the focus, or has it inside.
  func noteFocus() {
    screen.focusedPositions.insert(site.position)
  }

  /// The nested controls that can currently take the focus.
  var stops: [Control] { [] }

  /// This control if it holds no others, or else those in it that are in view.
  var inView: [Control] { stops.isEmpty ? [self] : stops.flatMap(\.inView) }

  /// Whether Back presses the control in a dialog.
  var cancels: Bool { false }

  /// The nested control that receives keys, or this control if there is none.
  ///
  /// Valid only after the control has been drawn.
  var target: Control { self }

  /// What Enter does.
  var action: (() -> Void)? { nil }

  /// The keys that run `action`, and their hint text.
  var actionKeys: (keys: [Key], help: String) { ([.enter, .right, .character("l")], "open") }

  /// The control's own bindings, which are tried before all others.
  var bindings: [KeyBinding] { [] }

  /// The bindings that this control adds while it, or any control nested in it, has the focus.
  var holderBindings: [KeyBinding] { [] }

  /// Whether the control has content that the movement keys can move through.
  var canMove: Bool { false }

  /// Whether the control has no content, such as a list without rows or a field without text.
  var isEmpty: Bool { false }

  /// Whether the control consists only of text fields, so that letters are always typed as text.
  var holdsOnlyText: Bool { kind == .field }

  /// Whether this is the field of `.searchable`, which never gets the initial focus.
  var isSearchField: Bool { false }

  /// Whether this is a field that passes Up, Down and Enter to a list that follows it.
  var drivesList: Bool { false }

  /// The hint for the key that goes to this field.
  var focusHelp: String { "edit text" }

  func takeFocus() {
    if let focusInHolder { focusInHolder() } else { screen.focus(on: self) }
  }

  /// Focuses `control` if it is this control or is nested in it, and returns whether it was found.
  func reveal(_ control: Control) -> Bool {
    if control === self { takeFocus() }
    return control === self
  }

  /// Moves within the control, and returns false if it could not move.
  func move(_ motion: Motion) -> Bool { false }

  /// Focuses the next or previous nested control, and returns whether there was one.
  func tab(by step: Int) -> Bool { false }

  /// Moves `target` off a text field if possible, and returns false if it is still one.
  func avoidText() -> Bool {
    guard target.kind == .field else { return true }
    let other: Control? = stops.first { $0.kind != .field && $0.frame.intersection(frame).height > 0 }
    other?.takeFocus()
    return other != nil
  }

  /// Handles a click, after the control has taken the focus.
  func click(at point: Point) {}

  /// Takes typed or pasted text.
  func insert(_ text: String) {}
}

extension Node {
  /// The outermost controls in the node that can have the focus, in reading order.
  var controls: [Control] {
    var controls: [Control] = []
    gather(&controls)
    return controls
  }

  private func gather(_ controls: inout [Control]) {
    if let control = self as? Control {
      if control.isFocusable { controls.append(control) }
    } else {
      for child in focusableChildren { child.gather(&controls) }
    }
  }
}

@MainActor
extension [Control] {
  /// The index of the only control called `name`, if its screen has just been restored.
  ///
  /// At other times controls are matched by id, because a button's label can change.
  func index(ofRestored name: String?) -> Int? {
    guard let name else { return nil }
    let found: [Int] = indices.filter { self[$0].screen.isJustRestored && self[$0].name == name }
    return found.count == 1 ? found[0] : nil
  }

  /// The index of a remembered control, or of the control at its old index if it is gone.
  func index(of choice: ControlChoice) -> Int {
    if let named = index(ofRestored: choice.name) { return named }
    let numbered: Int = Swift.max(Swift.min(choice.number, count - 1), 0)
    guard let id = choice.id, !isEmpty, self[numbered].id != id else { return numbered }
    return firstIndex { $0.id == id } ?? numbered
  }

  func choice(at index: Int) -> ControlChoice {
    indices.contains(index)
      ? ControlChoice(id: self[index].id, number: index, name: self[index].name) : ControlChoice()
  }
}
