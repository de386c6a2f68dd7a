/// Screens of which one is chosen: the tabs of a tab view, or the columns of a split view.
package struct SavedPanes: Equatable, Sendable {
  package var chosen: String?
  package var screens: [String: SavedScreen] = [:]

  package init() {}
}

/// A sheet that is open, or screens that the user has closed and that Forward can bring back.
package struct SavedSheet: Equatable, Sendable {
  /// When and where the user closed something.
  package struct Closing: Equatable, Sendable {
    /// A sequence number, which is higher for a more recent closing.
    package var number: Int
    /// Identifies the screen that it was presented over.
    ///
    /// Nil if it can be reopened over any screen.
    package var place: String?

    package init(number: Int, place: String?) {
      self.number = number
      self.place = place
    }
  }

  /// The id of the built-in panel, such as the help, whose item is its name.
  package static let panel: ViewID = ViewID("panel")

  /// The item that it shows, as JSON.
  package var item: String?
  package let screen: SavedScreen
  /// The names of the app's views in the sheet, used to detect that a different sheet has replaced it.
  package var views: [String] = []
  /// Nil while it is open.
  package var closing: Closing?

  package init(
    item: String?, screen: SavedScreen = SavedScreen(), views: [String] = [], closing: Closing? = nil
  ) {
    self.views = views
    self.closing = closing
    self.item = item
    self.screen = screen
  }
}
