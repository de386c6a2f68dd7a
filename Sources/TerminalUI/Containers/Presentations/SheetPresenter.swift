/// Opens and closes a sheet as its binding changes.
///
/// It saves the sheet's state while it is open, and after Back closes it so that Forward can reopen it.
final class SheetPresenter<Item>: Presenter, Resumable {
  private var item: Binding<Item?>
  private let name: SavedName
  private let style: Presentation.Style
  private let host: Screen
  private let haveSameID: (Item, Item) -> Bool
  /// Finds the names of the app's views in the content for an item.
  private var findViews: (Item) -> [String] = { _ in [] }
  /// The open sheet's item and what is saved of it.
  private var shown: (item: Item, saved: SavedSheet)?
  /// What to go on from, if the sheet next opens with the same item.
  private var resumed: (item: Item, saved: SavedSheet)?
  /// The sheet that the user closed in this launch, whose item Forward has even if no file can hold it.
  private var closedItem: (item: Item, screen: SavedScreen)?
  /// Why the sheet is about to open or close, if the app's code is not the reason.
  private var cause: Moves.Cause?

  init(
    _ name: SavedName, style: Presentation.Style, item: Binding<Item?>, on host: Screen,
    haveSameID: @escaping (Item, Item) -> Bool
  ) {
    self.name = name
    self.style = style
    self.item = item
    self.host = host
    self.haveSameID = haveSameID
  }

  private var graph: ViewGraph { host.graph }

  private var isTransient: Bool {
    presentation?.front.saved[\.isTransient] == true || host.layer.declared.hasTransient
  }

  private var savedOpen: SavedSheet? {
    get { name.id.flatMap { host.saved[\.sheets][$0] } }
    set { if let id = name.id { host.saved[\.sheets][id] = newValue } }
  }

