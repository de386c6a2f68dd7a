/// The titles, keys, containers and other settings that a screen's views declared in its last walk.
@MainActor
struct Declarations {
  var title: String?
  /// The title of a `ContentUnavailableView` on the screen.
  var unavailability: String?
  /// Why a placeholder shows in the place of the screen, or a link on it leads nowhere.
  var fault: String?
  /// Whether the screen has a `ProgressView` without a value.
  var isLoading: Bool = false
  var hasDisabledButton: Bool = false
  var subtitle: String?
  /// The words in the toolbar.
  var status: [String] = []
  var hidesToolbar: Bool = false
  var hidesTabBar: Bool = false
  /// The buttons that need keys, each of which is nil if it turns out to be hidden.
  var keyWishes: [() -> KeyWish?] = []
  var shortcuts: [KeyBinding] = []
  var keyHandlers: [KeyHandler] = []
  /// The preferred width, if the screen is a column of a split view.
  var columnWidth: Int?
  /// The keys from `.keyHelp`, which the help lists even where they are inactive.
  var listedKeys: [() -> [KeyBinding]] = []
  /// Every object that the views put in the environment, by its type.
  var objects: [ObjectIdentifier: AnyObject] = [:]
  var urlHandlers: [(URL) -> Void] = []
  /// From `.linkPatterns`, with whether a link's screens go on top of the stack.
  var links: (patterns: LinkPatterns, pushes: Bool)?
  var hidesBack: Bool = false
  /// The confirmation question to ask before the user leaves the screen.
  var question: String?
  /// The names of the types of result that the screen listens for.
  var resultTypes: [String] = []
  /// A search field to show above the screen's content.
  var searchField: AnyView?
  var containers: [any Container] = []
  /// Those of them that get no keys, since they are covered or invisible.
  var idleContainers: [any Container] = []
  /// Puts a layer over the screen's content.
  var cover: ((Node) -> Node)?

  // The rest is collected on the root screen of the window or the sheet, its `layer`.

  var modals: [any Modal] = []
  var closed: [ClosedScreen] = []
  /// Whether a stack is not showing its whole path, because a screen is unrestored, unknown or gated.
  var isIncomplete: Bool = false
  /// Whether a transient screen is on a stack, so that nothing presented over it may be saved.
  var hasTransient: Bool = false
  var focusLinks: [FocusLink] = []
  var refusesDismissal: Bool = false
  /// The line that goes above the breadcrumbs.
  var header: Node?
}

/// A sheet or an editor that the user has closed, and that Forward brings back.
struct ClosedScreen {
  let closing: SavedSheet.Closing
  /// Whether Forward reopens this even when a stack has forward history of its own.
  let isUrgent: Bool
  let reopen: () -> Void
}
