/// Screens of which one is chosen: the tabs of a tab view, or the columns of a split view.
package struct SavedPanes: Savable, Sendable {
  @Saved package var chosen: String? = nil
  @Saved package var screens: [String: SavedScreen] = [:]

  package init() {}
}

/// A sheet that is open, or screens that the user has closed and that Forward can bring back.
package struct SavedSheet: Codable, Equatable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case item, screen, views, record
    case isCopy = "copy"
    case closingNumber = "closed"
    case closingPlace = "over"
  }

  /// When and where the user closed something.
  package struct Closing: Equatable, Sendable {
    /// A sequence number from 1, which is higher for a more recent closing.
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
  @Saved package var item: String? = nil
  /// In the place of `item`, the item with an id for each of the app's records in it.
  @Saved package var record: String? = nil
  /// Whether `item` is known to exist nowhere else, which an earlier release did not check.
  @Saved package var isCopy: Bool = false
  package var screen: SavedScreen
  /// The names of the app's views in the sheet, used to detect that a different sheet has replaced it.
  @Saved package var views: [String] = []
  @Saved private var closingNumber: Int = 0
  @Saved private var closingPlace: String? = nil

  package init(
    item: String?, screen: SavedScreen = SavedScreen(), views: [String] = [], closing: Closing? = nil
  ) {
    self.screen = screen
    self.views = views
    self.closing = closing
    self.item = item
  }

  /// Nil while it is open.
  package var closing: Closing? {
    get { closingNumber > 0 ? Closing(number: closingNumber, place: closingPlace) : nil }
    set { (closingNumber, closingPlace) = (newValue?.number ?? 0, newValue?.place) }
  }
}
