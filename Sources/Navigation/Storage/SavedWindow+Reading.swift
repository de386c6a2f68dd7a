import JSONScanning

extension SavedWindow {
  static let version: Int = 3
  static let maximumEntries: Int = 1_000_000
  static let maximumBytes: Int = 256 << 20

  /// Reads a state file of any version.
  ///
  /// If the JSON is valid, a member of the wrong type is skipped and the rest still loads.
  init(decoding bytes: [UInt8]) throws(FormatError) {
    self.init()
    var version: String = ""
    var parts = StackParts()
    var failure: FormatError?
    do throws(FormatError) {
      try JSONScanner.read(bytes) { (json) throws(JSONScanner.Stop) in
        try json.object { (json, key) throws(JSONScanner.Stop) in
          switch key {
          case "version": version = try json.textOrSource()
          case "app": app = try json.screen()
          default: try parts.read(key, from: &json)
          }
        }
      }
    } catch { failure = error }
    if let number = Double(version), number > Double(Self.version) { throw .newerVersion(version) }
    if let failure { throw failure }
    guard let number = Int(version), number > 0 else { throw .missing("version") }
    stack = try parts.stack()
  }
}

/// The members of a stack, which may come in any order.
private struct StackParts {
  /// A "path" array and its parallel "screens" array.
  struct Run {
    var hasPath: Bool = false
    var items: [String] = []
    var screens: [SavedScreen] = []

    mutating func read(_ key: String, from json: inout JSONScanner) throws(JSONScanner.Stop) {
      switch key {
      case "path":
        hasPath = try json.array { (json) throws(JSONScanner.Stop) in
          guard items.count < 2 * SavedWindow.maximumEntries else { throw .tooLarge }
          items.append(try json.textOrSource())
        }
      case "screens":
        try json.array { (json) throws(JSONScanner.Stop) in
          guard screens.count < SavedWindow.maximumEntries else { throw .tooLarge }
          screens.append(try json.screen())
        }
      default: try json.skip()
      }
    }
  }

  var root: SavedScreen = SavedScreen()
  var isCutShort: Bool = false
  var current: Run = Run()
  var forward: Run = Run()
  var tabs: SavedStack.Tabs = SavedStack.Tabs()

  mutating func read(_ key: String, from json: inout JSONScanner) throws(JSONScanner.Stop) {
    switch key {
    case "root": root = try json.screen()
    case "cut": isCutShort = try json.flag()
    case "tab": tabs.current = Int(savedCount: try json.textOrSource())
    case "tabs": try json.array { (json) throws(JSONScanner.Stop) in tabs.hidden.append(try json.stack()) }
    case "forward":
      try json.object { (json, key) throws(JSONScanner.Stop) in try forward.read(key, from: &json) }
    default: try current.read(key, from: &json)
    }
  }

  func stack() throws(FormatError) -> SavedStack {
    guard current.hasPath else { throw .missing("path") }
    let path = try NavigationPath(items: current.items, screens: current.screens)
    let future = try? NavigationPath(items: forward.items, screens: forward.screens, on: path)
    root[\.isCutShort] = isCutShort
    return SavedStack(
      root: root, paths: (path, future ?? path), tabs: .init(hidden: tabs.hidden, current: tabs.current))
  }
}

extension JSONScanner {
  fileprivate mutating func screen() throws(Stop) -> SavedScreen {
    var state = ScreenState()
    state.isUsed = true
    try object { (json, key) throws(Stop) in
      switch key {
      case "title": state.title = try json.text()
      case "focus": state.focus = try json.focus()
      case "active": state.activeContainer = try json.text().map(ViewID.init)
      case "replaced": state.isReplaced = try json.flag()
      case "storage": try json.object { (json, key) throws(Stop) in state.storage[key] = try json.text() }
      case "lists": state.lists = try json.views { (json) throws(Stop) in try json.list() }
      case "scrolls": state.scrolls = try json.views { (json) throws(Stop) in try json.scroll() }
      case "fields": state.fields = try json.views { (json) throws(Stop) in try json.field() }
      case "stacks": state.stacks = try json.views { (json) throws(Stop) in try json.stack() }
      case "panes": state.panes = try json.views { (json) throws(Stop) in try json.panes() }
      case "sheets": state.sheets = try json.views { (json) throws(Stop) in try json.sheet() }
      case "namesakes": state.namesakes = try json.views { (json) throws(Stop) in try json.namesakes() }
      case "reported": state.reported = Set(try json.texts().map(ViewID.init))
      case "guarded": state.isGuarded = try json.flag()
      case "asks": state.asksToLeave = try json.flag()
      case "transient": state.hostsTransient = try json.flag()
      case "listens": state.resultTypes = try json.texts()
      case "pressed": state.resultAddresses = try json.texts()
      case "results": try json.object { (json, key) throws(Stop) in state.results[key] = try json.texts() }
      case "link": state.standIn = try json.text().map(StandIn.link)
      case "state":
        try json.object { (json, key) throws(Stop) in
          if let value = try json.text() { state.migrate(version1Key: key[...], value: value) }
        }
      default: try json.skip()
      }
    }
    return SavedScreen(state)
  }

