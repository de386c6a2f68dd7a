/// What is saved about one screen: the state of its controls, and the containers inside it.
@usableFromInline package struct ScreenState: Savable, Sendable {
  /// The members that are not listed last only until the app ends.
  private enum CodingKeys: String, CodingKey {
    case title, focus, storage, lists, scrolls, fields, stacks, panes, sheets, namesakes, reported, link,
      results, opening, record, digest, identity, era
    case alterations = "altered"
    case routerFiles = "routers"
    case keptFiles = "kept"
    case secretNames = "secrets"
    case pendingLink = "pending"
    case activeContainer = "active"
    case isReplaced = "replaced"
    case isGuarded = "guarded"
    case asksToLeave = "asks"
    case hostsTransient = "transient"
    case resultTypes = "listens"
    case resultAddresses = "pressed"
    case typedKeys = "typed"
    case savesAll = "resumes"
    case version1State = "state"
  }

  @Saved package var title: String? = nil
  @Saved package var focus: SavedFocus? = nil
  /// Which of several side-by-side containers has the keyboard focus.
  @Saved package var activeContainer: ViewID? = nil
  /// Whether this is a split view column's placeholder that a link has replaced with a screen.
  @Saved package var isReplaced: Bool = false
  /// `@ScreenStorage`, by key.
  @Saved package var storage: [String: String] = [:]
  /// The keys of `storage` that the user has typed into, other than to filter a list.
  @Saved package var typedKeys: Set<String> = []
  @Saved package var lists: [ViewID: ListState] = [:]
  @Saved package var scrolls: [ViewID: ScrollState] = [:]
  @Saved package var fields: [ViewID: FieldState] = [:]
  @Saved package var stacks: [ViewID: SavedStack] = [:]
  @Saved package var panes: [ViewID: SavedPanes] = [:]
  @Saved package var sheets: [ViewID: SavedSheet] = [:]
  /// The views that share a name, by that name.
  @Saved package var namesakes: [ViewID: Namesakes] = [:]
  /// The saved views that the app no longer has, and that have already been reported to the user.
  @Saved package var reported: Set<ViewID> = []
  /// The kinds of `standIn`, of which an enum's case is written in the place of the value's JSON.
  @Saved private var link: String? = nil
  @Saved private var record: String? = nil
  private var enumCase: String?
  /// For a path value that is left out of the file, a hash of its description, or else nothing.
  ///
  /// An app that restores its own path gets the screen back by it.
  @Saved package var digest: String? = nil
  @Saved package var opening: Opening = Opening()
  /// Whether the screen comes from a file, a place or the forward history, and has not been cleared to show.
  package var isReturning: Bool = false
  /// What the link that pushed a returning screen has been found to be.
  package var linkCheck: LinkCheck = .passed
  /// Whether `title` is the label of that link, which may show a secret, and so is left out of the file.
  package var hasBorrowedTitle: Bool = false
  /// The app's state that presses on this screen changed, which is saved only beside typed text.
  @Saved package var alterations: StateChanges = [:]
  /// The keys of `storage` that a secret field is bound to.
  package var secretKeys: Set<String> = []
  /// For a stack's root, the hashes of the explicit ids around the stack, or nil if an earlier release saved it.
  @Saved package var identity: String? = nil
  /// For a stack's root, a name that it took when it last appeared after a press.
  ///
  /// The stack lists only the places that have this name.
  @Saved package var era: String? = nil
  /// For the root of a router's stack, whether its view has been removed, so that the file holds none of it.
  package var isDetached: Bool = false
  /// Whether `opening` and `standIn` have been worked out for a screen that was pushed in this launch.
  package var isNoted: Bool = false
  /// The files of the routers whose stacks are on the screen.
  @Saved package var routerFiles: Set<String> = []
  /// The files that hold text which was lost from the screens inside this one.
  @Saved package var keptFiles: [String] = []
  /// Whether a gate has closed over the screen, so that it must never show again.
  package var isErased: Bool = false
  /// Whether the screen has a gate or a leave confirmation, so that its body must run even when covered.
  @Saved package var isGuarded: Bool = false
  /// Whether leaving needs confirmation at present, stored because a gate may keep the body from running.
  @Saved package var asksToLeave: Bool = false
  /// Whether the screen, and all above it, must be neither saved nor shown a second time.
  package var isTransient: Bool = false
  /// Whether a transient screen is showing on one of this screen's stacks, or is presented over it.
  @Saved package var hostsTransient: Bool = false
  /// Whether the screen was restored from a file or a link, or has already been shown as a transient screen.
  package var isUsed: Bool = false
  /// The names of the types of result that the screen listens for.
  @Saved package var resultTypes: [String] = []
  /// The addresses of the result listeners around the button that last opened a screen, outermost first.
  @Saved package var resultAddresses: [String] = []
  /// The results not yet delivered to the screen, as JSON, by listener's address or else by type name.
  @Saved package var results: [String: [String]] = [:]

  /// For the window's screen, whether the app had saving turned on.
  @Saved package var savesAll: Bool = false
  /// For the window's screen, hashes that name the values which a secret field has been bound to.
  @Saved package var secretNames: Set<ViewID> = []
  /// For the window's screen, a link that has yet to open.
  @Saved package var pendingLink: String? = nil
  /// Whether the stack or sheet that this is the root of comes back only if the app opens it again by itself.
  package var awaitsApp: Bool = false
  /// All the state of a screen in format version 1, until it has been migrated.
  @Saved var version1State: [String: String] = [:]

  @usableFromInline package init() {}

  /// What to save in the place of the screen's path value.
  package var standIn: StandIn? {
    get { enumCase.map(StandIn.enumCase) ?? record.map(StandIn.record) ?? link.map(StandIn.link) }
    set {
      (enumCase, record, link) = (nil, nil, nil)
      switch newValue {
      case .enumCase(let json): (enumCase, digest) = (json, nil)
      case .record(let reference): record = reference
      case .link(let hash): link = hash
      case nil: break
      }
    }
  }

  /// Whether the file has no JSON for the screen's path value.
  var omitsValue: Bool { digest != nil || record != nil || link != nil }

  /// A screen that has nothing of this one's but the way to save its value.
  var wiped: ScreenState {
    var state = ScreenState()
    (state.standIn, state.digest) = (standIn, digest)
    return state
  }

  /// The state as a file holds it.
  ///
  /// The control that a screen, a list or a row starts on is left out, so that one that the user has not moved
  /// in still starts on its first control after an app update.
  var forFile: ScreenState {
    var state: ScreenState = self
    if case .initial = focus { state.focus = nil }
    if hasBorrowedTitle { state.title = nil }
    if !alterations.isEmpty, ownTexts().isEmpty { state.alterations = [:] }
    for key in secretKeys { state.storage[key] = nil }
    state.lists = lists.compactMapValues { list in
      var list: ListState = list
      if list.row == 0 { list.controlID = nil }
      if list.stop.number == 0 { list.stop = ControlChoice() }
      return list == ListState() ? nil : list
    }
    state.fields = fields.compactMapValues { field in
      var field: FieldState = field
      if field.draft?.isKeptOffDisk == true { field.draft = nil }
      return field == FieldState() ? nil : field
    }
    state.scrolls = scrolls.compactMapValues { scroll in
      var scroll: ScrollState = scroll
      if scroll.stop.number == 0 { scroll.stop = ControlChoice() }
      return scroll == ScrollState() ? nil : scroll
    }
    return state
  }

  /// The state that a file's screen stands for, whichever release wrote it.
  var fromFile: ScreenState {
    var state: ScreenState = self
    state.isUsed = true
    state.noteReturning()
    state.mergeVersion3Drafts()
    for (key, value) in exchange(&state.version1State, with: [:]) {
      state.migrate(version1Key: key[...], value: value)
    }
    state.hashVersion3Labels()
    return state
  }

  /// Records that the screen has left the path, so that it is checked before it shows again.
  package mutating func noteReturning() {
    isReturning = true
    linkCheck = opening.link == nil ? .passed : .due
  }

  /// Whether the user has typed anything on the screen, or on one inside it.
  package var holdsText: Bool {
    typedKeys.contains { storage[$0]?.isEmpty == false }
      || (Array(fields.keys) + stacks.keys + panes.keys + sheets.keys).contains(where: holdsText)
  }

  /// Whether the user has typed anything in one of the screen's views.
  package func holdsText(in id: ViewID) -> Bool {
    fields[id]?.draft?.isChoice == false || stacks[id]?.holdsText == true
      || sheets[id]?.screen.state.holdsText == true
      || panes[id]?.screens.values.contains(where: \.state.holdsText) == true
  }

}

