import Terminal

/// Where a view stands during a walk: its screen, its identity, and what the views around it pass down.
@MainActor
struct Context {
  private(set) var screen: Screen
  var environment: EnvironmentValues
  /// The revision of the body that made the view.
  ///
  /// See `BodyNode.revision`.
  var revision: Int = 0

  /// A hash of the way from the top of the screen to here, under which the view's node is kept.
  private(set) var identity: Int = 0
  /// A hash of that way without types or modifiers, which is the same in the next launch of the same app.
  private(set) var position: StableHash
  /// The position of the nearest view that has an id, from which an explicit id counts.
  private var anchor: StableHash
  /// A hash of the ids and the `else` or `switch` branches around the view.
  ///
  /// Saved names count only within it.
  private(set) var scope: StableHash = StableHash()
  /// The scope of the view at `anchor`.
  private var anchorScope: StableHash = StableHash()
  /// Whether the view itself has an explicit id, which is then its whole name.
  var isIdentified: Bool = false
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
    child.isIdentified = false
    return child
  }

  /// The context of one branch of an `if` with an `else`, or of a `switch`.
  func branch(_ number: Int) -> Context {
    var branch: Context = child(number)
    branch.scope.combine(number)
    return branch
  }

  /// The context of one of a `ForEach`'s views.
  func child(id: some Hashable, named name: String) -> Context {
    var child: Context = distinguished(by: id.hashValue)
    child.position.combine(name)
    child.anchor = child.position
    child.scope.combine(name)
    child.scope.combine(0)
    child.anchorScope = child.scope
    child.isIdentified = false
    return child
  }

  /// The context of a view with an explicit id, which keeps its saved state wherever it moves on its screen.
  func identified(by id: some Hashable) -> Context {
    var moved: Context = self
    moved.position = anchor
    moved.scope = anchorScope
    var named: Context = moved.child(id: id, named: "id:" + savedName(of: id))
    named.isIdentified = true
    return screen.claim(named.position) ? named : child(id: id, named: "\(id)")
  }

  /// The context of one of a view's properties.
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

  /// Tells a container, a link or a presentation by its position.
  ///
  /// Format version 2 saved it under this id.
  func id(of kind: String) -> ViewID {
    var position: StableHash = position
    position.combine(presentations)
    return ViewID("\(kind)-\(ViewID(position).text)")
  }

  /// The name under which the state of a view here is saved.
  ///
  /// The title is asked for only the first time.
  ///
  /// - Parameter formerID: What format version 2 called the view, if that is not `id(of: kind)`.
  func name(
    _ kind: String, titled title: @autoclosure () -> String = "", formerID: @autoclosure () -> ViewID? = nil
  ) -> SavedName {
    var position: StableHash = position
    position.combine(kind)
    position.combine(presentations)
    return screen.names.name(at: position, on: screen) {
      SavedName(
        kind: kind, title: title(), scope: scope, position: position,
        heading: environment[.sectionHeading]?() ?? "", formerID: formerID() ?? id(of: kind))
    }
  }

  func site(for kind: Control.Kind, titled title: String = "") -> Control.Site {
    let number: Int? = environment[.isInListRow] ? nil : screen.nextNumber(for: kind)
    let name: SavedName? =
      kind == .button
      ? nil : name(kind.rawValue, titled: isIdentified ? "" : title, formerID: ViewID(position))
    return Control.Site(host: screen, position: position, number: number, name: name)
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

  /// Where a node keeps what is saved about it.
  ///
  /// Inspecting a screen must leave the real thing as it is.
  var memory: ScreenMemory { screen.isRunning ? screen.memory : ScreenMemory() }

  /// The text that a label shows.
  func words(of label: some View) -> String {
    inspecting { $0.node(of: label).words }
  }

  /// The names of the app's outermost views inside a view, found without running their bodies.
  func namesOfViews(in view: AnyView) -> [String] {
    let outer: Set<String>? = exchange(&graph.viewNames, with: [])
    inspecting { _ = $0.nodes(of: view) }
    return exchange(&graph.viewNames, with: outer)?.sorted() ?? []
  }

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

extension LibraryKey<(() -> String)?> {
  /// The words of the header of the section around a view.
  static let sectionHeading: LibraryKey = LibraryKey(nil, reach: .screen)
}
