extension View {
  /// Pushes a view while a binding is true, and sets the binding to false when the view is popped.
  public func navigationDestination(
    isPresented: Binding<Bool>, @ViewBuilder destination: @escaping () -> some View
  ) -> some View {
    navigationDestination(item: isPresented.asItem) { _ in destination() }
  }

  /// Pushes a view while a binding has an item, and sets the binding to nil when the view is popped.
  public func navigationDestination<Item: Hashable, Content: View>(
    item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> Content
  ) -> some View {
    adjusting { context in
      let name: SavedName = context.name("destination", presenting: item, content: Content.self)
      context.presentations += 1
      guard let id = name.id, let level = context.stackLevel, !context.environment[.isProbe] else { return }
      let pushed: PushedView? = level.pushedEntry?.pushedView
      let wanted: Item? = item.wrappedValue
      let shown: Item? =
        [id.text, name.formerID.text].contains(pushed?.source) ? pushed?.item(as: Item.self) : nil
      if let wanted, wanted == shown {
        level.offered = (context.declaring { destination(item.wrappedValue ?? wanted) }, id, .certain)
      }
      guard context.screen.isRunning else { return }
      let node: ItemDestination<Item> = context.node { ItemDestination(item, on: level) }
      node.item = item
      node.found = (wanted, shown, id, context.rowID)
      context.restore(node)
    }
  }
}

/// Keeps an item binding in sync with the view that it pushes.
private final class ItemDestination<Item: Hashable>: ViewNode, Resumable {
  var item: Binding<Item?>
  /// The binding's item and the stack's in this walk, and what identifies the view on the stack.
  var found: (wanted: Item?, shown: Item?, source: ViewID, row: String?)?
  private let level: StackLevel
  /// The item that the binding and the stack last agreed on.
  private var agreed: Item?

  init(_ item: Binding<Item?>, on level: StackLevel) {
    self.item = item
    self.level = level
  }

  override var watchesWhileCovered: Bool { true }

  /// Updates the stack if the binding has changed since they last agreed, and otherwise updates the binding.
  func restoration(by restorer: Restorer) -> Restorer.Step {
    guard let (wanted, shown, source, row) = found.take() else { return .nothing }
    let hasAppChanged: Bool = wanted != agreed
    agreed = hasAppChanged ? wanted : shown
    guard wanted != shown else { return .nothing }
    return .write { [item, level, entry = level.pushedEntry] in
      guard hasAppChanged else {
        item.wrappedValue = shown
        return
      }
      guard let wanted else { return level.navigator?.close(entry, above: level.depth) ?? () }
      let record: String? = level.graph.user.reference(to: wanted, in: level.graph.root)
      level.navigator?.open(
        PushedView(source: source, row: row, item: wanted, record: record), from: level.depth, by: .app)
    }
  }

  override func list(in state: inout AppState) {
    state.add(navigation: item)
  }

  override func followApp() {
    guard agreed != nil, item.wrappedValue == nil else { return }
    agreed = nil
    level.navigator?.close(level.pushedEntry, above: level.depth)
  }

  /// Sets the binding to nil when this node is removed, unless the app has since given it another item.
  override func remove(_ reason: Removal) {
    guard let agreed, !isUnderNewItem else { return }
    level.graph.later { [item] in if item.wrappedValue == agreed { item.wrappedValue = nil } }
  }

  /// Whether this screen is closing because the binding that pushed it, or a lower one, has a new item.
  private var isUnderNewItem: Bool {
    guard let new = level.navigator?.saved.path.top, let source = new.pushedView?.source,
      let old = level.navigator?.path.truncated(to: level.depth).entry(atDepth: new.depth)
    else { return false }
    return old !== new && old.pushedView?.source == source
  }
}
