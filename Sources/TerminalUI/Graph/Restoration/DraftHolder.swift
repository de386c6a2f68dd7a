/// What a holder is to its value.
enum DraftRole: Equatable {
  case property, text, search
  /// A toggle, a picker or a stepper, whose value comes back only if writing it cannot be an action.
  case choice(isSafeToWrite: Bool)
}

/// A control or a `@State` property, under whose name a value's draft can be saved and restored.
final class DraftHolder<Value>: ViewNode, Resumable {
  /// How far the holder is with what an earlier launch saved under its name.
  private enum Progress {
    case new, waiting, reported, settled
  }

  let screen: Screen
  private(set) var role: DraftRole
  private(set) var stored: StoredText<Value>
  private(set) var draft: Draft<Value>
  /// Whether the control has been bound to different values, so that its name stands for none of them.
  private(set) var hasChangedValue: Bool = false
  private var binding: Binding<Value>
  private let name: SavedName
  private let isInLazyRow: Bool
  /// The pushed or presented screen that the holder is part of.
  private weak var page: Screen?
  private var progress: Progress = .new

  init(
    _ role: DraftRole, named name: SavedName, of binding: Binding<Value>, as stored: StoredText<Value>,
    in context: Context
  ) {
    self.role = role
    self.name = name
    self.binding = binding
    self.stored = stored
    screen = context.screen
    isInLazyRow = context.rowID != nil
    page = context.environment[.storageScreen]
    draft = context.graph.drafts.draft(of: binding)
    super.init()
    draft.add(self)
  }

  var id: ViewID? { name.id }
  var isSettled: Bool { progress == .settled }
  var isChoice: Bool { if case .choice = role { true } else { false } }
  var text: String { stored.encode(binding.wrappedValue) ?? "" }
  var canSave: Bool {
    role != .property || Value.self is any Encodable.Type || stored.encode(binding.wrappedValue) != nil
  }

  /// Whether the holder stays when the screen that had the last press closes.
  var isBeneathPress: Bool { page !== screen.graph.user.press?.screens.first?.environment[.storageScreen] }

  /// Whether the value is in a model that outlasts the holder's screen.
  var isWithApp: Bool {
    guard !binding.isInState, let model = binding.location?.owner else { return false }
    return !AppState(of: page ?? screen).has(model: model)
  }

  /// What is saved under the holder's name.
  var saved: SavedDraft? {
    get { id.flatMap { screen.saved[\.fields][$0]?.draft } }
    set {
      guard let id else { return }
      var field: FieldState = screen.saved[\.fields][id] ?? FieldState()
      field.draft = newValue?.text == newValue?.original ? nil : newValue
      field.draft?.isKeptOffDisk = role != .search && !screen.graph.stores.savesAll
      field.draft?.isInRow = isInLazyRow
      screen.saved[\.fields][id] = field == FieldState() ? nil : field
      if field.draft?.isChoice == false, role != .search { screen.graph.keeper.mayHaveText = true }
    }
  }

  /// Follows a control's binding in a new walk, and restores or updates the draft.
  func update(_ role: DraftRole, of new: Binding<Value>, as stored: StoredText<Value>) {
    if new.location != binding.location { move(to: new) }
    (self.role, binding, self.stored) = (role, new, stored)
    for holder in draft.holders where !holder.isSettled && (holder === self || holder.role == .property) {
      screen.graph.restorer.restore(holder, on: holder.screen)
    }
    draft.follow()
  }

  /// Another holder's draft, in the form that this one saves.
  func translation(of saved: SavedDraft, from other: DraftHolder, value: Value? = nil) -> SavedDraft {
    var own: SavedDraft = saved
    own.element = binding.element
    guard other !== self else { return own }
    own.text = (value ?? other.stored.decode(saved.text)).flatMap(stored.encode) ?? saved.text
    own.original = other.stored.decode(saved.original).flatMap(stored.encode) ?? saved.original
    (own.property, own.awaitsControl) = (nil, false)
    return own
  }

  /// Drops the draft, whose text is kept in a file unless a press has finished it or the app has it.
  func lose(editedOn editor: Screen? = nil) {
    guard let lost = saved else { return }
    saved = nil
    guard !lost.isChoice, !lost.isWithApp, role != .search, !lost.text.isEmpty else { return }
    guard screen.graph.user.press?.finishes((editor ?? screen).saved) != true else {
      return screen.store?.forgetInPlaces([lost.text]) ?? ()
    }
    screen.graph.later { [screen] in screen.graph.keeper.lose([lost.text], on: screen) }
  }

  func settle() {
    progress = .settled
  }

