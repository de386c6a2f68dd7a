/// Saves and restores a value that the user typed or chose, which the app may keep only in memory.
///
/// Each control has a draft. So does each `@State` property, because the control that edits it may be on a
/// higher screen, which can be popped while the value is still needed.
final class Draft: ViewNode, Resumable {
  /// The app's value, as text.
  private var text: Binding<String>
  /// For a control that is bound directly to a `@State` property, the draft of that property.
  private weak var property: Draft?
  /// Whether the control has switched between `@State` properties.
  ///
  /// It then saves no draft of its own, which could be restored into the wrong property.
  private var isShared: Bool = false
  /// Whether the value is part of a record, which the app may swap for another.
  private var isOfRecord: Bool = false
  /// Whether this is a control's draft, and not that of a `@State` property.
  private var isOfControl: Bool = false
  /// The number of the event in which the user last edited the value.
  private var lastEdit: Int = 0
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

  /// Connects a control's draft to the control's current binding, and restores or updates it.
  func bind(to text: Binding<String>, state: (any EditedState)?, isOfRecord: Bool, in context: Context) {
    if let property, property !== state?.draft {
      isShared = true
      unlinkProperty()
      saved = nil
    }
    self.text = text
    property = state?.draft
    self.isOfRecord = isOfRecord
    isOfControl = true
    context.restore(self)
    follow()
  }

  override var watchesWhileCovered: Bool { saved != nil }

  private var saved: SavedDraft? {
    get { name.id.flatMap { screen.saved[\.fields][$0]?.draft } }
    set {
      guard let id = name.id else { return }
      var field: FieldState = screen.saved[\.fields][id] ?? FieldState()
      field.draft = newValue?.text == newValue?.original ? nil : newValue
      screen.saved[\.fields][id] = field == FieldState() ? nil : field
    }
  }

  /// Restores the draft only if the app still has the value from before the edit, to keep the app's changes.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard let draft = saved else { return .nothing }
    guard isAbout(draft) else { return mismatch(with: draft) }
    // Let the control restore the value: its title identifies the value more reliably, and an `.onChange`
    // around the control sees that write. The end of the walk shows whether the control still exists.
    if draft.control != nil, !restorer.isWalkOver { return .afterWalk }
    if let control = draft.control, screen.saved[\.fields][control]?.draft != nil {
      guard screen.names.isUnclaimed(control), screen.saved[\.namesakes][name.base] == nil else {
        if text.wrappedValue != draft.text { saved = nil }
        return .nothing
      }
      screen.saved[\.fields][control] = nil
      screen.names.claim([control])
    }
    let isFirstLook: Bool = !exchange(&isCompared, with: true)
    guard text.wrappedValue != draft.text else {
      // The app already has the value at launch, so it saves it itself and the draft is not needed.
      if isFirstLook, !text.isInState { saved = nil }
      return .nothing
    }
    guard text.wrappedValue == draft.original else { return mismatch(with: draft) }
    if accepts(draft.text) {
      // Check again before writing: a view with the same name later in this walk can change this draft's id.
      return .write { [self] in if saved == draft { text.wrappedValue = draft.text } }
    }
    guard isLossReported else { return .missing(.choice) }
    saved = nil
    return .nothing
  }

  /// The step for a draft whose field now shows another value: wait, since the right one may still load.
  ///
  /// Text typed into `@State` exists nowhere else, so the user is told that it is missing.
  private func mismatch(with draft: SavedDraft) -> Restorer.Step {
    isOfControl && text.isInState && !draft.isChoice && !isLossReported ? .missing(.text) : .notYet
  }

  /// Records a user's edit before it is written to the app's binding.
  ///
  /// - Parameter isChoice: Whether it is the value of a toggle, a picker or a stepper.
  /// - Parameter control: If this draft belongs to a `@State` property, the draft of the editing control.
  func willEdit(to new: String, isChoice: Bool, by control: Draft? = nil) {
    guard !isShared else { return }
    let earlier: SavedDraft? = exchange(&isRestored, with: true) ? saved : nil
    let isLinked: Bool = control?.isShared == false && control?.screen.layer === screen.layer
    isCompared = true
    lastEdit = screen.graph.events
    saved = SavedDraft(
      text: new, original: earlier?.original ?? text.wrappedValue, isChoice: isChoice,
      control: isLinked ? control?.name.id : nil, element: text.element)
  }

  /// Updates the draft after the app changes the value, or drops it if the control now shows another record.
  func follow() {
    guard isRestored, var draft = saved else { return }
    let now: String = text.wrappedValue
    let isSameRecord: Bool = now == draft.text || isAbout(draft) && continues(draft, with: now)
    draft.text = now
    draft.element = text.element
    saved = isSameRecord ? draft : nil
  }

  /// Whether text that the app has set is a new form of the draft, and not the text of another record.
  ///
  /// It is if it answers the user's last key, or keeps all that was typed, as trimming or capitalising does.
  private func continues(_ draft: SavedDraft, with now: String) -> Bool {
    // A `@State` string that had text before the edit may hold a copy of a record's.
    guard isOfRecord || !draft.isChoice && !draft.original.isEmpty else { return true }
    guard lastEdit != screen.graph.events else { return true }
    let typed: String = draft.text.lowercased().filter(\.isInWord)
    return !typed.isEmpty && now.lowercased().filter(\.isInWord).contains(typed)
  }

  /// Whether the binding leads to the draft's element, if the draft names one.
  private func isAbout(_ draft: SavedDraft) -> Bool {
    draft.element == nil || draft.element == text.element
  }

  func forget() {
    saved = nil
  }

  override func outlivesWalk(isShown: Bool) -> Bool { isInLazyRow && saved != nil }

  override func screenDidHide() {
    if !isInLazyRow { follow() }
  }

  override func followApp() {
    if !isInLazyRow, text.isSafeToRead { follow() }
  }

  private func unlinkProperty() {
    if property?.saved?.control == name.id { property?.saved?.control = nil }
  }

  override func remove(_ reason: Removal) {
    unlinkProperty()
    if reason == .viewIsGone, saved != nil, let id = name.id { screen.saved[\.fields][id] = nil }
  }
}

/// The interface through which a control reports edits to the `@State` property that it is bound to.
@MainActor
protocol EditedState: AnyObject {
  /// The view's name and the property's name, such as `Inbox.isWriting`.
  var name: String { get }
  var draft: Draft? { get }

  /// Records a value that a control is about to write.
  func willEdit(to value: Any, isChoice: Bool, by control: Draft)
}

extension Binding {
  /// False for a binding that the app made from closures, whose getter may trap once its view is hidden.
  var isSafeToRead: Bool { location != nil }

  /// Whether the value is kept in `@State`, so that writing it runs no setter of the app's.
  var isInState: Bool { location?.owner is any EditedState }

  /// The `@State` property that the binding refers to as a whole.
  var state: (any EditedState)? {
    location?.steps.isEmpty == true ? location?.owner as? any EditedState : nil
  }

  var element: String? { location?.element }
}
