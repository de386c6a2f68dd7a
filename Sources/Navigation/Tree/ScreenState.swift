/// What is saved about one screen: the state of its controls, and the containers inside it.
@usableFromInline package struct ScreenState: Equatable, Sendable {
  package var title: String?
  package var focus: SavedFocus?
  /// Which of several containers side by side has the keyboard.
  package var activeContainer: ViewID?
  /// Whether this is the placeholder of a split view's column, in whose place a link has opened a screen.
  package var isReplaced: Bool = false
  /// `@SceneStorage`, by key.
  package var storage: [String: String] = [:]
  package var lists: [ViewID: ListState] = [:]
  package var scrolls: [ViewID: ScrollState] = [:]
  package var fields: [ViewID: FieldState] = [:]
  package var stacks: [ViewID: SavedStack] = [:]
  package var panes: [ViewID: SavedPanes] = [:]
  package var sheets: [ViewID: SavedSheet] = [:]
  /// The views that share a name, by that name.
  package var namesakes: [ViewID: Namesakes] = [:]
  /// The saved views that the app no longer has, and of which the user has been told.
  package var reported: Set<ViewID> = []
  /// How to save the screen's path value, if that is not Codable.
  package var standIn: StandIn?
  /// For a stack's root: whether the last launch had screens above those that it could save.
  package var isCutShort: Bool = false
  /// Whether the screen has a gate or may ask before it is left, so that it must run even when it is covered.
  package var isGuarded: Bool = false
  /// Whether it would ask just now, which must be known even while a gate keeps it from running.
  package var asksToLeave: Bool = false
  /// Whether the screen, and all above it, must be neither saved nor shown a second time.
  package var isTransient: Bool = false
  /// Whether a transient screen is running on a stack of this screen, or over it.
  package var hostsTransient: Bool = false
  /// Whether the screen came from a file or a link, or has run as a transient one.
  package var isUsed: Bool = false
  /// The names of the types of result that the screen listens for.
  package var resultTypes: [String] = []
  /// The results that wait for the screen, as JSON, by the name of their type.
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

  /// Moves whatever is saved under an id of format version 2 to the same view's id now.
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

/// What is saved in the place of a path value that is not Codable.
package enum StandIn: Equatable, Sendable {
  /// The JSON of an enum's raw value, or of its case's name and values.
  case enumCase(String)
  /// A hash of the value's description and of the words of the link that pushed it.
  case link(String)
}

/// Views on one screen that have the same name, so that only their positions tell them apart.
package struct Namesakes: Equatable, Sendable {
  /// The position of each, at the index that its id ends in.
  ///
  /// It is empty for one that can no longer be found.
  package var positions: [String]
  /// Whether they all appeared at once, so that the order of `positions` is their order on the screen.
  package var areInOrder: Bool
  /// False for a record from a file, which another version of the app may have written.
  package var isChecked: Bool

  package init(positions: [String] = [], areInOrder: Bool = false, isChecked: Bool = false) {
    self.positions = positions
    self.areInOrder = areInOrder
    self.isChecked = isChecked
  }
}