/// Whether the link that pushed a returning screen still leads there.
package enum LinkCheck: Sendable {
  case due, passed, disabled
}

/// What is saved instead of a path value that is not Codable, or that is one of the app's records.
package enum StandIn: Equatable, Sendable {
  /// The JSON of an enum's raw value, or of its case's name and values.
  case enumCase(String)
  /// A hash of the value's description and of the words of the link that pushed it.
  case link(String)
  /// The value with an id in the place of each record.
  case record(String)

  package var isRecord: Bool { if case .record = self { true } else { false } }
}

/// Views on one screen that have the same name, so that only their positions tell them apart.
package struct Namesakes: Codable, Equatable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case positions
    case areInOrder = "ordered"
  }

  /// Each view's position in the view tree, indexed by the number at the end of its id.
  ///
  /// The string is empty for a view that can no longer be found.
  @Saved package var positions: [String] = []
  /// Whether they all appeared at once, so that the order of `positions` is their order on the screen.
  @Saved package var areInOrder: Bool = false
  /// Whether the record has been checked against the current views.
  ///
  /// It is false after loading, because another version of the app may have written the file.
  package var isChecked: Bool = false

  package init(positions: [String] = [], areInOrder: Bool = false, isChecked: Bool = false) {
    self.positions = positions
    self.areInOrder = areInOrder
    self.isChecked = isChecked
  }
}
