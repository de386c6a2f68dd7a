/// What the views of one screen said about it during its last walk.
@MainActor
struct Declarations {
  var title: String?
  /// The title of a `ContentUnavailableView` on the screen.
  var unavailability: String?
  var link: (() -> DeepLink)?
  var shortcuts: [KeyBinding] = []
  var keyHandlers: [KeyHandler] = []
  /// The width that a split view's column would like.
  var columnWidth: Int?
  /// The app's keys that the help lists even where they do nothing.
  var listedKeys: [() -> [KeyBinding]] = []
  /// Every object that the views put in the environment, by its type.
  var objects: [ObjectIdentifier: AnyObject] = [:]
  var urlHandlers: [(URL) -> Void] = []
  var linkPatterns: LinkPatterns?
  var hidesBack: Bool = false
  /// What to ask before the user leaves.
  var question: String?
  /// The names of the types of result that the screen listens for.
  var resultTypes: [String] = []
  /// A search field to show above the screen's content.
  var searchField: AnyView?
  var containers: [any Container] = []

  // The rest is collected on the root screen of the window or the sheet, its `layer`.

  var modals: [any Modal] = []
  var closed: [ClosedScreen] = []
  /// Whether a stack lacks a screen that it had in the last launch.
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
  /// Whether it comes before a stack's own forward history.
  let isUrgent: Bool
  let reopen: () -> Void
}
