import Terminal

/// One instance of a screen: the window's root, a level of a stack, a tab, or a sheet.
///
/// It keeps its views' nodes until it is closed. Screens form a tree, through the containers on each.
@MainActor
class Screen {
  enum Mode: Comparable {
    /// Walked only to read its title or other declarations, without starting tasks or effects.
    case inspected
    /// Running, but out of sight.
    case covered
    case shown
  }

  /// How a screen came to be in front.
  enum Arrival {
    case firstShowing, backOrForward, tabSwitch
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
  /// What lasts from one launch to the next.
  private(set) var saved: SavedScreen
  /// The store that `saved` is in, or nil for a screen that is not saved, such as a dialog.
  private(set) var store: Store?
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

  /// Whether the screen is a dialog's.
  var isDialog: Bool = false
  /// Whether a secret field has been on this screen, or on one inside it.
  var hasSecretField: Bool = false
  /// Whether the screen is in a container that appeared after a press.
  var isLate: Bool = false
  /// The records that the `ForEach` views of the last walk show.
  var recordSources: [RecordSource] = []
  /// Whether the lists that were last drawn have rows, and all in view, or nil if none was drawn.
  var showsAllRows: Bool?
  /// The identities of the lists in the last walk.
  var lists: Set<Int> = []

  /// How many times the screen has been walked.
  private(set) var walks: Int = 0

  /// How the screen came to the front, until the next frame has adjusted the focus for it.
  var arrival: Arrival?
  /// True until the user first acts on the screen.
  private(set) var isJustRestored: Bool = true
  /// Whether the last launch ended on a transient screen above this one.
  ///
  /// If so, the app's own saved state may try to show that screen a second time.
  private(set) var mayRepeatTransient: Bool = false
  /// Whether this is a transient screen that has started its one permitted showing.
  var runsTransient: Bool = false
  /// Whether lists keep their first row selected as rows change, as they do after typing in a field above.
  var followsFirstRow: Bool = false
  /// The positions of the control that had the focus in the last frame, and of those around it.
  var focusedPositions: Set<StableHash> = []
  /// The focused control, if it was a text field or had one, and the number of events by that frame.
  var lastField: (id: ViewID, events: Int)?
  /// The innermost control that last had the focus; it is away while a progress view shows in its place.
  var lastTarget: (id: ViewID, kind: Control.Kind, isAway: Bool)?
  /// The key that each button has been given, which it keeps for as long as the screen is open.
  var givenKeys: [StableHash: Key] = [:]
  /// The last word or line that was erased in a field here, for Ctrl-Y.
  var erasedText: String = ""
  /// The column that Up and Down aim for in an editor, so that a short line does not pull the cursor left.
  var wantedColumn: Int?
  /// The failed row searches, each with the list's row count at the time, so that they are not repeated.
  var missingRows: [AnyHashable: Int] = [:]

  private var nodes: [Int: ViewNode] = [:]
  private var knownNames: SavedNames?
  private var lastSweep: Int = 0
  /// How many presses there had been when the screen began to run.
  private var pressesAtStart: Int?
  private var hasBeenShown: Bool = false
  private var awaitsDrawing: Bool = false
  /// The revision of the body that made the screen's view, at the last walk.
  private var revision: Int = 0
  private var controlCounts: [Control.Kind: Int] = [:]
  private var claimedPositions: Set<StableHash> = []
  private var storageSignals: [String: Signal] = [:]

  /// Creates a screen for a container on `host`, or one that is presented over it.
  init(
    _ saved: SavedScreen = SavedScreen(), in store: Store? = nil, on host: Screen, isPresented: Bool = false
  ) {
    self.saved = saved
    graph = host.graph
    parent = isPresented ? nil : host
    presenter = isPresented ? host : nil
    nesting = host.nesting + 1
    observer = Observer(onChange: host.observer.markChanged)
    environment = EnvironmentValues(graph.windowEnvironment)
    attach(saved, in: store)
  }

  /// Creates the window's screen, which gets its saved state once the file is open.
  init(rootOf graph: ViewGraph, onChange: @escaping @Sendable () -> Void) {
    self.graph = graph
    saved = SavedScreen()
    parent = nil
    nesting = 0
    observer = Observer(onChange: onChange)
    environment = EnvironmentValues(graph.windowEnvironment)
  }

  var isRunning: Bool { mode != .inspected }

  var names: SavedNames {
    let names: SavedNames = knownNames ?? SavedNames(in: saved)
    knownNames = names
    return names
  }

  /// The root screen of the window or the presentation that contains this screen.
  var layer: Screen { parent?.layer ?? self }

