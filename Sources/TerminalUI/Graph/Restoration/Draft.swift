/// Saves what the user has typed or chosen, which the app may hold only in memory, and restores it.
///
/// A control has one. So has a `@State` property, because its control may be on a screen above, which can be
/// popped while the value is still wanted.
final class Draft: ViewNode, Resumable {
  /// The app's value, as text.
  var text: Binding<String>
  /// Whether some saved text can be written to the app.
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

  /// Restores the draft only over the value that it replaced, so that whatever the app has changed is left alone.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard let draft = saved else { return .nothing }
    if let control = draft.control, screen.memory[\.fields][control]?.draft != nil {
      // The control's title says best where the value belongs, so the property waits to see if that is there.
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
      // The app saves this value by itself.
      if isFirstLook, !text.isInState { saved = nil }
      return .nothing
    }
    guard text.wrappedValue == draft.original else { return .notYet }
    if accepts(draft.text) {
      // A view of the same name may turn up later in this walk, and then the draft is no longer this one's.
      return .write { [self] in if saved == draft { text.wrappedValue = draft.text } }
    }
    if isLossReported { saved = nil }
    return isLossReported ? .nothing : .missing(.choice)
  }

  /// Notes an edit of the user's, before the app gets it.
  ///
  /// - Parameter isChoice: Whether it is the value of a toggle, a picker or a stepper.
  /// - Parameter control: For a property's draft, that of the control which is writing it.
  func willEdit(to new: String, isChoice: Bool, by control: Draft? = nil) {
    let earlier: FieldState.Draft? = exchange(&isRestored, with: true) ? saved : nil
    isCompared = true
    saved = FieldState.Draft(
      text: new, original: earlier?.original ?? text.wrappedValue, isChoice: isChoice,
      control: control?.screen === screen ? control?.name.id : nil)
  }

  /// Follows a change that the app has made, such as clearing a message once it is sent.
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

/// A `@State` property, as the controls that are bound to it see it.
protocol EditedState: BoundState {
  /// Notes a value that a control is about to write.
  func willEdit(to value: Any, isChoice: Bool, by control: Draft)
  /// Stops saving the value, which is about to hold a secret.
  func forgetEdits()
}

extension Binding {
  @MainActor var editedState: (any EditedState)? { state as? any EditedState }
}
