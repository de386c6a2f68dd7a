import Terminal

/// Collects the key bindings of one layer (the window's screens, or a sheet's or dialog's) in priority order.
@MainActor
struct Commands {
  /// The window's root screen.
  let app: Screen
  /// The bindings that work in every layer, at the lowest priority.
  let windowKeys: [KeyBinding]
  /// The sheet, dialog or panel that presents this layer, or nil for the window's own layer.
  var modal: (any Modal)?
  /// The panel that this layer shows, or that presented this layer's dialog.
  var panel: Panel?

  var layer: Screen { modal?.front ?? app }

  /// The innermost stack that contains the front screen.
  var stack: Navigator? { layer.stacks.last }

  /// The marked and recent places of the current stack.
  ///
  /// Nil in a sheet or a split view's column, because such a stack depends on the screens beneath it.
  var places: StackPlaces? {
    modal == nil && !app.front.environment[.isInSplitView] ? stack.flatMap(StackPlaces.init) : nil
  }

  var links: LinkOpener { LinkOpener(app: app) }

  /// The bindings that the help panel lists, including those that do nothing on the current screen.
  func knownKeys(beside keys: KeyMap) -> [KeyBinding] {
    let outer: [Screen] = modal == nil ? [] : app.chain
    return keys.offered + (layer.chain + outer).flatMap { $0.declared.listedKeys.flatMap { $0() } }
  }

  /// Whether a panel can open over this layer.
  ///
  /// The help opens over anything but itself. The others do not open over a panel or a dialog.
  func allows(_ other: Panel) -> Bool {
    other == .help ? panel != .help : panel == nil && modal?.isDialog != true
  }

  /// The bindings other than the focused control's, from the front screen outward to the window.
  var surroundings: KeyMap.Surroundings {
    let chain: [Screen] = layer.chain
    var outer: [KeyBinding] = layer.reopening.map { [$0] } ?? []
    for screen in chain.dropLast().reversed() {
      outer += (screen.activeContainer?.bindings ?? []) + screen.shortcuts
    }
    let own: [KeyBinding] = layer.front.shortcuts
    let hasCommands: Bool = !own.isEmpty || !layer.front.environment[.tabKeys].isEmpty
    let help: ((KeyBinding.Priority) -> KeyBinding)? = allows(.help) ? { opening(.help, $0) } : nil
    return KeyMap.Surroundings(
      focus: Focus.Surroundings(hasCommands: hasCommands, leave: leave), own: own,
      outer: outer + (modal?.bindings ?? []), last: (panelBindings, help, windowKeys))
  }

  /// Activates the next or previous of several side-by-side screens, or is nil if there is only one.
  private var leave: ((Int) -> Void)? {
    let leaves: [Screen] = layer.leaves
    guard leaves.count > 1, let index = leaves.firstIndex(where: { $0 === layer.front }) else { return nil }
    return { step in leaves[(index + step + leaves.count) % leaves.count].activate() }
  }

  private var panelBindings: [KeyBinding] {
    guard allows(.stack) else { return [] }
    var bindings: [KeyBinding] = []
    if let places {
      let isAtRoot: Bool = places.stack.depth == 0
      bindings.append(KeyBinding(.mark, isAtRoot ? nil : .high) { _ in places.toggleMark() })
      bindings.append(opening(.places, isAtRoot ? .normal : .low))
    }
    if let stack { bindings.append(opening(.stack, .normal, on: StackPanel.start(for: stack))) }
    if let link = link {
      bindings.append(KeyBinding(.copyLink, .low) { _ in app.environment.copy(link.description) })
    }
    if links.isAvailable { bindings.append(opening(.goTo, .low)) }
    if stack != nil || RouterPane.isPinned(on: app) {
      bindings.append(KeyBinding(.pinRouter) { _ in RouterPane.toggle(on: app) })
    }
    return bindings
  }

  /// The link to the screen in front, if one of the app's patterns leads to it.
  private var link: DeepLink? {
    guard modal == nil, let patterns = links.patterns, let stack else { return nil }
    if let top = stack.path.last { return patterns.link(to: top) }
    // A link to the root names no tab, so in a tab it could lead to another one's.
    return stack.host.nesting == 0 ? DeepLink(scheme: patterns.scheme, segments: []) : nil
  }

  private func opening(
    _ panel: Panel, _ priority: KeyBinding.Priority,
    on screen: @autoclosure @escaping () -> SavedScreen = SavedScreen()
  ) -> KeyBinding {
    var binding = KeyBinding(panel.command, priority) { [layer] _ in
      panel.open(over: layer.front, on: screen())
    }
    binding.runsNoAppCode = true
    return binding
  }
}
