extension ScreenState {
  /// Imports one key and value of format version 1, such as `list0.row`.
  ///
  /// Version 1 named controls by kind and number. Those names become view ids, which controls still look up.
  mutating func migrate(version1Key key: Substring, value: String) {
    let name: Substring = key.utf8.firstIndex(of: UInt8(ascii: ".")).map { key[..<$0] } ?? key
    let member = Substring(key.utf8.dropFirst(name.utf8.count + 1))
    let id = ViewID(String(name))
    let count = Int(savedCount: value)
    switch (name.prefix(while: \.isLetter), member) {
    case ("storage", _): storage[String(member)] = value
    case ("focus", ""): focus = value == "none" ? .nowhere : .control(ControlChoice(id: ViewID(value)))
    case ("list", "id"): lists[id, default: ListState()].elementID = value
    case ("list", "row"): lists[id, default: ListState()].row = count
    case ("list", "top"): lists[id, default: ListState()].top = count
    case ("list", "stop"): lists[id, default: ListState()].stop.number = count
    case ("scroll", "top"): scrolls[id, default: ScrollState()].top = count
    case ("scroll", "stop"): scrolls[id, default: ScrollState()].stop.number = count
    case ("field", "cursor"): fields[id, default: FieldState()].charactersAfterCursor = count
    case ("panel", "open"): sheets[SavedSheet.panel, default: SavedSheet(item: nil)].item = value
    case ("panel", _) where !member.hasPrefix("panel"):
      let panel: SavedSheet = sheets[SavedSheet.panel] ?? SavedSheet(item: nil)
      panel.screen[\.self].migrate(version1Key: member, value: value)
      sheets[SavedSheet.panel] = panel
    default: break
    }
  }
}

extension Int {
  /// Parses a count or position from a file or a link, and uses 0 for anything that is not a valid `UInt32`.
  init(savedCount text: String) {
    self = UInt32(text).map(Int.init) ?? 0
  }
}
