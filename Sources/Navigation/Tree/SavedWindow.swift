/// Everything that one state file holds.
package struct SavedWindow: Sendable {
  /// The stack of the router that opened the file.
  package var stack: SavedStack = SavedStack()
  /// The outermost screen, which holds every other stack, tab and sheet.
  package var app: SavedScreen = SavedScreen()

  /// Keeps only what an app that does not save gets back: each screen's rows, focus, search and storage.
  package func forgetNavigation() {
    let storesState: Bool = !app[\.storage].isEmpty
    let kept: SavedScreen = app.copy { state in
      state.awaitsApp = true
      state.sheets = state.sheets.filter { $0.value.closing == nil }
      // An app that stores its own selections gets the keyboard back in the same column of a split view.
      for id in state.panes.keys where !storesState || state.panes[id]?.screens.isEmpty == false {
        state.panes[id]?.chosen = nil
      }
      for id in state.fields.keys where id != ScreenState.searchField { state.fields[id]?.draft = nil }
      for id in state.lists.keys {
        state.lists[id]?.isChosen = false
        state.lists[id]?.otherChoice = nil
      }
    }
    app.update { $0 = kept.state }
  }

  /// Forgets every screen.
  func clear() {
    app[\.self] = ScreenState()
    stack.clear()
    stack.move(to: stack.path, tabs: SavedStack.Tabs())
  }
}

// The file is the router's stack, with two more members.
extension SavedWindow: Codable {
  private struct Members: Codable {
    @Saved var version: Double? = nil
    @Saved var app: ScreenState = ScreenState()
  }

  static let version: Int = 4

  /// Reads a state file of any version.
  init(decoding bytes: [UInt8]) throws(FormatError) {
    do { self = try JSONDecoder().decode(SavedWindow.self, from: Data(bytes)) } catch {
      throw error as? FormatError ?? .notJSON
    }
  }

  package init(from decoder: any Decoder) throws {
    guard let members = try? Members(from: decoder), let version = members.version, version >= 1 else {
      throw FormatError.missing("version")
    }
    guard version <= Double(Self.version) else {
      throw FormatError.newerVersion(Int(exactly: version).map(String.init) ?? String(version))
    }
    let state = StackState(leniently: decoder)
    self.init(stack: SavedStack(state, paths: try state.paths()), app: SavedScreen(members.app.fromFile))
  }

  package func encode(to encoder: any Encoder) throws {
    try Members(version: Double(Self.version), app: app.state.forFile).encode(to: encoder)
    try stack.encode(to: encoder)
  }

  func encoded() throws(FormatError) -> [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    guard let data = try? encoder.encode(self), data.count < FormatError.mostBytes else { throw .tooLarge }
    return Array(data) + "\n".utf8
  }
}
