import Terminal

/// The state passed to a view during a walk: its screen, its identity, and what it inherits.
@MainActor
struct Context {
  private(set) var screen: Screen
  var environment: EnvironmentValues
  /// The revision of the body that made the view.
  ///
  /// See `BodyNode.revision`.
  var revision: Int = 0

  /// A hash of the path from the screen's root view to this view, used as the key for its `ViewNode`.
  private(set) var identity: Int = 0
  /// A hash of the same path that ignores types and modifiers, and is stable across launches.
  private(set) var position: StableHash
  /// The position of the nearest enclosing view that has an id, to which explicit ids are relative.
  private var anchor: StableHash
  /// A hash of the ids and the `else` or `switch` branches around the view.
  ///
  /// A saved name needs to be unique only within its scope.
  private(set) var scope: StableHash = StableHash()
  /// The scope of the view at `anchor`.
  private var anchorScope: StableHash = StableHash()
  /// Whether the view itself has an explicit id, in which case its saved name omits its title.
  var isIdentified: Bool = false
  /// A hash of each explicit id around the view, outermost first, on any screen.
  var ids: String = ""
  /// Whether the view is under `.privacySensitive()`, on any screen.
  var isSensitive: Bool = false
  /// Whether the view is under `.disabled`, with either argument.
  var mayBeDisabled: Bool = false
  /// Whether text here has the colour `clear`, and so shows as blanks.
  var isInkClear: Bool = false
  /// The row of a `ForEach` that the view is in, on its own screen.
  var row: RowSite?
  /// The identity of the list that the view is a row of.
  var list: Int?
  /// How many presentation modifiers on this view precede this one, so that each gets a distinct id.
  var presentations: Int = 0
  /// How many `.toolbar` modifiers on this view precede this one.
  var toolbars: Int = 0
  /// The id of the element, in a row that is built only when it comes into view.
  var rowID: String?
  /// Set while a container is listing its children, or picking one of them.
  var walk: ChildWalk?

  /// The width of the screen or the list row, in columns.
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

  /// Whether a view here takes keys and clicks, which every kind of control and key asks.
  var input: Control.Input { max(environment[.input], environment.isEnabled ? .open : .closed) }

  var isInForEach: Bool { row != nil }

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
    moved.ids += ViewID(hashing: savedName(of: id)).text
    moved.position = anchor
    moved.scope = anchorScope
    var named: Context = moved.child(id: id, named: "id:" + savedName(of: id))
    named.isIdentified = true
    guard !screen.claim(named.position) else { return named }
    var namesake: Context = child(id: id, named: "\(id)")
    namesake.ids = named.ids
    return namesake
  }

  /// The context of one of a view's properties.
  func property(_ offset: Int, named name: String) -> Context {
    var child: Context = distinguished(by: ~offset)
    child.position.combine(name)
    return child
  }

  /// Returns a context with a different identity, and so separate state, at the same position.
  func distinguished(by key: Int) -> Context {
    var child: Context = self
    let mixed = UInt64(truncatingIfNeeded: identity &* 31 &+ key &+ 1) &* 0x9E37_79B9_7F4A_7C15
    child.identity = Int(truncatingIfNeeded: mixed ^ (mixed >> 29))
    return child
  }

  /// Returns an id for a container, a link or a presentation, derived from its position.
  ///
  /// State files of format version 2 use this id as the key.
  func id(of kind: String) -> ViewID {
    var position: StableHash = position
    position.combine(presentations)
    return ViewID("\(kind)-\(ViewID(position).text)")
  }

  /// The name under which the state of a view here is saved.
  ///
  /// `title` is evaluated only the first time that the name is requested.
  ///
  /// - Parameter formerID: The view's id in format version 2, if it differs from `id(of: kind)`.
  func name(
    _ kind: String, titled title: @autoclosure () -> String = "", formerID: @autoclosure () -> ViewID? = nil
  ) -> SavedName {
    var position: StableHash = position
    position.combine(kind)
    position.combine(presentations)
    let name: SavedName = screen.names.name(at: position, on: screen) {
      SavedName(
        kind: kind, title: title(), scope: scope, position: position,
        heading: environment[.sectionHeading]?() ?? "", formerID: formerID() ?? id(of: kind))
    }
    noteSighting(of: name)
    return name
  }

  func site(for kind: Control.Kind, titled title: String = "") -> Control.Site {
    let number: Int? = environment[.isInListRow] ? nil : screen.nextNumber(for: kind)
    let name: SavedName? =
      if kind == .button {
        nil
      } else {
        self.name(kind.rawValue, titled: isIdentified ? "" : title, formerID: ViewID(position))
      }
    return Control.Site(
      screen: screen, position: position, number: number, name: name, input: input, row: row)
  }

  /// Returns this view's node, creating it on first use.
  func node<Kept: ViewNode>(_ make: () -> Kept) -> Kept {
    screen.node(identity, make)
  }

  /// The node of a view whose state is saved under an id.
  ///
  /// A node created during inspection has a throwaway `saved`, so it is stored under a different key and is
  /// not reused once the screen runs.
  func node<Kept: ViewNode>(_ id: some Hashable, _ make: () -> Kept) -> Kept {
    screen.node(screen.isRunning ? id.hashValue : ~id.hashValue, make)
  }

  /// Where a node saves its state.
  ///
  /// During inspection this is a throwaway, so that the screen's saved state is not modified.
  var saved: SavedScreen { screen.isRunning ? screen.saved : SavedScreen() }

  var store: Store? { screen.isRunning ? screen.store : nil }

  /// The text that a label shows.
  func words(of label: some View) -> String {
    inspecting { $0.node(of: label).words }
  }

  /// Returns the type names of the outermost app-defined views in `view`, without running their bodies.
  func namesOfViews(in view: AnyView) -> [String] {
    let outer: Set<String>? = exchange(&graph.viewNames, with: [])
    inspecting { _ = $0.nodes(of: view) }
    return exchange(&graph.viewNames, with: outer)?.sorted() ?? []
  }

  /// Runs `body` on a scratch screen, where views start no effects and their declarations are discarded.
  func inspecting<Result>(on kept: Screen? = nil, _ body: (Context) -> Result) -> Result {
    var inner: Context = self
    inner.screen = kept ?? Screen(on: screen)
    inner.environment[.isProbe] = true
    defer { if let kept { kept.forgetDeclarations() } else { inner.screen.close() } }
    return body(inner)
  }
}

extension LibraryKey<Bool> {
  static let isInListRow: LibraryKey = LibraryKey(false, reach: .screen)
  /// True for views built only for inspection, whose links and destinations must not be registered.
  static let isProbe: LibraryKey = LibraryKey(false, reach: .screen)
}

extension LibraryKey<(() -> String)?> {
  /// Returns the header text of the enclosing section.
  static let sectionHeading: LibraryKey = LibraryKey(nil, reach: .screen)
}

extension LibraryKey<Control.Input> {
  /// Set by the modifiers other than `.disabled` that keep input from a view.
  static let input: LibraryKey = LibraryKey(.open, reach: .layer)
}
