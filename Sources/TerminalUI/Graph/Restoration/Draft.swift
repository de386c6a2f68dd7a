/// Saves and restores a value that the user typed or chose, which the app may keep only in memory.
///
/// Each control has a draft. So does each `@State` property, because the control that edits it may be on a
/// higher screen, which can be popped while the value is still needed.
final class Draft: ViewNode, Resumable {
  /// The app's value, as text.
  var text: Binding<String>
  /// Returns whether saved text is a valid value for the app's binding.
  var accepts: (String) -> Bool = { _ in true }
  private let name: SavedName
  private let screen: Screen
  private let isInLazyRow: Bool
  /// Whether the draft has been compared with the app's value before.
  private var isCompared: Bool = false

  init(_ name: SavedName, of text: Binding<String>, in context: Context) {
    self.name = name
    self.text = text
    screen = context.screen
    isInLazyRow = context.rowID != nil
  }

  override var watchesWhileCovered: Bool { saved != nil }

  private var saved: FieldState.Draft? {
    get { name.id.flatMap { screen.memory[\.fields][$0]?.draft } }
    set {
      guard let id = name.id else { return }
      var field: FieldState = screen.memory[\.fields][id] ?? FieldState()
      field.draft = newValue?.text == newValue?.original ? nil : newValue
      screen.memory[\.fields][id] = field == FieldState() ? nil : field
    }
  }

  /// Restores the draft only if the app still has the value from before the edit, to keep the app's changes.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard let draft = saved else { return .nothing }
    if let control = draft.control, screen.memory[\.fields][control]?.draft != nil {
      // Prefer the control's own draft, whose title identifies the value more reliably. Wait until the end of
      // the walk to learn whether that control still exists.
      guard restorer.isWalkOver else { return .afterWalk }
      guard screen.names.isUnclaimed(control), screen.memory[\.namesakes][name.base] == nil else {
        if text.wrappedValue != draft.text { saved = nil }
        return .nothing
      }
      screen.memory[\.fields][control] = nil
      screen.names.claim([control])
    }
    let isFirstLook: Bool = !exchange(&isCompared, with: true)
    guard text.wrappedValue != draft.text else {
      // The app already has the value at launch, so it saves it itself and the draft is not needed.
      if isFirstLook, !text.isInState { saved = nil }
      return .nothing
    }
    guard text.wrappedValue == draft.original else { return .notYet }
    if accepts(draft.text) {
      // Check again before writing: a view with the same name later in this walk can change this draft's id.
      return .write { [self] in if saved == draft { text.wrappedValue = draft.text } }
    }
    guard isLossReported else { return .missing(.choice) }
    saved = nil
    return .nothing
  }

  /// Records a user's edit before it is written to the app's binding.
  ///
  /// - Parameter isChoice: Whether it is the value of a toggle, a picker or a stepper.
  /// - Parameter control: If this draft belongs to a `@State` property, the draft of the editing control.
  func willEdit(to new: String, isChoice: Bool, by control: Draft? = nil) {
    let earlier: FieldState.Draft? = exchange(&isRestored, with: true) ? saved : nil
    isCompared = true
    saved = FieldState.Draft(
      text: new, original: earlier?.original ?? text.wrappedValue, isChoice: isChoice,
      control: control?.screen === screen ? control?.name.id : nil)
  }

  /// Updates the draft after the app changes the value, such as by clearing a message once it is sent.
  func follow() {
    if isRestored, saved != nil { saved?.text = text.wrappedValue }
  }

  func forget() {
    saved = nil
  }

  override func outlivesWalk(isShown: Bool) -> Bool { isInLazyRow && saved != nil }

  override func screenDidHide() {
    if !isInLazyRow { follow() }
  }

  override func remove(_ reason: Removal) {
    if reason == .viewIsGone, saved != nil, let id = name.id { screen.memory[\.fields][id] = nil }
  }
}

/// The interface through which a control reports edits to the `@State` property that it is bound to.
protocol EditedState: BoundState {
  /// Records a value that a control is about to write.
  func willEdit(to value: Any, isChoice: Bool, by control: Draft)
  /// Stops saving the value, which is about to hold a secret.
  func forgetEdits()
}

extension Binding {
  @MainActor var editedState: (any EditedState)? { state as? any EditedState }
}
