/// Opens and closes a sheet as its binding changes.
///
/// It saves the sheet's state while it is open, and after Back closes it so that Forward can reopen it.
final class SheetPresenter<Item>: Presenter, Resumable {
  /// The item and saved state of a sheet that was closed or is waiting to be restored.
  private struct Showing {
    let item: Item
    let saved: SavedSheet
  }

  private var item: Binding<Item?>
  private let name: SavedName
  private let style: Presentation.Style
  private let host: Screen
  private let haveSameID: (Item, Item) -> Bool
  /// Finds the names of the app's views in the content for an item.
  private var findViews: (Item) -> [String] = { _ in [] }
  private var views: [String] = []
  private var shownItem: Item?
  /// The saved state to reuse if the sheet next opens with the same item.
  private var resumed: Showing?
  /// The sheet that the user closed with Back, kept so that Forward can reopen it.
  private var closed: Showing?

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

  private var isTransient: Bool {
    presentation?.front.saved[\.isTransient] == true || host.layer.declared.hasTransient
  }

  private var savedOpen: SavedSheet? {
    get { name.id.flatMap { host.saved[\.sheets][$0] } }
    set { if let id = name.id { host.saved[\.sheets][id] = newValue } }
  }

  private var savedClosed: SavedSheet? {
    get { name.id.flatMap { host.saved[\.sheets][$0.closed] } }
    set { if let id = name.id { host.saved[\.sheets][id.closed] = newValue } }
  }

  func restoration(by restorer: Restorer) -> Restorer.Step {
    if closed == nil { closed = savedClosed.flatMap(decode) }
    guard presentation == nil, resumed == nil, let saved = savedOpen else { return .nothing }
    let isOpen: Bool = item.wrappedValue != nil
    guard isOpen || !saved.screen[\.awaitsApp] else {
      savedOpen = nil
      return .nothing
    }
    let loss: Restorer.Loss = saved.screen.state.holdsText ? .text : .screen
    guard let showing = decode(saved) else {
      return isOpen ? .nothing : .missing(loss)
    }
    guard !isOpen else {
      resumed = hasSameContent(as: showing) ? showing : nil
      return .nothing
    }
    // Build the content only after the screens beneath are restored, since it may depend on them.
    guard restorer.isWalkOver else { return .afterWalk }
    guard !host.layer.declared.isIncomplete, hasSameContent(as: showing) else { return .missing(loss) }
    return .write { [self] in
      restorer.reportResumed()
      reopen(showing)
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
    if !context.graph.restorer.hasWrites { context.restore(self) }
    guard !context.graph.restorer.hasWrites, let id = name.id else { return nil }
    if !isShowingItem, end(), let onDismiss { context.graph.later(onDismiss) }
    guard let current = item.wrappedValue else {
      closed.map(offerToReopen)
      return nil
    }
    let presentation: Presentation = presentation ?? open(id, on: current)
    shownItem = current
    let saved: SavedSheet = record(of: current, on: presentation.front.saved)
    if saved.item == nil {
      host.graph.stores.report(omission: ValueType.notCodable(ValueType.of(Item.self).name))
    }
    presentation.update(.deferred { content(item.wrappedValue ?? current) }, in: context)
    savedOpen = saved.item == nil || isTransient ? nil : saved
    return presentation
  }

  override func end() -> Bool {
    guard let screen = presentation?.front.saved else { return false }
    let wasClosedByUser: Bool = shownItem.take() == nil
    // Deferred, so that it does not run when the whole window closes: sheets open at quit must stay saved.
    host.graph.later { [self] in
      if savedOpen?.screen === screen { savedOpen = nil }
      if !wasClosedByUser { setClosed(nil) }
      host.store?.save()
    }
    return super.end()
  }

  override func followApp() {
    if presentation != nil, !isShowingItem { savedOpen = nil }
  }

  override func remove(_ reason: Removal) {
    super.remove(reason)
    findViews = { _ in [] }
  }

  /// Whether the binding still holds the item that the sheet opened on.
  private var isShowingItem: Bool {
    guard let shownItem, let current = item.wrappedValue else { return false }
    return haveSameID(shownItem, current)
  }

  private func open(_ id: ViewID, on current: Item) -> Presentation {
    let earlier: SavedScreen? = resumed.take().flatMap {
      haveSameID($0.item, current) ? $0.saved.screen : nil
    }
    if earlier == nil { host.graph.addressResults() }
    let screen: SavedScreen = earlier ?? SavedScreen()
    let opened = Presentation(id, style: style, saved: screen, in: host.store, over: host)
    views = findViews(current)
    opened.front.fallbackTitle = style == .sheet ? "Sheet" : "Cover"
    opened.close = { [self] in if isShowingItem { item.wrappedValue = nil } }
    opened.back = { [self] key in closeByUser(screen, isUndoable: key == .escape) }
    presentation = opened
    host.store?.save()
    return opened
  }

  private func closeByUser(_ screen: SavedScreen, isUndoable: Bool) {
    let leaving: Leaving = host.graph.leaving
    guard let current = item.wrappedValue,
      leaving.allows(removing: ownedScreens, retry: { [self] in closeByUser(screen, isUndoable: false) })
    else { return }
    var saved: SavedSheet = record(of: current, on: screen)
    saved.closing = host.closing(staysHere: true)
    let showing = Showing(item: current, saved: saved)
    item.wrappedValue = nil
    // The app's binding may refuse.
    guard item.wrappedValue == nil, !leaving.isConfirmed, !isTransient else { return }
    shownItem = nil
    // Do not replace a closed sheet that has typed text with one that has none.
    if screen.state.holdsText || closed?.saved.screen.state.holdsText != true {
      setClosed(showing)
    }
    if isUndoable { host.graph.undoEscape = { [self] in reopen(showing) } }
  }

  private func offerToReopen(_ showing: Showing) {
    guard let closing = showing.saved.closing else { return }
    host.layer.declared.closed.append(
      ClosedScreen(closing: closing, isUrgent: showing.saved.screen.state.holdsText) { [self] in
        guard !hasSameContent(as: showing) else { return reopen(showing) }
        setClosed(nil)
        host.graph.notices.post("That sheet can no longer be reopened", isProblem: true)
      })
  }

  private func reopen(_ showing: Showing) {
    if closed?.saved.screen === showing.saved.screen { setClosed(nil) }
    resumed = showing
    item.wrappedValue = showing.item
  }

  private func setClosed(_ showing: Showing?) {
    closed = showing
    savedClosed = showing?.saved.item == nil ? nil : showing?.saved
    host.observer.markChanged()
  }

  /// Returns false if an app update has replaced the views in this sheet since it was saved.
  private func hasSameContent(as showing: Showing) -> Bool {
    guard !showing.saved.views.isEmpty else { return true }
    let now: [String] = findViews(showing.item)
    return now.isEmpty || now.contains(where: showing.saved.views.contains)
  }

  private func decode(_ saved: SavedSheet) -> Showing? {
    let item: Item? = saved.item.flatMap(ValueType.of(Item.self).decode) as? Item
    return item.map { Showing(item: $0, saved: saved) }
  }

  private func record(of current: Item, on screen: SavedScreen) -> SavedSheet {
    let json: String? = Item.self == Bool.self ? "true" : ValueType.of(Item.self).encodeOrName(current)
    return SavedSheet(item: json, screen: screen, views: views)
  }
}

extension ViewID {
  /// The id under which a sheet or a split view saves what the user has closed.
  var closed: ViewID { ViewID(text + "\nclosed") }
}
