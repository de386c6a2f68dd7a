/// Saves text that the user has typed and that the app may hold only in memory, and restores it.
///
/// A text field has one. So has a `@State` string, because its field may be on a screen above, which can be
/// popped while the text is still wanted.
final class Draft: ViewNode, Resumable {
  /// The app's text.
  var text: Binding<String>
  private let id: ViewID
  private let screen: Screen
  private let isSearch: Bool
  private let isInLazyRow: Bool

  init(_ id: ViewID, of text: Binding<String>, isSearch: Bool = false, in context: Context) {
    self.id = id
    self.text = text
    self.isSearch = isSearch
    screen = context.screen
    isInLazyRow = context.rowID != nil
  }

  override var watchesWhileCovered: Bool { saved != nil }

  private var isEnabled: Bool { isSearch || screen.graph.restorer.restoresNavigation }

  private var saved: FieldState.Draft? {
    get { screen.memory[\.fields][id]?.draft }
    set {
      var field: FieldState = screen.memory[\.fields][id] ?? FieldState()
      field.draft = newValue?.text == newValue?.original ? nil : newValue
      screen.memory[\.fields][id] = field == FieldState() ? nil : field
    }
  }

  /// Restores the draft only over the text that it replaced, so that whatever the app has changed is left alone.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard isEnabled, let draft = saved else { return .nothing }
    guard text.wrappedValue != draft.text else {
      // The app saves this text by itself.
      saved = nil
      return .nothing
    }
    return text.wrappedValue == draft.original ? .write { [text] in text.wrappedValue = draft.text } : .notYet
  }

  /// Notes an edit of the user's, before the app gets it.
  func willType(_ new: String) {
    guard isEnabled else { return }
    let earlier: FieldState.Draft? = exchange(&isRestored, with: true) ? saved : nil
    saved = FieldState.Draft(text: new, original: earlier?.original ?? text.wrappedValue)
  }

  /// Follows a change that the app has made, such as clearing a message once it is sent.
  func follow() {
    if isRestored, saved != nil { saved?.text = text.wrappedValue }
  }

  override func outlivesWalk(isShown: Bool) -> Bool { isInLazyRow && saved != nil }

  override func screenDidHide() {
    if !isInLazyRow { follow() }
  }

  override func remove(_ reason: Removal) {
    if reason == .viewIsGone, saved != nil { screen.memory[\.fields][id] = nil }
  }
}
