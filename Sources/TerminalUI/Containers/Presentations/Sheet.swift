extension View {
  /// Shows a view over the dimmed screen while a binding is true.
  ///
  /// Back and `dismiss` close it. It can hold a stack, and present another sheet.
  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(.sheet, item: isPresented.asItem, id: \.self, onDismiss: onDismiss) { _ in AnyView(content()) }
  }

  /// Shows a view over the dimmed screen while a binding has an item.
  ///
  /// To be restored, the item must be Codable.
  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(.sheet, item: item, id: \.id, onDismiss: onDismiss) { AnyView(content($0)) }
  }

  /// Shows a view in the place of the screen while a binding is true.
  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(.cover, item: isPresented.asItem, id: \.self, onDismiss: onDismiss) { _ in AnyView(content()) }
  }

  /// Shows a view in the place of the screen while a binding has an item.
  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(.cover, item: item, id: \.id, onDismiss: onDismiss) { AnyView(content($0)) }
  }

  /// Makes the sheet that this view is in refuse Back, so that only its own buttons close it.
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    adjusting { if isDisabled { $0.screen.layer.declared.refusesDismissal = true } }
  }

  private func presenting<Item>(
    _ style: Presentation.Style, item: Binding<Item?>, id: KeyPath<Item, some Hashable>,
    onDismiss: (() -> Void)?,
    content: @escaping (Item) -> AnyView
  ) -> AnyView {
    presenting(kind: "sheet") { context, viewID in
      let sheet: Sheet<Item> = context.node(viewID) {
        Sheet(viewID, style: style, item: item, on: context.screen) { old, new in
          // An id that is computed anew each time says nothing, so then the items themselves are compared.
          old[keyPath: id] == old[keyPath: id] ? old[keyPath: id] == new[keyPath: id] : isSame(old, new)
        }
      }
      sheet.item = item
      // The screens beneath are restored first.
      if !context.graph.isHeld { context.restore(sheet) }
      return context.graph.isHeld ? nil : sheet.update(content, onDismiss: onDismiss, in: context)
    }
  }
}

/// Opens and closes a sheet as its binding changes, and saves it while it is open.
private final class Sheet<Item>: Presenter, Resumable {
  var item: Binding<Item?>
  private let id: ViewID
  private let style: Presentation.Style
  private let host: Screen
  private let haveSameID: (Item, Item) -> Bool
  private var shownItem: Item?
  /// The screen that the sheet had, for it to have again if it opens on the same item.
  private var left: (item: Item, screen: SavedScreen)?

  init(
    _ id: ViewID, style: Presentation.Style, item: Binding<Item?>, on host: Screen,
    haveSameID: @escaping (Item, Item) -> Bool
  ) {
    self.id = id
    self.style = style
    self.item = item
    self.host = host
    self.haveSameID = haveSameID
  }

  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard presentation == nil, let saved = host.memory[\.sheets][id] else { return .nothing }
    let isClosed: Bool = item.wrappedValue == nil
    guard let savedItem = saved.item.flatMap(ValueType.of(Item.self).decode) as? Item,
      !isClosed || restorer.restoresNavigation
    else {
      host.memory[\.sheets][id] = nil
      if restorer.restoresNavigation {
        restorer.reportLoss("A sheet was not resumed, because its saved item no longer decodes")
      }
      return .nothing
    }
    left = (savedItem, saved.screen)
    guard isClosed else { return .nothing }
    restorer.reportResumed()
    return .write { [item] in item.wrappedValue = savedItem }
  }

  func update(_ content: @escaping (Item) -> AnyView, onDismiss: (() -> Void)?, in context: Context)
    -> Presentation?
  {
    if !isShowingItem, end(), let onDismiss { context.graph.later(onDismiss) }
    guard let current = item.wrappedValue else { return nil }
    let presentation: Presentation = presentation ?? open(on: current)
    shownItem = current
    save(current, on: presentation.front.memory.saved)
    presentation.update(.deferred { [item] in content(item.wrappedValue ?? current) }, in: context)
    return presentation
  }

  override func end() -> Bool {
    guard let screen = presentation?.front.memory.saved else { return false }
    shownItem = nil
    // Later, because a window that is closing closes its sheets too, and those stay saved.
    host.graph.later { [memory = host.memory, id] in
      if memory[\.sheets][id]?.screen === screen { memory[\.sheets][id] = nil }
      memory.store?.save()
    }
    return super.end()
  }

  /// Whether the binding still holds the item that the sheet opened on.
  private var isShowingItem: Bool {
    guard let shownItem, let current = item.wrappedValue else { return false }
    return haveSameID(shownItem, current)
  }

  private func open(on current: Item) -> Presentation {
    let earlier: SavedScreen? = left.take().flatMap { haveSameID($0.item, current) ? $0.screen : nil }
    let memory = ScreenMemory(saved: earlier ?? SavedScreen(), store: host.memory.store)
    let opened = Presentation(id, style: style, memory: memory, over: host)
    opened.front.fallbackTitle = style == .sheet ? "Sheet" : "Cover"
    opened.close = { [self] in if isShowingItem { item.wrappedValue = nil } }
    opened.back = { [self] key in
      guard let closed = item.wrappedValue else { return }
      item.wrappedValue = nil
      guard key == .escape else { return }
      host.graph.undoEscape = { [self] in
        left = (closed, memory.saved)
        item.wrappedValue = closed
      }
    }
    presentation = opened
    memory.store?.save()
    return opened
  }

  private func save(_ current: Item, on screen: SavedScreen) {
    let type: ValueType = ValueType.of(Item.self)
    let json: String? = Item.self == Bool.self ? "true" : type.encode(current)
    if json == nil, host.graph.restorer.restoresNavigation {
      host.graph.stores.report(omission: ValueType.notCodable(type.name))
    }
    host.memory[\.sheets][id] = json.map { SavedSheet(item: $0, screen: screen) }
  }
}
