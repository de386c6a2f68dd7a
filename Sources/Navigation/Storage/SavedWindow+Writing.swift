extension SavedWindow {
  func encoded() throws(FormatError) -> [UInt8] {
    var json = JSONWriter()
    var deepest: Int = 0
    json.raw("{")
    json.member("version", Self.version)
    json.members(of: stack, deepest: &deepest)
    json.object("app", onNewLine: true) { $0.members(of: app, deepest: &deepest) }
    json.raw("}\n")
    guard deepest <= Self.maximumEntries else { throw .tooDeep }
    guard json.bytes.count <= Self.maximumBytes else { throw .tooLarge }
    return json.bytes
  }
}

// Members with default values are omitted. `deepest` records the length of the longest path written.
extension JSONWriter {
  fileprivate mutating func members(of stack: SavedStack, deepest: inout Int) {
    let (paths, tabs) = stack.contents
    let lasting: NavigationPath = paths.path.belowTransient
    let saved: NavigationPath = lasting.savedPart
    let ahead: NavigationPath = paths.future.belowTransient.savedPart.truncated(
      to: SavedWindow.maximumEntries)
    deepest = max(deepest, saved.count)
    members(of: saved.entries(), deepest: &deepest)
    member("cut", saved.count < lasting.count || stack.root[\.isCutShort])
    object("root", onNewLine: true) { $0.members(of: stack.root, deepest: &deepest) }
    if !tabs.hidden.isEmpty {
      member("tab", tabs.current)
      key("tabs", onNewLine: true)
      array(tabs.hidden) { json, tab in
        json.raw("{")
        json.members(of: tab, deepest: &deepest)
        json.raw("}")
      }
    }
    guard ahead.count > saved.count else { return }
    object("forward", onNewLine: true) {
      $0.members(of: ahead.entries(above: saved.count), deepest: &deepest)
    }
  }

  private mutating func members(of entries: [Entry], deepest: inout Int) {
    key("path", onNewLine: true)
    array(entries.reversed(), separator: ",\n") { json, entry in
      json.string(entry.typeName)
      json.raw(",")
      json.string(entry.json ?? entry.screen[\.standIn]?.json ?? "")
    }
    key("screens", onNewLine: true)
    array(entries.reversed(), separator: ",\n") { json, entry in
      json.raw("{")
      json.members(of: entry.screen, deepest: &deepest)
      json.raw("}")
    }
  }

  fileprivate mutating func members(of screen: SavedScreen, deepest: inout Int) {
    let state: ScreenState = screen.state
    member("title", state.title)
    if state.focus == .nowhere { member("focus", "none") }
    if case .control(let choice) = state.focus { member("focus", choice) }
    member("active", state.activeContainer?.text)
    member("replaced", state.isReplaced)
    if case .link(let link) = state.standIn { member("link", link) }
    member("guarded", state.isGuarded)
    member("asks", state.asksToLeave)
    member("transient", state.hostsTransient)
    member("listens", state.resultTypes)
    member("pressed", state.resultAddresses)
    object("results") { json in
      for (type, results) in state.results.sorted(by: { $0.key < $1.key }) { json.member(type, results) }
    }
    member("reported", state.reported.map(\.text).sorted())
    views("namesakes", state.namesakes) { json, namesakes in
      json.member("positions", namesakes.positions)
      json.member("ordered", namesakes.areInOrder)
    }
    if !state.storage.isEmpty {
      object("storage") { json in
        for (key, value) in state.storage.sorted(by: { $0.key < $1.key }) { json.member(key, value) }
      }
    }
    views("lists", state.lists) { $0.members(of: $1) }
    views("scrolls", state.scrolls) { json, scroll in
      json.member("top", scroll.top)
      json.member("left", scroll.left)
      json.member("away", scroll.hasLeftEnd)
      if scroll.stop.number > 0 { json.member("stop", scroll.stop) }
    }
    views("fields", state.fields) { json, field in
      json.member("cursor", field.charactersAfterCursor)
      json.member("tail", field.bytesAfterCursor)
      json.member("top", field.top)
      json.member("text", field.draft?.text)
      json.member("original", field.draft?.original)
      json.member("choice", field.draft?.isChoice == true)
      json.member("by", field.draft?.control?.text)
      json.member("element", field.draft?.element)
    }
    views("stacks", state.stacks) { $0.members(of: $1, deepest: &deepest) }
    views("panes", state.panes) { json, panes in
      json.member("chosen", panes.chosen)
      json.object("screens") { json in
        for (key, screen) in panes.screens.sorted(by: { $0.key < $1.key }) {
          json.object(key, onNewLine: true) { $0.members(of: screen, deepest: &deepest) }
        }
      }
    }
    views("sheets", state.sheets) { json, sheet in
      json.member("item", sheet.item)
      json.member("views", sheet.views)
      json.member("closed", sheet.closing?.number ?? 0)
      json.member("over", sheet.closing?.place)
      json.object("screen", onNewLine: true, keepsEmpty: true) {
        $0.members(of: sheet.screen, deepest: &deepest)
      }
    }
  }

  private mutating func members(of list: ListState) {
    member("row", list.row)
    member("element", list.elementID)
    if list.row > 0 { member("control", list.controlID?.text) }
    member("name", list.controlName)
    member("top", list.top)
    if list.stop.number > 0 { member("stop", list.stop) }
    member("chosen", list.isChosen)
    member("other", list.otherChoice)
  }

  private mutating func member(_ name: String, _ choice: ControlChoice) {
    object(name) { json in
      json.member("id", choice.id?.text)
      json.member("number", choice.number)
      json.member("name", choice.name)
    }
  }

  private mutating func member(_ name: String, _ texts: [String]) {
    guard !texts.isEmpty else { return }
    key(name)
    array(texts) { json, text in json.string(text) }
  }

  private mutating func views<Value>(
    _ name: String, _ values: [ViewID: Value], _ write: (inout JSONWriter, Value) -> Void
  ) {
    guard !values.isEmpty else { return }
    object(name) { json in
      for (id, value) in values.sorted(by: { $0.key.text < $1.key.text }) {
        json.object(id.text) { write(&$0, value) }
      }
    }
  }
}

extension StandIn {
  fileprivate var json: String {
    if case .enumCase(let json) = self { json } else { "null" }
  }
}

extension SavedStack {
  /// A deep copy of this tab made by encoding and decoding it, as a relaunch would.
  ///
  /// Nil if the tab is too big to save.
  package var asRelaunched: SavedStack? {
    try? SavedWindow(decoding: SavedWindow(stack: snapshot).encoded()).stack
  }
}