  private var savedClosed: SavedSheet? {
    get { name.id.flatMap { host.saved[\.sheets][$0.closed] } }
    set {
      if let id = name.id { host.saved[\.sheets][id.closed] = newValue }
      host.observer.markChanged()
    }
  }

  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard presentation == nil, resumed == nil, let saved = savedOpen else { return .nothing }
    guard item.wrappedValue == nil else {
      // The app has opened the sheet by itself.
      resumed = todaysItem(of: saved).map { ($0, saved) }
      return .nothing
    }
    guard !saved.screen[\.awaitsApp] else {
      savedOpen = nil
      return .nothing
    }
    // Build the content only after the screens beneath are restored, since it may depend on them.
    guard restorer.isWalkOver else { return .afterWalk }
    guard graph.leaving.question == nil else { return .nothing }
    guard !host.layer.declared.isIncomplete, let today = todaysItem(of: saved) else {
      return .missing(.part(texts: saved.screen.texts))
    }
    guard !saved.screen[\.opening].needsConsent else {
      askToReopen(saved, with: today) { [self] in keepForForward(today, savedOpen.take()) }
      return .nothing
    }
    return .write { [self] in
      restorer.reportResumed { self.presentation?.front.saved === saved.screen }
      reopen(saved, with: today)
      cause = .restore
    }
  }

  func stopReporting() {
    if presentation == nil { savedOpen = nil }
  }

  func update(
    _ item: Binding<Item?>, onDismiss: (() -> Void)?, in context: Context,
    content: @escaping (Item) -> AnyView
  ) -> Presentation? {
    self.item = item
    findViews = { context.namesOfViews(in: content($0)) }
    if !graph.restorer.hasWrites { context.restore(self) }
    guard !graph.restorer.hasWrites, let id = name.id else { return nil }
    if !isShowingItem, end(), let onDismiss { graph.later(onDismiss) }
    guard let current = item.wrappedValue else {
      savedClosed.map(offerToReopen)
      return nil
    }
    let presentation: Presentation = presentation ?? open(id, on: current)
    presentation.update(.deferred { content(item.wrappedValue ?? current) }, in: context)
    save(current, on: presentation.front)
    if presentation.front.walks == 1 { noteSignIn(on: presentation.front) }
    return presentation
  }

  override func end(_ reason: Removal = .stateWaits) -> Bool {
    guard let screen = presentation?.front.saved else { return false }
    graph.moves.record("close a sheet", cause.take() ?? .app)
    let press: Press? = graph.user.press
    let isCancelled: Bool = press?.kind == .cancel && press?.isOver(screen) == true && !isTransient
    // Deferred, so that it does not run when the whole window closes: sheets open at quit must stay saved.
    graph.later { [self, shown = shown.take()] in
      if savedOpen?.screen === screen { savedOpen = nil }
      if press?.finishes(screen) == true { graph.keeper.finish(screen, in: host.store) }
      if let shown, isCancelled {
        keepForForward(shown.item, shown.saved)
      } else if shown != nil, savedClosed?.screen.state.holdsText == false {
        savedClosed = nil
      }
      host.store?.save()
    }
    return super.end(reason)
  }

  override func list(in state: inout AppState) {
    state.add(navigation: item)
  }

  override func followApp() {
    if presentation != nil, !isShowingItem { savedOpen = nil }
  }

  override func remove(_ reason: Removal) {
    findViews = { _ in [] }
    guard graph.user.hasActed else {
      presentation.take()?.end()
      return
    }
    super.remove(reason)
    // A view that a press removes may be a signed-in one. Any other may be a row that has scrolled away.
    guard reason == .viewIsGone, graph.user.press?.opener != nil, let id = name.id else { return }
    for sheet in [savedOpen, savedClosed] { sheet.map { host.store?.wipe($0.screen) } }
    _ = host.saved.take(id)
  }

  /// Treats a screen that blocks the app as a sign-in, for the stacks beneath it.
  private func noteSignIn(on screen: Screen) {
    let isStuck: Bool = screen.declared.refusesDismissal
    guard style == .cover ? isStuck || screen.hasSecretField : isStuck && screen.hasSecretField else {
      return
    }
    graph.later { [graph, host] in
      for case let root as StackLevel in graph.screens where root.entry == nil && root.layer === host.layer {
        root.navigator?.eraseHistory(isCertain: screen.hasSecretField)
      }
    }
  }

  /// Whether the binding still holds the item that the sheet opened on.
  private var isShowingItem: Bool {
    guard let shown, let current = item.wrappedValue else { return false }
    return haveSameID(shown.item, current)
  }

  private func open(_ id: ViewID, on current: Item) -> Presentation {
    let earlier: SavedSheet? = resumed.take().flatMap { haveSameID($0.item, current) ? $0.saved : nil }
    var saved = SavedSheet(item: nil, screen: earlier?.screen ?? SavedScreen(), views: findViews(current))
    saved.record =
      earlier?.isCopy == true ? nil : earlier?.record ?? graph.user.reference(to: current, in: graph.root)
    saved.isCopy = saved.record == nil && Item.self != Bool.self
    if earlier == nil {
      graph.addressResults()
      saved.screen[\.opening] = graph.user.opening()
      saved.screen[\.opening.link] = nil
    }
    let opened = Presentation(id, style: style, saved: saved.screen, in: host.store, over: host)
    opened.front.fallbackTitle = Self.title(ofViews: saved.views) ?? (style == .sheet ? "Sheet" : "Cover")
    opened.close = { [self] in if isShowingItem { item.wrappedValue = nil } }
    opened.back = { [self] key in closeByUser(isUndoable: key == .escape) }
    graph.moves.record("open a sheet", cause.take() ?? .app)
    (presentation, shown) = (opened, (current, saved))
    host.store?.save()
    return opened
  }

  /// Words from the name of the content's one view, such as "Add todo" for `AddTodoView`.
  private static func title(ofViews names: [String]) -> String? {
    guard names.count == 1, let name = names[0].prefix(while: { $0 != "<" }).split(separator: ".").last else {
      return nil
    }
    var words: [Substring] = name.map { $0.isUppercase ? " \($0.lowercased())" : "\($0)" }.joined().split(
      separator: " ")
    guard ["view", "screen", "sheet", "page"].contains(words.popLast()), !words.isEmpty,
      words.allSatisfy({ $0.count > 1 })
    else { return nil }
    return words[0].prefix(1).uppercased() + words.joined(separator: " ").dropFirst()
  }

  /// Saves the open sheet, with a copy of its item only if that exists nowhere else and holds no secret.
  private func save(_ current: Item, on screen: Screen) {
    guard var saved = shown?.saved else { return }
    saved.item = nil
    if saved.record == nil, !(screen.hasSecretField && AppState.mayBeRecord(current)) {
      saved.item = Item.self == Bool.self ? "true" : ValueType.of(Item.self).encodeOrName(current)
      if saved.item == nil, graph.user.hasActed {
        graph.stores.report(omission: ValueType.notCodable(ValueType.of(Item.self).name))
      }
    }
    shown = (current, saved)
    savedOpen = isTransient ? nil : saved
  }

  private func closeByUser(isUndoable: Bool) {
    guard let (current, saved) = shown, item.wrappedValue != nil,
      graph.leaving.allows(removing: ownedScreens, retry: { [self] in closeByUser(isUndoable: false) })
    else { return }
    item.wrappedValue = nil
    // The app's binding may refuse.
    if item.wrappedValue == nil { cause = graph.moves.user }
    guard item.wrappedValue == nil, !graph.leaving.isConfirmed, !isTransient else { return }
    shown = nil
    keepForForward(current, saved)
    if isUndoable { graph.undoEscape = { [self] in forward(to: saved) } }
  }

  private func keepForForward(_ item: Item, _ sheet: SavedSheet?) {
    // Do not replace a closed sheet that has typed text with one that has none.
    guard var sheet, sheet.screen.state.holdsText || savedClosed?.screen.state.holdsText != true else {
      return
    }
    sheet.closing = host.closing(staysHere: true)
    (savedClosed, closedItem) = (sheet, (item, sheet.screen))
  }

  private func offerToReopen(_ saved: SavedSheet) {
    guard let closing = saved.closing else { return }
    host.layer.declared.closed.append(
      ClosedScreen(closing: closing, isUrgent: saved.screen.state.holdsText) { [self] in forward(to: saved) })
  }

  private func forward(to saved: SavedSheet) {
    guard let today = todaysItem(of: saved) else {
      if savedClosed?.screen === saved.screen { savedClosed = nil }
      return graph.notices.post("That sheet can no longer be reopened", isProblem: true)
    }
    if saved.screen[\.opening].needsConsent {
      askToReopen(saved, with: today) {}
    } else {
      reopen(saved, with: today)
    }
  }

  private func askToReopen(_ saved: SavedSheet, with today: Item, refuse: @escaping () -> Void) {
    let agree: () -> Void = { [self] in reopen(saved, with: today) }
    graph.leaving.ask(toRepeat: saved.screen[\.opening], titled: nil, on: host, agree: agree, refuse: refuse)
  }

  private func reopen(_ saved: SavedSheet, with today: Item) {
    if savedClosed?.screen === saved.screen { savedClosed = nil }
    (resumed, cause) = ((today, saved), graph.moves.user)
    item.wrappedValue = today
  }

  /// The item to reopen a sheet with, or nil if its record, its state or its views are not there any more.
  private func todaysItem(of saved: SavedSheet) -> Item? {
    lazy var app: AppState = AppState(of: graph.root)
    var today: Item?
    if let reference = saved.record {
      today = app.value(of: reference, as: Item.self)
    } else if let closedItem, closedItem.screen === saved.screen {
      today = closedItem.item
    } else if let copy = saved.item.flatMap(ValueType.of(Item.self).decode) as? Item {
      today = saved.isCopy || copy is Bool ? copy : app.current(copy) ?? copy
    }
    let changes: StateChanges = saved.screen[\.opening.changes]
    guard let today, changes.isEmpty || app.lost(of: changes, comparing: .ids).isEmpty else { return nil }
    // An update of the app may have put other views in the sheet.
    let views: [String] = saved.views.isEmpty ? [] : findViews(today)
    return views.isEmpty || views.contains(where: saved.views.contains) ? today : nil
  }
}