  /// Whether the screen, or one around it, is closed or about to be.
  var isGone: Bool { isClosed || isAbandoned || parent?.isGone == true }

  /// This screen, or a nested or presented one, that requires confirmation before the user leaves.
  var askingScreen: Screen? {
    declared.question != nil ? self : nodes.values.flatMap(\.ownedScreens).compactMap(\.askingScreen).first
  }

  /// Whether the user has pressed a button since the screen began to run, or did so to make it appear.
  var isPastPress: Bool { isLate || pressesAtStart ?? graph.user.presses != graph.user.presses }

  /// The path of the stack that the screen is a level of.
  var stackPath: NavigationPath { NavigationPath() }

  var allNodes: some Collection<ViewNode> { nodes.values }

  var hasField: Bool { controlCounts[.field] != nil || declared.searchField != nil }

  /// Walks the screen's view, unless the screen is covered and nothing on it has changed.
  ///
  /// - Parameter column: Which column of a split view the screen is in.
  func update(_ view: AnyView, in outer: Context, mode wanted: Mode = .shown, column: Int = 0) {
    guard !graph.restorer.hasWrites else {
      observer.expire()
      return
    }
    let canSkip: Bool = wanted == .covered && parent?.mode == .shown && isRunning && isCurrent(in: outer)
    mode = min(wanted, parent?.mode ?? .shown)
    if isRunning {
      graph.screens.append(self)
      pressesAtStart = pressesAtStart ?? graph.user.presses
    }
    if mode == .shown { hasBeenShown = true }
    if !canSkip {
      graph.reset(observer)
      observer.track { walk(view, in: outer, column: column) }
    }
    if graph.restorer.hasWrites {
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

  func existingNode(_ identity: Int) -> ViewNode? { nodes[identity] }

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

  /// Gives the screen its saved state, each change of which is then saved.
  func attach(_ saved: SavedScreen, in store: Store?) {
    self.saved = saved
    self.store = store
    mayRepeatTransient = saved[\.hostsTransient]
    knownNames = nil
    if let store { saved.onChange { [weak store] in store?.saveSoon() } }
    for signal in storageSignals.values { signal.send() }
  }

  /// Records that the user has acted, so that views that appear later are not treated as restored.
  func endRestoring() {
    if exchange(&isJustRestored, with: false), !saved[\.alterations].isEmpty {
      let lost: StateChanges = AppState(of: graph.root).lost(of: saved[\.alterations], comparing: .contents)
      saved[\.alterations] = saved[\.alterations].filter { lost[$0.key] == nil }
    }
    if exchange(&mayRepeatTransient, with: false) { saved[\.hostsTransient] = false }
  }

  func forgetDeclarations() {
    declared = Declarations()
    controlCounts = [:]
    claimedPositions = []
    recordSources = []
    lists = []
    showsAllRows = nil
  }

  /// Drops the nodes of the views that the last walk did not reach.
  ///
  /// - Parameter onlyContainers: Set for a walk that was not drawn, and so has not built its lists' rows.
  func sweep(onlyContainers: Bool = false) {
    guard onlyContainers || exchange(&lastSweep, with: walks) != walks else { return }
    let gone: [(key: Int, value: ViewNode)] = nodes.filter {
      $0.value.lastWalk != walks && (onlyContainers ? $0.value.isContainer : !$0.value.outlivesWalk(of: self))
    }
    for (identity, node) in gone {
      nodes[identity] = nil
      node.remove(graph.user.hasActed ? .viewIsGone : .stateWaits)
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

  func userWillLeave() {
    for node in nodes.values {
      node.userWillLeave()
      for screen in node.ownedScreens { screen.userWillLeave() }
    }
  }

  /// Removes all nodes, which cancels the screen's tasks and closes the screens inside it.
  func close(_ reason: ViewNode.Removal = .stateWaits) {
    isClosed = true
    graph.discard(nodes)
    for node in exchange(&nodes, with: [:]).values { node.remove(reason) }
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
    (context.revision, context.ids, context.isSensitive) = (revision, outer.ids, outer.isSensitive)
    let presented: Int = layer.declared.modals.count + layer.declared.closed.count
    var content: Node = context.node(of: view)
    if let searchField = declared.searchField {
      content = StackNode([context.child(-1).node(of: searchField), content], along: .vertical)
    }
    node = FittingNode(declared.cover?(content) ?? content, of: self)
    saved[\.resultTypes] = declared.resultTypes
    isPresenting = layer.declared.modals.count + layer.declared.closed.count > presented
    let active: (any Container)? = activeContainer
    for container in declared.containers {
      for child in container.children { child.isAside = container !== active || child !== container.front }
    }
  }
}
