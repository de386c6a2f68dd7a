/// The state that one view keeps between frames, for as long as it is on its screen.
///
/// A view with a `body` has a `BodyNode`. A built-in view that has to remember something, such as a
/// container, has a subclass of its own. The `Node`s that lay a frame out are made anew by every walk.
@MainActor
class ViewNode {
  enum Removal {
    /// The screen's last walk did not reach the view.
    case viewIsGone
    /// Its screen was closed, or it went while the app was still launching. What it saved may yet come back.
    case stateWaits
    /// It was in a container that the app has removed.
    case erased
  }

  /// The number of the screen's last walk that reached the view.
  var lastWalk: Int = 0

  /// Whether the view reacts to changes, so that its screen must be walked even while it is covered.
  var watchesWhileCovered: Bool { false }

  /// The screens that the node keeps, whether or not they show.
  var ownedScreens: [Screen] { [] }

  /// Those of `ownedScreens` that the next launch would show, or show something over.
  var openScreens: [Screen] { ownedScreens }

  /// Whether the node has screens that are erased when the app removes its view.
  var isContainer: Bool { false }

  /// Adds the app's values that the node has.
  func list(in state: inout AppState) {}

  /// Whether the node stays after a walk that did not reach it, as a row's state does when it scrolls away.
  func outlivesWalk(of screen: Screen) -> Bool { false }

  /// Called when a place or a tab has brought other selections and text to the screen.
  func savedStateDidChange() {}

  /// Called just before the user's Back removes the screen, which Forward may bring back.
  func userWillLeave() {}

  /// Called when the screen is covered, or its tab is left.
  func screenDidHide() {}

  /// Updates the node's saved state from its binding, in a hidden tab, which no walk reaches.
  func followApp() {}

  /// Called once, when the node is dropped.
  func remove(_ reason: Removal) {}
}
