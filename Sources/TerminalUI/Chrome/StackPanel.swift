/// Lists every level of a stack, including forward history, and shows the selected level's saved state.
struct StackPanel: View {
  let stack: Navigator
  /// Nil when the stack is in a sheet, because such a stack cannot be linked to.
  let links: LinkOpener?
  /// The panel's own screen.
  let screen: Screen
  @State private var asksToErase: Bool = false
  @Environment(\.dismiss) private var dismiss: DismissAction

  /// Returns the panel's initial state, with the stack's current level selected.
  static func start(for stack: Navigator) -> SavedScreen {
    let screen = SavedScreen()
    screen.select(element: String(stack.depth), row: stack.visibleFuture.count - stack.depth)
    return screen
  }

  var body: some View {
    let future: NavigationPath = future
    List((stack.floor..<future.count + 1).reversed(), id: \.self, rowContent: { row($0, of: future) })
    Divider()
    LevelDetails(
      entry: future.entry(atDepth: selectedDepth), root: stack.saved.root,
      store: stack.store,
      isBrief: stack.graph.size.height < 12
    )
    .toolbar {
      if let links, stack.graph.sharedPlaces != nil, !stack.front.environment[.isInSplitView] {
        Button("Copy place") {
          dismiss()
          links.copyPlace(of: stack)
        }
        .keyboardShortcut("y")
      }
      if let store = stack.store, stack.hasOwnFile, !store.isReadOnly { actions(on: store) }
    }
    .alert("Forget the saved place?", isPresented: $asksToErase) {
      Button("Forget", role: .destructive) {
        finish("Forgot the saved place, and kept a copy as .previous") { $0.erase(keepingPrevious: true) }
      }
    } message: {
      Text("Unless you go on from here, the next launch starts at the root.")
    }
  }

  private var future: NavigationPath { stack.visibleFuture }

  private var selectedDepth: Int {
    screen.saved[\.lists].values.first?.elementID.flatMap { Int($0) } ?? future.count
  }

  private func row(_ depth: Int, of future: NavigationPath) -> some View {
    let entry: Entry? = future.entry(atDepth: depth)
    let isAhead: Bool = depth > stack.depth
    let title = Text(isAhead ? entry?.savedTitle ?? "" : stack.title(atDepth: depth))
    let remark: String = if isAhead { "  forward" } else if depth == stack.depth { "  here" } else { "" }
    return Button {
      dismiss()
      stack.perform(isAhead ? .forward(to: depth) : .pop(to: depth), by: .user)
    } label: {
      Text(String(depth)).foregroundStyle(.secondary).frame(
        width: String(future.count).count, alignment: .trailing)
      (title.bold(depth == stack.depth).foregroundStyle(isAhead ? .secondary : .primary)
        + Text(remark).italic().foregroundStyle(.secondary))
        .padding(.horizontal).frame(maxWidth: .infinity)
      Text(entry.map { $0.isPushedView ? "view" : $0.typeName } ?? "root").foregroundStyle(.secondary)
        .hidden(whenNarrowerThan: 50)
    }
  }

  @ViewBuilder private func actions(on store: Store) -> some View {
    Button("Save now") { finish("Saved") { $0.save() } }
    // These need Ctrl, so that letters typed by accident cannot trigger them.
    Button("Forget place") { asksToErase = true }.keyboardShortcut("e", modifiers: .control)
    if !stack.source.refusesWrites {
      Button("New stack", action: startAnew).keyboardShortcut("n", modifiers: .control)
    }
  }

  private func startAnew() {
    dismiss()
    guard stack.graph.leaving.allows(removing: stack.screens.screens(above: 0), retry: startAnew) else {
      return
    }
    finish("Started a new stack; ' lists the old one") { store in
      let saved: SavedStack = store.window.stack
      if saved.tabs.hidden.isEmpty { store.startAnew() } else { store.replace(by: saved.clear) }
    }
  }

  private func finish(_ notice: String, _ action: (Store) -> Void) {
    guard let store = stack.store else { return }
    dismiss()
    action(store)
    store.flush()
    if store.fault == nil { stack.graph.notices.post(notice) }
  }
}
