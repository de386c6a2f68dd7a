import PlainFormats

/// Shows what the state file holds for one level of a stack.
struct LevelDetails: View {
  /// Nil for the root.
  let entry: Entry?
  let root: SavedScreen
  let store: Store?
  /// Omits the type and file lines, to leave more room for the list of levels in a short window.
  let isBrief: Bool

  var body: some View {
    VStack {
      if !isBrief { line("Type", entry?.typeName ?? "the root view") }
      line(
        "Value",
        entry.map { $0.json ?? ($0.screen[\.standIn] == nil ? "not saved" : "not Codable") }
          ?? "none")
      line("Keeps", saved.isEmpty ? "no row or text" : saved.joined(separator: " · "))
      if !isBrief { line(store?.isReadOnly == true ? "From" : "File", store?.path ?? "none", limit: 2) }
    }
    .padding(.leading, Canvas.gutter)
  }

  private var saved: [String] {
    let state: ScreenState = (entry?.screen ?? root).state
    let rows: [String] = state.lists.values.filter { $0.row > 0 || $0.elementID != nil }.map { list in
      "row \((list.row + 1).grouped)" + (list.elementID.map { " (\($0))" } ?? "")
    }
    let scrolls: [String] = state.scrolls.values.flatMap {
      ($0.top > 0 ? ["line \(($0.top + 1).grouped)"] : [])
        + ($0.stop.number > 0 ? ["control \($0.stop.number + 1)"] : [])
    }
    let stored: [String] = state.storage.filter { !$1.isEmpty }.map { "\($0) “\($1)”" }
    let drafts: [SavedDraft] = state.fields.values.compactMap(\.draft).filter { !$0.isChoice }
    let typed: Set<String> = Set(drafts.map(\.text)).subtracting(state.storage.values)
    return stored.sorted() + typed.sorted().map { "text “\($0)”" } + rows.sorted() + scrolls.sorted()
  }

  private func line(_ name: String, _ value: String, limit: Int = 1) -> some View {
    HStack {
      Text(name).foregroundStyle(.accentColor).frame(width: 6)
      Text(value).lineLimit(limit)
    }
  }
}
