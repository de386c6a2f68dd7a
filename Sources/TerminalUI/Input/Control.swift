import Terminal

/// A way to move through something.
enum Motion {
  case up, down, pageUp, pageDown, halfPageUp, halfPageDown, start, end
}

/// The screen that a control is on.
@MainActor
protocol ControlHost: AnyObject {
  var memory: ScreenMemory { get }

  func focus(on control: Control)
}

/// A node that can have the keyboard's focus.
class Control: Node {
  enum Kind: String {
    case button, field, list, scroll
  }

  /// Where a control stands.
  struct Site {
    let host: any ControlHost
    /// Its place in the structure of its screen, which stays as other controls come and go.
    let position: StableHash
    /// Its number among the screen's controls of its kind; nil in a list's row.
    let number: Int?
    /// Nil for a button, which has no state to save.
    let name: SavedName?
  }

  let kind: Kind
  let memory: ScreenMemory
  var isFocused: Bool = false
  /// Whether keys reach this list through a focused text field above it.
  var isDrivenByField: Bool = false
  /// Whether a new screen starts here, wherever this is in its order.
  var isPreferred: Bool = false
  /// What gives this control the focus, when it is inside another.
  var focusInHolder: (() -> Void)?
  /// Keys that work wherever Enter would act on this control.
  var extraBindings: [KeyBinding] = []
  /// Where the control was last drawn.
  var frame: Rect = Rect()
  private let site: Site

  private(set) lazy var id: ViewID = ViewID(site.position)

  init(_ kind: Kind, at site: Site) {
    self.kind = kind
    self.site = site
    memory = site.host.memory
  }

  var savedName: SavedName? { site.name }

  /// The id under which the control's state is saved.
  var savedID: ViewID? { site.name?.id }

  /// What finds the control again after an update of the app has moved it.
  var name: String { savedID?.text ?? words }

  /// The control's name in a state file of version 1, such as `list0`.
  var numberedID: ViewID { ViewID(kind.rawValue + (site.number.map(String.init) ?? "")) }

  override var needsALine: Bool { !isEmpty }

  /// Whether the focus can be here.
  var isFocusable: Bool { true }

  /// The controls inside this one that the focus can be on now.
  var stops: [Control] { [] }

  /// The control inside this one that keys are meant for, or this one.
  ///
  /// Known once it is drawn.
  var target: Control { self }

  /// What Enter does.
  var action: (() -> Void)? { nil }

  /// The keys for `action`, and the word for it.
  var actionKeys: (keys: [Key], help: String) { ([.enter, .right, .character("l")], "open") }

  /// The keys of the control's own, which come before all others.
  var bindings: [KeyBinding] { [] }

  /// The keys that the control answers for whichever one inside it has the focus.
  var holderBindings: [KeyBinding] { [] }

  /// Whether there is anything inside to move through.
  var canMove: Bool { false }

  /// Whether there is nothing inside, not even to look at.
  var isEmpty: Bool { false }

  /// Whether every stop is a text field, so that no letter is a command here.
  var holdsOnlyText: Bool { kind == .field }

  /// Whether this is the field of `.searchable`, which has the focus only when asked.
  var isSearchField: Bool { false }

  /// Whether this is a field that passes Up, Down and Enter to a list that follows it.
  var drivesList: Bool { false }

  /// The hint for the key that goes to this field.
  var focusHelp: String { "edit text" }

  func takeFocus() {
    if let focusInHolder { focusInHolder() } else { site.host.focus(on: self) }
  }

  /// Gives the focus to a control that may be this one or inside it, and says whether it is.
  func reveal(_ control: Control) -> Bool {
    if control === self { takeFocus() }
    return control === self
  }

  /// Moves inside the control, and says whether there was anywhere to go.
  func move(_ motion: Motion) -> Bool { false }

  /// Goes to the next or previous control inside this one, and says whether there was one.
  func tab(by step: Int) -> Bool { false }

  /// Makes the target something other than a text field, and says whether it now is.
  func avoidText() -> Bool {
    guard target.kind == .field else { return true }
    let other: Control? = stops.first { $0.kind != .field && $0.frame.intersection(frame).height > 0 }
    other?.takeFocus()
    return other != nil
  }

  /// Answers a click, once the control has the focus.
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
  /// The position of the one control that has a name, on a screen that has just been restored.
  ///
  /// At any other time the id is the better guide, since a button's words may change.
  func index(ofRestored name: String?) -> Int? {
    guard let name else { return nil }
    let found: [Int] = indices.filter { self[$0].memory.isJustRestored && self[$0].name == name }
    return found.count == 1 ? found[0] : nil
  }

  /// The position of a remembered control, or else of whichever now has its number.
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
