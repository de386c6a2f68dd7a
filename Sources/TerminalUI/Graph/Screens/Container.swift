import Terminal

/// A view that holds screens of its own: a stack, tabs, a split view or a presentation.
///
/// It lasts as long as its view, owns its screens, and updates those that show in each walk.
@MainActor
protocol Container: AnyObject {
  var id: ViewID { get }
  /// The screens that show, in reading order.
  var children: [Screen] { get }
  /// The child that keys go to.
  var front: Screen { get }
  /// The key bindings to try when the front screen does not handle a key.
  var bindings: [KeyBinding] { get }
  /// The breadcrumbs to show for the screen that hosts the container.
  var trail: [TrailPart] { get }

  /// Makes another child the front one.
  func activate(_ child: Screen)
  /// Resets the container, because the selection changed in the previous column of a split view.
  func rewind()
  /// Finds a tab by its key, tag or title, and returns its screen and a closure that selects it.
  func tab(named name: String) -> (screen: Screen, choose: () -> Void)?
}

extension Container {
  var children: [Screen] { [front] }
  var trail: [TrailPart] { front.trail }

  func activate(_ child: Screen) {}
  func rewind() {}
  func tab(named name: String) -> (screen: Screen, choose: () -> Void)? { nil }
}

/// A container that is shown over the rest of the window, and blocks keys from the screens beneath.
protocol Modal: Container {
  /// Whether this is a dialog, which is drawn above sheets and allows no panel except the help.
  var isDialog: Bool { get }

  /// Closes the modal as Back does, even if its screen has disabled interactive dismissal.
  func closeByUser()
  /// Draws the backdrop and border, and returns the area left for the front screen.
  func drawBackdrop(in area: Rect, on canvas: Canvas) -> Rect
}

/// A sequence of breadcrumbs, whose titles are computed only if they are visible.
struct TrailPart {
  let count: Int
  let title: (_ index: Int) -> String
  var jump: (_ index: Int) -> Void
}

extension LibraryKey<Screen?> {
  /// The pushed or presented screen that a view is part of, and that `@ScreenStorage` belongs to.
  static let storageScreen: LibraryKey = LibraryKey(nil, reach: .window)
}

extension LibraryKey<Bool> {
  static let isInSplitView: LibraryKey = LibraryKey(false, reach: .layer)
}