  private mutating func views<Value>(_ read: (inout Self) throws(Stop) -> Value?) throws(Stop) -> [ViewID:
    Value]
  {
    var values: [ViewID: Value] = [:]
    try object { (json, key) throws(Stop) in values[ViewID(key)] = try read(&json) }
    return values
  }

  private mutating func count() throws(Stop) -> Int { Int(savedCount: try textOrSource()) }

  fileprivate mutating func flag() throws(Stop) -> Bool { try textOrSource() == "true" }

  private mutating func texts() throws(Stop) -> [String] {
    var texts: [String] = []
    try array { (json) throws(Stop) in texts.append(try json.text() ?? "") }
    return texts
  }

  private mutating func namesakes() throws(Stop) -> Namesakes {
    var namesakes = Namesakes()
    try object { (json, key) throws(Stop) in
      switch key {
      case "positions": namesakes.positions = try json.texts()
      case "ordered": namesakes.areInOrder = try json.flag()
      default: try json.skip()
      }
    }
    return namesakes
  }

  private mutating func focus() throws(Stop) -> SavedFocus? {
    if peek() == UInt8(ascii: "{") { return .control(try choice()) }
    return try text() == "none" ? .nowhere : nil
  }

  private mutating func choice() throws(Stop) -> ControlChoice {
    var choice = ControlChoice()
    try object { (json, key) throws(Stop) in
      switch key {
      case "id": choice.id = try json.text().map(ViewID.init)
      case "number": choice.number = try json.count()
      case "name": choice.name = try json.text()
      default: try json.skip()
      }
    }
    return choice
  }

  private mutating func list() throws(Stop) -> ListState {
    var list = ListState()
    try object { (json, key) throws(Stop) in
      switch key {
      case "row": list.row = try json.count()
      case "element": list.elementID = try json.text()
      case "control": list.controlID = try json.text().map(ViewID.init)
      case "name": list.controlName = try json.text()
      case "top": list.top = try json.count()
      case "stop": list.stop = try json.choice()
      case "other": list.otherChoice = try json.text()
      case "chosen": list.isChosen = try json.flag()
      default: try json.skip()
      }
    }
    return list
  }

  private mutating func scroll() throws(Stop) -> ScrollState {
    var scroll = ScrollState()
    try object { (json, key) throws(Stop) in
      switch key {
      case "top": scroll.top = try json.count()
      case "left": scroll.left = try json.count()
      case "away": scroll.hasLeftEnd = try json.flag()
      case "stop": scroll.stop = try json.choice()
      default: try json.skip()
      }
    }
    return scroll
  }

  private mutating func field() throws(Stop) -> FieldState {
    var field = FieldState()
    var text: String?
    var original: String?
    var isChoice: Bool = false
    var control: ViewID?
    var element: String?
    try object { (json, key) throws(Stop) in
      switch key {
      case "cursor": field.charactersAfterCursor = try json.count()
      case "tail": field.bytesAfterCursor = try json.count()
      case "top": field.top = try json.count()
      case "text": text = try json.text()
      case "original": original = try json.text()
      case "by": control = try json.text().map(ViewID.init)
      case "element": element = try json.text()
      case "choice": isChoice = try json.flag()
      default: try json.skip()
      }
    }
    field.draft = text.map {
      FieldState.Draft(
        text: $0, original: original ?? "", isChoice: isChoice, control: control, element: element)
    }
    return field
  }

  fileprivate mutating func stack() throws(Stop) -> SavedStack {
    var parts = StackParts()
    try object { (json, key) throws(Stop) in try parts.read(key, from: &json) }
    return (try? parts.stack()) ?? SavedStack(root: parts.root)
  }

  private mutating func panes() throws(Stop) -> SavedPanes {
    var panes = SavedPanes()
    try object { (json, key) throws(Stop) in
      switch key {
      case "chosen": panes.chosen = try json.text()
      case "screens": try json.object { (json, key) throws(Stop) in panes.screens[key] = try json.screen() }
      default: try json.skip()
      }
    }
    return panes
  }

  private mutating func sheet() throws(Stop) -> SavedSheet? {
    var item: String?
    var screen: SavedScreen?
    var views: [String] = []
    var closing = SavedSheet.Closing(number: 0, place: nil)
    try object { (json, key) throws(Stop) in
      switch key {
      case "item": item = try json.text()
      case "screen": screen = try json.screen()
      case "views": views = try json.texts()
      case "closed": closing.number = try json.count()
      case "over": closing.place = try json.text()
      default: try json.skip()
      }
    }
    return screen.map {
      SavedSheet(item: item, screen: $0, views: views, closing: closing.number > 0 ? closing : nil)
    }
  }
}

extension Int {
  /// Parses a count or position from a file, and uses 0 for anything that is not a valid `UInt32`.
  init(savedCount text: String) {
    self = UInt32(text).map(Int.init) ?? 0
  }
}
