/// What the user has typed or chosen for one value, which the app may keep only in memory.
///
/// Any number of controls can be bound to the value, and it may be a `@State` property. Each of those is a
/// holder. The draft is saved once, under the name of the holder that is its keeper.
@MainActor
final class Draft<Value> {
  typealias Holder = DraftHolder<Value>

  private(set) var holders: [Holder] = []
  private(set) weak var keeper: Holder?
  /// The control that the user last changed the value with.
  private(set) weak var editor: Holder?
  /// The number of the frame before which they did so.
  private var lastEdit: Int?

  var property: Holder? { holders.first { $0.role == .property } }

  func add(_ holder: Holder) {
    holders.append(holder)
  }

  /// Takes a holder away, and passes the draft on if that one kept it.
  func remove(_ holder: Holder) {
    holders.removeAll { $0 === holder }
    if editor === holder { keeper?.saved?.awaitsControl = false }
    guard keeper === holder, let saved = holder.saved else { return }
    keeper = ([property] + holders).compactMap { $0 }.first { !$0.screen.isGone && $0.canSave }
    keeper?.saved = keeper?.translation(of: saved, from: holder)
  }

  /// Records a value that a control is about to write.
  func willEdit(to value: Value, by control: Holder) {
    let earlier: SavedDraft? = keeper?.saved.flatMap { saved in
      keeper.map { control.translation(of: saved, from: $0, value: value) }
    }
    guard let text = control.stored.encode(value) else { return }
    var edited = SavedDraft(text: text, original: earlier?.original ?? control.text)
    edited.isChoice = control.isChoice
    edited.isWithApp = earlier?.isWithApp ?? control.isWithApp
    lastEdit = control.screen.graph.user.frames
    keep(edited, of: control, value: value)
  }

  /// Saves a holder's draft with the keeper that suits it, and nowhere else.
  ///
  /// A control keeps the draft if it can, since its title survives more updates of the app than a property's
  /// name. A property on a lower screen takes it instead, because the value outlasts that control.
  func keep(_ draft: SavedDraft, of holder: Holder, value: Value? = nil) {
    let property: Holder? = property.flatMap { $0.canSave ? $0 : nil }
    let isBeside: Bool = holder.screen === property?.screen && !holder.hasChangedValue
    let keeper: Holder = isBeside || holder.role == .search ? holder : property ?? holder
    var kept: SavedDraft = keeper.translation(of: draft, from: holder, value: value)
    if holder.role == .property {
      editor = holders.last { $0.role != .property }
      if editor == nil { kept.awaitsControl = false }
    } else {
      editor = holder
      kept.awaitsControl = keeper !== holder && keeper.screen.layer === holder.screen.layer
      kept.property = isBeside ? property?.id : nil
    }
    self.keeper = keeper
    for other in holders where other !== keeper && (other.isSettled || other === holder) { other.saved = nil }
    keeper.saved = kept
    keeper.settle()
    holder.settle()
  }

  /// Updates the draft after the app changes the value.
  ///
  /// If the new text is not the user's, the old was either finished by a press, or else is kept.
  func follow() {
    guard let keeper, keeper.isSettled, var saved = keeper.saved, case let now = keeper.text,
      now != saved.text
    else { return }
    let isStillTheirs: Bool =
      saved.isChoice || keeper.role == .search || lastEdit == keeper.screen.graph.user.frames
      || now.hasLetters(of: saved.text)
    guard isStillTheirs else { return keeper.lose(editedOn: editor?.screen) }
    saved.text = now
    keeper.saved = saved
  }

  func forget() {
    for holder in holders { holder.saved = nil }
  }
}

extension String {
  /// Whether this keeps all that was typed, as trimming it, capitalising it or adding to it does.
  fileprivate func hasLetters(of typed: String) -> Bool {
    let letters: String = typed.lowercased().filter(\.isInWord)
    return !letters.isEmpty && lowercased().filter(\.isInWord).contains(letters)
  }
}

/// A window's drafts, by where their values are kept.
@MainActor
final class Drafts {
  private var all: [BindingLocation: AnyObject] = [:]

  /// The draft of a binding's value.
  ///
  /// A binding that the app made from closures could lead anywhere, so it shares its draft with no other.
  func draft<Value>(of binding: Binding<Value>) -> Draft<Value> {
    guard let location = binding.location else { return Draft() }
    let draft: Draft<Value> = all[location] as? Draft<Value> ?? Draft()
    all[location] = draft
    return draft
  }

  /// Forgets a value's draft, and returns its text.
  func forget<Value>(_ binding: Binding<Value>) -> String? {
    guard let draft = binding.location.flatMap({ all[$0] as? Draft<Value> }) else { return nil }
    defer { draft.forget() }
    return draft.holders.lazy.compactMap(\.saved?.text).first
  }

  func release<Value>(_ draft: Draft<Value>, at location: BindingLocation?) {
    if draft.holders.isEmpty, let location, all[location] === draft { all[location] = nil }
  }
}
