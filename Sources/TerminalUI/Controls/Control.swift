import Terminal

/// A way to move through something.
enum Motion {
  case up, down, pageUp, pageDown, start, end
}

/// A node that can have the keyboard's focus.
class Control: Node {
  enum Kind: String {
    case button, field, list, scroll
  }

  let screen: Screen
  var isFocused: Bool = false
  /// Gives this control the focus; set by whatever holds it.
  var takeFocus: () -> Void = {}
  /// Where the control was last drawn.
  var frame: Rect = Rect()
  private let kind: Kind
  private let ordinal: Int

  init(_ kind: Kind, context: Context) {
    self.kind = kind
    screen = context.page.screen
    // Rows are numbered apart, or scrolling would rename the controls that follow their list.
    ordinal = context.isInListRow ? Int.max : context.page.nextOrdinal(for: kind)
  }

  /// The control's name in the state file, such as `list0`.
  var name: String { kind.rawValue + (ordinal == .max ? "" : String(ordinal)) }

  var memory: Memory { screen.memory.section(name) }

  override var controls: [Control] { [self] }

  /// The control inside this one that keys are meant for, or this one.
  ///
  /// Known once it is drawn.
  var target: Control { self }

  /// What Enter does.
  var action: (() -> Void)? { nil }

  /// Whether there is anything inside to move through.
  var canMove: Bool { false }

  /// Moves inside the control, and says whether there was anywhere to go.
  func move(_ motion: Motion) -> Bool { false }

  /// Goes to the next or previous control inside this one, and says whether there was one.
  func tab(by step: Int) -> Bool { false }
}
