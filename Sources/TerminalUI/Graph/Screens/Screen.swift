import Terminal

/// One instance of a screen: the window's root, a level of a stack, a tab, or a sheet.
///
/// It keeps its views' nodes until it is closed. Screens form a tree, through the containers on each.
@MainActor
final class Screen {
  enum Mode: Comparable {
    /// Walked only to read its title or other declarations, without starting tasks or effects.
    case inspected
    /// Running, but out of sight.
    case covered
    case shown
  }

  let graph: ViewGraph
  /// The screen that this one's container is on; nil for the window's, and for one that is presented.
  let parent: Screen?
  /// For a presented screen: the one whose view presents it.
  private(set) weak var presenter: Screen?
  /// How many containers are around the screen.
  let nesting: Int
  /// Reports a change to any value that the last walk, or a body on the screen, has read.
  let observer: Observer
  private(set) var memory: ScreenMemory
  private(set) var mode: Mode = .inspected
  private(set) var isClosed: Bool = false
  /// What to call the screen if no view gives it a title.
  var fallbackTitle: String?
  /// True while this screen is side by side with another that has the keyboard.
  var isAside: Bool = false

  /// The layout that the last walk made.
  private(set) var node: Node = Node()
  /// The environment at the top of the screen.
  private(set) var environment: EnvironmentValues
  var declared: Declarations = Declarations() { didSet { graph.noteDeclaration() } }
  /// Whether a view on this screen or a nested one reacts to changes even while it is covered.
  private(set) var isWatching: Bool = false
  /// Whether this screen or a nested one has a gate or `.confirmsLeaving`, and so is walked even when hidden.
  var isGuarded: Bool = false
  /// True if the screen will close at the end of this pass, so that its tasks and effects must not start.
  var isAbandoned: Bool = false
  /// Whether a view on the screen has a sheet or a dialog open, or one that Forward can open again.
  private(set) var isPresenting: Bool = false

  /// How many times the screen has been walked.
  private(set) var walks: Int = 0
  private(set) lazy var names: SavedNames = SavedNames(in: memory)

  private var nodes: [Int: ViewNode] = [:]
  private var lastSweep: Int = 0
  private var hasBeenShown: Bool = false
  private var awaitsDrawing: Bool = false
  /// The revision of the body that made the screen's view, at the last walk.
  private var revision: Int = 0
  private var controlCounts: [Control.Kind: Int] = [:]
  private var claimedPositions: Set<StableHash> = []
  private var storageSignals: [String: Signal] = [:]

  /// Creates a screen for a container that is on `parent`.
  convenience init(_ memory: ScreenMemory, inside parent: Screen) {
    self.init(
      memory, graph: parent.graph, parent: parent, nesting: parent.nesting + 1,
      onChange: parent.observer.markChanged)
  }

  /// Creates a screen that is presented over `base`.
  convenience init(_ memory: ScreenMemory, over base: Screen) {
    self.init(
      memory, graph: base.graph, parent: nil, nesting: base.nesting + 1, onChange: base.observer.markChanged)
    presenter = base
  }

  convenience init(rootOf graph: ViewGraph, onChange: @escaping @Sendable () -> Void) {
    self.init(ScreenMemory(), graph: graph, parent: nil, nesting: 0, onChange: onChange)
  }

  private init(
    _ memory: ScreenMemory, graph: ViewGraph, parent: Screen?, nesting: Int,
    onChange: @escaping @Sendable () -> Void
  ) {
    self.memory = memory
    self.graph = graph
    self.parent = parent
    self.nesting = nesting
    observer = Observer(onChange: onChange)
    environment = EnvironmentValues(graph.windowEnvironment)
  }

  var isRunning: Bool { mode != .inspected }

  /// The root screen of the window or the presentation that contains this screen.
  var layer: Screen { parent?.layer ?? self }

  /// Whether the screen, or one around it, is closed or about to be.
  var isGone: Bool { isClosed || isAbandoned || parent?.isGone == true }

  /// This screen, or a nested or presented one, that requires confirmation before the user leaves.
  var askingScreen: Screen? {
    declared.question != nil ? self : nodes.values.flatMap(\.ownedScreens).compactMap(\.askingScreen).first
  }

  var hasField: Bool { controlCounts[.field] != nil || declared.searchField != nil }

  /// Walks the screen's view, unless the screen is covered and nothing on it has changed.
  ///
  /// - Parameter column: Which column of a split view the screen is in.
  func update(_ view: AnyView, in outer: Context, mode wanted: Mode = .shown, column: Int = 0) {
    guard !graph.isHeld else {
      _ = observer.expire()
      return
    }
    let canSkip: Bool = wanted == .covered && parent?.mode == .shown && isRunning && isCurrent(in: outer)
    mode = min(wanted, parent?.mode ?? .shown)
    if isRunning { graph.screens.append(self) }
    if mode == .shown { hasBeenShown = true }
    if !canSkip {
      graph.reset(observer)
      observer.track { walk(view, in: outer, column: column) }
    }
    if graph.isHeld {
      // The walk may have stopped short, so the next one must come here even if the screen is covered.
      observer.expire()
      isWatching = true
    }
    if isWatching { parent?.isWatching = true }
    if isGuarded { parent?.isGuarded = true }
  }

