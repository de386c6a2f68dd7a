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
  /// The keys that the container answers once its front screen has not.
  var bindings: [KeyBinding] { get }
  /// The breadcrumbs that stand for the screen that the container is on.
  var trail: [TrailPart] { get }

  /// Makes another child the front one.
  func activate(_ child: Screen)
  /// Goes back to its start, because the column before it in a split view has a new selection.
  func rewind()
  /// The tab that has a key, a tag or a title, and what chooses it.
  func tab(named name: String) -> (screen: Screen, choose: () -> Void)?
}

extension Container {
  var children: [Screen] { [front] }
  var trail: [TrailPart] { front.trail }

  func activate(_ child: Screen) {}
  func rewind() {}
  func tab(named name: String) -> (screen: Screen, choose: () -> Void)? { nil }
}

/// A container that lies over the rest of the window, and that no key gets past.
protocol Modal: Container {
  /// Dialogs go above everything else, and open no panels.
  var isDialog: Bool { get }

  /// Closes it as Back does, whatever its screen says.
  func closeByUser()
  /// Draws what surrounds the front screen, and returns the room left for it.
  func drawBackdrop(in area: Rect, on canvas: Canvas) -> Rect
}

/// A run of breadcrumbs, whose titles are asked for only if they show.
struct TrailPart {
  let count: Int
  let title: (_ index: Int) -> String
  var jump: (_ index: Int) -> Void
}