  /// Restores the draft only if the app still has the value from before the edit, to keep the app's changes.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard !isSettled, let id else { return .nothing }
    let absent: ViewID? = role == .property ? screen.names.absentControl(keeping: id) : nil
    if role == .property, saved != nil || absent != nil, screen.graph.secrets.covers(binding) {
      absent.map(takeDraft)
      (saved?.text).map(screen.graph.secrets.withhold)
      drop()
    }
    // Wait for the control, which an `.onChange` may be around, or which may show only after a sign-in.
    if absent != nil || saved?.awaitsControl == true && draft.holders.count == 1 {
      guard restorer.isWalkOver else { return .afterWalk }
      if screen.isPastPress { lose() }
      guard draft.holders.count > 1 else { return .nothing }
      absent.map(takeDraft)
    }
    guard var saved else {
      settle()
      return .nothing
    }
    let isFirstLook: Bool = progress == .new
    if isFirstLook { progress = .waiting }
    let isAboutValue: Bool = saved.element == nil || saved.element == binding.element
    if isAboutValue, holds(saved.text) {
      // A value that is there at launch is one that the app saves itself.
      if isFirstLook, !binding.isInState, draft.keeper == nil { drop() } else { draft.keep(saved, of: self) }
      return .nothing
    }
    // A date in `@State` mostly starts as the present moment, which is another one at each launch.
    guard isAboutValue, holds(saved.original) || Value.self == Date.self && binding.isInState else {
      return mismatch(with: saved)
    }
    guard let value = stored.decode(saved.text), draft.holders.allSatisfy({ $0.accepts(value) }) else {
      if progress == .reported { drop() }
      return isSettled ? .nothing : .missing(.choice)
    }
    return .write { [self] in
      // A view of the same name, later in the walk, can have changed this one's id.
      guard self.saved == saved else { return }
      // Having to write it shows that the app does not save this text itself.
      saved.isWithApp = false
      draft.keep(saved, of: self, value: value)
      binding.wrappedValue = value
    }
  }

  func stopReporting() {
    if !isSettled { progress = .reported }
  }

  override var watchesWhileCovered: Bool { saved != nil || draft.editor === self }

  override func outlivesWalk(of screen: Screen) -> Bool { isInLazyRow && saved != nil }

  override func savedStateDidChange() {
    progress = .new
  }

  /// Leaves a copy with the screen, since the app may clear a value that outlasts it before Forward is pressed.
  override func userWillLeave() {
    guard draft.editor === self, let keeper = draft.keeper, let kept = keeper.saved else { return }
    saved = translation(of: kept, from: keeper)
  }

  override func screenDidHide() {
    if !isInLazyRow { draft.follow() }
  }

  override func followApp() {
    if !isInLazyRow, binding.isSafeToRead { draft.follow() }
  }

  override func remove(_ reason: Removal) {
    if reason == .erased, draft.editor === self { draft.forget() }
    draft.remove(self)
    screen.graph.drafts.release(draft, at: binding.location)
    guard reason == .viewIsGone, saved != nil, let id else { return }
    if draft.keeper == nil, isSettled { lose() }
    screen.saved[\.fields][id] = nil
  }

  private func holds(_ saved: String) -> Bool {
    text == saved || stored.decode(saved).map { isSame($0, binding.wrappedValue) } == true
  }

  /// Whether a control could have written a value, which a picker cannot once that choice is gone.
  private func accepts(_ value: Value) -> Bool {
    guard case .choice(let isSafeToWrite) = role else { return true }
    return isSafeToWrite && stored.encode(value).flatMap(stored.decode) != nil
  }

  /// The step for a draft whose value is neither its text nor its original: wait, since that may still load.
  private func mismatch(with saved: SavedDraft) -> Restorer.Step {
    if draft.keeper?.saved != nil, draft.keeper !== self { drop() }
    let isText: Bool = !saved.isChoice && role != .search && !saved.isWithApp
    return progress == .waiting && isText ? .missing(.part(texts: [saved.text])) : .nothing
  }

  /// Takes over the draft of a control that is no longer there, unless it could be another property's.
  private func takeDraft(of control: ViewID) {
    guard var theirs = screen.saved[\.fields][control]?.draft, screen.saved[\.namesakes][name.base] == nil,
      let value = stored.unquoted.decode(theirs.text), let text = stored.encode(value)
    else { return }
    theirs.text = text
    theirs.original = stored.unquoted.decode(theirs.original).flatMap(stored.encode) ?? theirs.original
    theirs.property = nil
    screen.saved[\.fields][control] = nil
    screen.names.claim([control])
    saved = theirs
  }

  private func drop() {
    saved = nil
    settle()
  }

  /// Leaves the old value's draft, which comes along only if it is that of an element that has moved.
  private func move(to new: Binding<Value>) {
    let own: SavedDraft? = isSettled ? saved : nil
    hasChangedValue = hasChangedValue || binding.state != nil
    draft.remove(self)
    screen.graph.drafts.release(draft, at: binding.location)
    binding = new
    draft = screen.graph.drafts.draft(of: new)
    draft.add(self)
    guard let own else { return }
    guard new.state == nil, text == own.text else { return lose() }
    draft.keep(own, of: self)
  }
}

extension Binding {
  /// False for a binding that the app made from closures, whose getter may trap once its view is hidden.
  var isSafeToRead: Bool { location != nil }

  /// Whether the value is kept in `@State`, so that writing it runs no setter of the app's.
  var isInState: Bool { location?.owner is any StateStorage }

  /// The `@State` property that the binding refers to as a whole.
  var state: (any StateStorage)? {
    location?.steps.isEmpty == true ? location?.owner as? any StateStorage : nil
  }

  /// The screen and the key of a value in `@ScreenStorage` or `@SceneStorage`.
  var storage: (screen: Screen, key: String)? {
    guard let screen = location?.owner as? Screen, let key = location?.steps.first as? String else {
      return nil
    }
    return (screen, key)
  }

  var element: String? { location?.element }
}

/// Where a `@State` property keeps its value.
@MainActor
protocol StateStorage: AnyObject {
  /// The view's name and the property's name, such as `Inbox.isWriting`.
  var name: String { get }
  /// The value, read without observing it, or nil if it has yet to be made.
  var anyValue: Any? { get }
  /// Whether the property belongs to one of the library's own views.
  var isLibrarys: Bool { get }
  /// Whether a secret field has been bound to the property.
  var isSecret: Bool { get set }
}
