/// What is saved about one screen: the state of its controls, and the containers inside it.
@usableFromInline package struct ScreenState: Equatable, Sendable {
  package var title: String?
  package var focus: SavedFocus?
  /// Which of several side-by-side containers has the keyboard focus.
  package var activeContainer: ViewID?
  /// Whether this is a split view column's placeholder that a link has replaced with a screen.
  package var isReplaced: Bool = false
  /// `@ScreenStorage`, by key.
  package var storage: [String: String] = [:]
  package var lists: [ViewID: ListState] = [:]
  package var scrolls: [ViewID: ScrollState] = [:]
  package var fields: [ViewID: FieldState] = [:]
  package var stacks: [ViewID: SavedStack] = [:]
  package var panes: [ViewID: SavedPanes] = [:]
  package var sheets: [ViewID: SavedSheet] = [:]
  /// The views that share a name, by that name.
  package var namesakes: [ViewID: Namesakes] = [:]
  /// The saved views that the app no longer has, and that have already been reported to the user.
  package var reported: Set<ViewID> = []
  /// How to save the screen's path value, if that is not Codable.
  package var standIn: StandIn?
  /// For a stack's root, whether the last launch had screens on top that could not be saved.
  package var isCutShort: Bool = false
  /// Whether the screen has a gate or a leave confirmation, so that its body must run even when covered.
  package var isGuarded: Bool = false
  /// Whether leaving needs confirmation at present, stored because a gate may keep the body from running.
  package var asksToLeave: Bool = false
  /// Whether the screen, and all above it, must be neither saved nor shown a second time.
  package var isTransient: Bool = false
  /// Whether a transient screen is showing on one of this screen's stacks, or is presented over it.
  package var hostsTransient: Bool = false
  /// Whether the screen was restored from a file or a link, or has already been shown as a transient screen.
  package var isUsed: Bool = false
  /// The names of the types of result that the screen listens for.
  package var resultTypes: [String] = []
  /// The addresses of the result listeners around the button that last opened a screen, outermost first.
  package var resultAddresses: [String] = []
  /// The results not yet delivered to the screen, as JSON, by listener's address or else by type name.
  package var results: [String: [String]] = [:]

  package init() {}

  /// Whether the user has typed anything on the screen, or on one inside it.
  package var holdsText: Bool {
    (Array(fields.keys) + stacks.keys + panes.keys + sheets.keys).contains(where: holdsText)
  }

  /// Whether the user has typed anything in one of the screen's views.
  package func holdsText(in id: ViewID) -> Bool {
    fields[id]?.draft?.isChoice == false || stacks[id]?.holdsText == true
      || sheets[id]?.screen.state.holdsText == true
      || panes[id]?.screens.values.contains(where: \.state.holdsText) == true
  }

  /// Moves the state saved under a view's id from format version 2 to its current id.
  package mutating func migrate(_ former: ViewID, to id: ViewID) {
    func move<Value>(_ values: inout [ViewID: Value]) {
      if let value = values.removeValue(forKey: former) { values[id] = value }
    }
    move(&lists)
    move(&scrolls)
    move(&fields)
    move(&stacks)
    move(&panes)
    move(&sheets)
    if activeContainer == former { activeContainer = id }
  }
}

/// What is saved instead of a path value that is not Codable.
package enum StandIn: Equatable, Sendable {
  /// The JSON of an enum's raw value, or of its case's name and values.
  case enumCase(String)
  /// A hash of the value's description and of the words of the link that pushed it.
  case link(String)
}

/// Views on one screen that have the same name, so that only their positions tell them apart.
package struct Namesakes: Equatable, Sendable {
  /// Each view's position in the view tree, indexed by the number at the end of its id.
  ///
  /// The string is empty for a view that can no longer be found.
  package var positions: [String]
  /// Whether they all appeared at once, so that the order of `positions` is their order on the screen.
  package var areInOrder: Bool
  /// Whether the record has been checked against the current views.
  ///
  /// It is false after loading, because another version of the app may have written the file.
  package var isChecked: Bool

  package init(positions: [String] = [], areInOrder: Bool = false, isChecked: Bool = false) {
    self.positions = positions
    self.areInOrder = areInOrder
    self.isChecked = isChecked
  }
}
