import Terminal

/// Where a view stands during a walk: its screen, its identity, and what the views around it pass down.
@MainActor
struct Context {
  private(set) var screen: Screen
  var environment: EnvironmentValues
  /// The revision of the body that made the view. See `BodyNode.revision`.
  var revision: Int = 0

  /// A hash of the way from the top of the screen to here, under which the view's node is kept.
  private(set) var identity: Int = 0
  /// A hash of that way without types or modifiers, which is therefore the same in the next launch.
  private(set) var position: StableHash
  /// The position of the nearest view that has an id, from which an explicit id counts.
  private var anchor: StableHash
  /// How many presentations this same view already has, which tells each from the next.
  var presentations: Int = 0
  /// The id of the element, in a row that is built only when it comes into view.
  var rowID: String?
  /// Set while a container is listing its children, or picking one of them.
  var walk: ChildWalk?

  /// The columns that the screen, or the list row, has.
  var width: Int
  var axis: Axis = .vertical
  var style: Style = Style()
  var lineLimit: Int?

  /// The context at the top of a screen.
  init(on screen: Screen, environment: EnvironmentValues, width: Int, position: StableHash = StableHash()) {
    self.screen = screen
    self.environment = environment
    self.width = width
    self.position = position
    anchor = position
  }

  var graph: ViewGraph { screen.graph }

  func child(_ key: Int) -> Context {
    var child: Context = distinguished(by: key)
    child.position.combine(key)
    child.presentations = 0
    return child
  }

  /// The context of one of a `ForEach`'s views.
  func child(id: some Hashable, named name: String) -> Context {
    var child: Context = distinguished(by: id.hashValue)
    child.position.combine(name)
    child.anchor = child.position
    return child
  }

  /// The context of a view with an explicit id, which keeps its saved state wherever it moves on its screen.
  func identified(by id: some Hashable) -> Context {
    var moved: Context = self
    moved.position = anchor
    let named: Context = moved.child(id: id, named: "id:" + savedName(of: id))
    return screen.claim(named.position) ? named : child(id: id, named: "\(id)")
  }

  /// The context of one of a view's properties, whose saved text is found by its name.
  func property(_ offset: Int, named name: String) -> Context {
    var child: Context = distinguished(by: ~offset)
    child.position.combine(name)
    return child
  }

  /// A context with state of its own, at the same position.
  func distinguished(by key: Int) -> Context {
    var child: Context = self
    let mixed = UInt64(truncatingIfNeeded: identity &* 31 &+ key &+ 1) &* 0x9E37_79B9_7F4A_7C15
    child.identity = Int(truncatingIfNeeded: mixed ^ (mixed >> 29))
    return child
  }

  /// The saved name of a container or presentation here.
  func id(of kind: String) -> ViewID {
    var position: StableHash = position
    position.combine(presentations)
    return ViewID("\(kind)-\(ViewID(position).text)")
  }

  func site(for kind: Control.Kind) -> Control.Site {
    let number: Int? = environment[.isInListRow] ? nil : screen.nextNumber(for: kind)
    return Control.Site(host: screen, position: position, number: number)
  }

  /// This view's node, made if this is its first frame.
  func node<Kept: ViewNode>(_ make: () -> Kept) -> Kept {
    screen.node(identity, make)
  }

  /// The node of a view whose state is saved under an id.
  ///
  /// One that was made while the screen was only inspected has a scratch `memory`, so it is not used again.
  func node<Kept: ViewNode>(_ id: some Hashable, _ make: () -> Kept) -> Kept {
    screen.node(screen.isRunning ? id.hashValue : ~id.hashValue, make)
  }

  /// Where a node keeps what is saved about it. Inspecting a screen must leave the real thing as it is.
  var memory: ScreenMemory { screen.isRunning ? screen.memory : ScreenMemory() }

  /// Builds views only to look at them, on a screen where nothing starts and no declaration counts.
  func inspecting<Result>(on kept: Screen? = nil, _ body: (Context) -> Result) -> Result {
    var inner: Context = self
    inner.screen = kept ?? Screen(ScreenMemory(), inside: screen)
    inner.environment[.isProbe] = true
    defer { if let kept { kept.forgetDeclarations() } else { inner.screen.close() } }
    return body(inner)
  }
}

extension LibraryKey<Bool> {
  static let isInListRow: LibraryKey = LibraryKey(false, reach: .screen)
  /// Set for views that are built only to look at them, whose links must not be taken for the real ones.
  static let isProbe: LibraryKey = LibraryKey(false, reach: .screen)
}
