/// What the user has done in a window, which tells the app's own changes from those that they asked for.
@MainActor
final class UserActions {
  /// How many keys, clicks and other events the window has handled.
  private(set) var events: Int = 0
  /// How many frames have been finished, each with all that the app did in answer to its event.
  private(set) var frames: Int = 0
  /// The last press, until the user edits a value or goes somewhere by themselves.
  private(set) var press: Press?
  /// How many presses could have been a sign-in, which a link's cannot.
  private(set) var presses: Int = 0
  /// True from the user's Back, or their choice in a split view, until its frame is made.
  private(set) var isMoving: Bool = false
  private unowned let graph: ViewGraph
  private var isPressNew: Bool = false
  /// For each control, the properties that it has ever changed.
  ///
  /// Pressed again, it may set them to the same values.
  private var everChanged: [StableHash: Set<String>] = [:]

  init(graph: ViewGraph) {
    self.graph = graph
  }

  /// False during the launch, when a view that comes and goes is still loading and not a sign-out.
  var hasActed: Bool { events + presses > 0 }

  func noteEvent() {
    events += 1
  }

  /// Records an edit or a link, after which the app no longer acts for the last press.
  func endPress() {
    press = nil
  }

  func noteMove() {
    isMoving = true
    if press?.opener != nil { press = nil }
  }

  /// Counts a setting that another window has changed as a press, since that may be a sign-in.
  func noteOtherWindow() {
    presses += 1
  }

  /// Runs an action as a press, which does not count if the action returns false.
  @discardableResult
  func press(
    _ kind: Press.Kind, of control: StableHash, on screen: Screen, link: LinkOrigin? = nil,
    needsState: Bool = true, _ action: () -> Bool
  ) -> Bool {
    let isLibrarys: Bool = screen.environment[.isBuiltIn]
    // A dialog's buttons go on with the action of the button that opened the dialog.
    let opening: Press? = screen.layer.isDialog && press?.opener != nil ? press : nil
    let before: AppState? = isLibrarys || !needsState ? nil : opening?.before ?? AppState(of: graph.root)
    var source: StableHash = control
    if let opening { source.combine(opening.control.description) }
    let new = Press(isLibrarys ? .link : kind, of: source, on: screen, link: link, before: before)
    let old: Press? = exchange(&press, with: new)
    guard action() else {
      press = old
      return false
    }
    if new.opener != nil { (presses, isPressNew) = (presses + 1, true) }
    return true
  }

  /// How a screen that has just been pushed or presented was opened.
  func opening() -> Opening {
    var opening = Opening()
    opening.opener = press?.opener
    opening.link = press?.link
    opening.changes = changes(comparing: .ids)
    return opening
  }

  /// Saves with each screen what the app's state has become, for the next launch to compare.
  func finishFrame() {
    frames += 1
    isMoving = false
    if exchange(&isPressNew, with: false), let press {
      press.before.map(graph.keeper.finishRemoved)
      let page: Screen? = press.screens.first { !$0.isGone && !$0.isDialog }
      page?.front.saved[\.alterations].merge(changes(comparing: .contents)) { _, new in new }
    }
    lazy var now: AppState = AppState(of: graph.root)
    for screen in graph.screens {
      if !screen.saved[\.opening.changes].isEmpty {
        screen.saved[\.opening.changes] = now.updating(screen.saved[\.opening.changes], comparing: .ids)
      }
      if !screen.isJustRestored, screen.hasAlteredText {
        screen.saved[\.alterations] = now.updating(screen.saved[\.alterations], comparing: .contents)
      }
    }
  }

  func close() {
    press = nil
  }

  private func changes(comparing comparison: AppState.Comparison) -> StateChanges {
    guard let press, press.opener != nil, let before = press.before else { return [:] }
    let changes: StateChanges = AppState(of: graph.root)
      .changes(since: before, adding: everChanged[press.control] ?? [], comparing: comparison)
    if !changes.isEmpty { everChanged[press.control, default: []].formUnion(changes.keys) }
    return changes
  }
}

extension Screen {
  /// Whether the screen has typed text, and its buttons have changed state that may not come back with that.
  var hasAlteredText: Bool { saved.holds { !$0.alterations.isEmpty && !$0.ownTexts().isEmpty } }

  /// Wraps one of the app's actions, so that running it counts as pressing a button.
  func pressing(_ control: StableHash, _ action: @escaping () -> Void) -> () -> Void {
    { [self] in
      graph.user.press(.button, of: control, on: self) {
        action()
        return true
      }
    }
  }
}

extension Context {
  /// Records something about a screen that a button opened, which decides whether its return needs consent.
  func noteWork(_ fact: WritableKeyPath<Opening, Bool>) {
    guard let page = environment[.storageScreen], case var opening = page.saved[\.opening],
      opening.opener != nil, !exchange(&opening[keyPath: fact], with: true)
    else { return }
    page.saved[\.opening] = opening
    // The file must say so before the work starts, or a kill could let the next launch repeat it unasked.
    if opening.needsConsent { graph.needsFlush = true }
  }
}

extension LibraryKey<Bool> {
  /// True inside the library's own panels and questions, whose buttons run no action of the app's.
  static let isBuiltIn: LibraryKey = LibraryKey(false, reach: .window)
}
