import Terminal

/// The order in which a key is offered around one layer: the window's screens, or a presented one's.
@MainActor
struct Commands {
  /// The screen around all others.
  let app: Screen
  /// The keys that work in every layer, and come last.
  let windowKeys: [KeyBinding]
  /// What presents the layer, unless it is the window's own.
  var modal: (any Modal)?
  /// The panel that the layer is, or is a dialog of.
  var panel: Panel?

  var layer: Screen { modal?.front ?? app }

  /// The innermost stack on the way of the keys.
  var stack: Navigator? { layer.stacks.last }

  /// The places of a stack that stands by itself; those of a sheet or a column depend on what is beneath.
  var places: StackPlaces? {
    modal == nil && !app.front.environment[.isInSplitView] ? stack.flatMap(StackPlaces.init) : nil
  }

  var links: LinkOpener { LinkOpener(app: app) }

  /// The keys that the help should list here, whether or not they work just now.
  func knownKeys(beside keys: KeyMap) -> [KeyBinding] {
    let outer: [Screen] = modal == nil ? [] : app.chain
    return keys.offered + (layer.chain + outer).flatMap { $0.declared.listedKeys.flatMap { $0() } }
  }

  /// The help opens over anything but itself, and the other panels only over the app's screens.
  func allows(_ other: Panel) -> Bool {
    other == .help ? panel != .help : panel == nil && modal?.isDialog != true
  }

  /// A key goes to the focused control, and then outward through each screen and container.
  var surroundings: KeyMap.Surroundings {
    let chain: [Screen] = layer.chain
    var outer: [KeyBinding] = layer.reopening.map { [$0] } ?? []
    for screen in chain.dropLast().reversed() {
      outer += (screen.activeContainer?.bindings ?? []) + screen.declared.shortcuts
    }
    let own: [KeyBinding] = layer.front.declared.shortcuts
    let hasCommands: Bool = !own.isEmpty || !layer.front.environment[.tabKeys].isEmpty
    let help: ((KeyBinding.Priority) -> KeyBinding)? = allows(.help) ? { opening(.help, $0) } : nil
    return KeyMap.Surroundings(
      focus: Focus.Surroundings(hasCommands: hasCommands, leave: leave), own: own,
      outer: outer + (modal?.bindings ?? []), last: (panelBindings, help, windowKeys))
  }

  /// What goes to the next or previous of several screens side by side.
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
    if let stack { bindings.append(opening(.stack, .normal, on: StackPanel.screen(for: stack))) }
    if let link = layer.chain.compactMap(\.declared.link).last ?? patternLink {
      bindings.append(KeyBinding(.copyLink, .low) { _ in app.environment.copy(link().description) })
    }
    if links.isAvailable { bindings.append(opening(.goTo, .low)) }
    if stack != nil || RouterPane.isPinned(on: app) {
      bindings.append(KeyBinding(.pinRouter) { _ in RouterPane.toggle(on: app) })
    }
    return bindings
  }

  /// The link that the app's patterns have for the top screen.
  private var patternLink: (() -> DeepLink)? {
    guard modal == nil, let patterns = links.patterns, let link = stack?.path.top.flatMap(patterns.link)
    else { return nil }
    return { link }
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