  func node<Kept: ViewNode>(_ identity: Int, _ make: () -> Kept) -> Kept {
    let kept: Kept? = nodes[identity] as? Kept
    let node: Kept = kept ?? make()
    if kept == nil { nodes.updateValue(node, forKey: identity)?.remove(.viewIsGone) }
    node.lastWalk = walks
    if node.watchesWhileCovered { watchWhileCovered() }
    if Kept.self != BodyNode.self { graph.noteDeclaration() }
    return node
  }

  func watchWhileCovered() {
    isWatching = true
  }

  /// Called for a view whose effects depend on whether it is scrolled into sight.
  func awaitDrawing() {
    graph.dependsOnDrawing = true
    awaitsDrawing = true
  }

  /// Draws a covered, restored screen to a scratch canvas, so that its first rows run their appear effects.
  ///
  /// The screen above may depend on data that one of those rows loads.
  func drawUnseen() {
    guard exchange(&awaitsDrawing, with: false), mode == .covered, !hasBeenShown else { return }
    let canvas = Canvas(size: graph.size)
    node.draw(in: canvas.clip, on: canvas)
  }

  /// Numbers controls of one kind in order, as state files of version 1 did.
  func nextNumber(for kind: Control.Kind) -> Int {
    defer { controlCounts[kind, default: 0] += 1 }
    return controlCounts[kind, default: 0]
  }

  /// Reserves the position of an explicit id, and returns false if another view already has it.
  func claim(_ position: StableHash) -> Bool {
    claimedPositions.insert(position).inserted
  }

  /// Returns the signal that readers of a `@ScreenStorage` key observe.
  func storageSignal(for key: String) -> Signal {
    let signal: Signal = storageSignals[key] ?? Signal()
    storageSignals[key] = signal
    return signal
  }

  func replaceMemory(with new: ScreenMemory) {
    memory = new
    names = SavedNames(in: new)
    for signal in storageSignals.values { signal.send() }
  }

  /// Copies the controls' state from `other`, and has their text and selections restored to the app.
  func adoptControls(of other: ScreenState) {
    let needsWalk: Bool = mode == .shown || other.holdsAppState || memory.saved.state.holdsAppState
    memory.adoptControls(of: other)
    names.migrateAll()
    guard needsWalk || isWatching else { return }
    for node in nodes.values { node.isRestored = false }
    observer.markChanged()
  }

  func forgetDeclarations() {
    declared = Declarations()
    controlCounts = [:]
    claimedPositions = []
  }

  /// Drops the nodes of the views that the last walk did not reach.
  func sweep() {
    guard exchange(&lastSweep, with: walks) != walks else { return }
    let gone: [(key: Int, value: ViewNode)] = nodes.filter {
      $0.value.lastWalk != walks && !$0.value.outlivesWalk(isShown: mode == .shown)
    }
    for (identity, node) in gone {
      nodes[identity] = nil
      node.remove(.viewIsGone)
    }
    graph.discard(gone)
  }

  func hide() {
    node = Node()
    for node in nodes.values { node.screenDidHide() }
  }

  /// Updates the saved state of this screen and those inside it, without running any body.
  func followApp() {
    for node in nodes.values {
      node.followApp()
      for screen in node.ownedScreens { screen.followApp() }
    }
  }

  /// Removes all nodes, which cancels the screen's tasks and closes the screens inside it.
  func close() {
    isClosed = true
    graph.discard(nodes)
    for node in exchange(&nodes, with: [:]).values { node.remove(.screenIsClosed) }
    graph.reset(observer)
    forgetDeclarations()
    node = Node()
    environment = EnvironmentValues(graph.windowEnvironment)
  }

  /// Returns whether the last walk is still valid, so that this one can be skipped.
  ///
  /// A screen with containers or presentations is never skipped, because each walk must collect them again.
  private func isCurrent(in outer: Context) -> Bool {
    !outer.environment[.readsUnobservedState] && !observer.hasChanged && revision == outer.revision
      && !isPresenting
      && declared.containers.isEmpty && environment.hasSameAppValues(as: outer.environment)
  }

  private func walk(_ view: AnyView, in outer: Context, column: Int) {
    walks += 1
    revision = outer.revision
    isWatching = false
    isGuarded = false
    forgetDeclarations()
    environment = outer.environment
    environment.leave(.screen)
    // Seed positions with the nesting and column, so that they differ from those on the parent screen.
    let position = StableHash(parent.map { "\($0.nesting).\(column)" } ?? "")
    var context = Context(on: self, environment: environment, width: outer.width, position: position)
    context.revision = revision
    let presented: Int = layer.declared.modals.count + layer.declared.closed.count
    var content: Node = context.node(of: view)
    if let searchField = declared.searchField {
      content = StackNode([context.child(-1).node(of: searchField), content], along: .vertical)
    }
    node = ScreenNode(content, of: self)
    memory[\.resultTypes] = declared.resultTypes
    isPresenting = layer.declared.modals.count + layer.declared.closed.count > presented
    let active: (any Container)? = activeContainer
    for container in declared.containers {
      for child in container.children { child.isAside = container !== active || child !== container.front }
    }
  }
}
