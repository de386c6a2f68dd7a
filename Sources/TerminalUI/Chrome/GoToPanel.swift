/// The go-to prompt, which asks for a link and offers completions.
struct GoToPanel: View {
  let links: LinkOpener
  /// The panel's own screen.
  let screen: Screen
  @Environment(\.dismiss) private var dismiss: DismissAction
  @Environment(\.quit) private var quit: QuitAction
  @ScreenStorage("link") private var text: String = ""

  var body: some View {
    let offered: [LinkPatterns.Completion] = links.patterns?.completions(for: text) ?? []
    let completions: [String] = offered.map(\.link)
    // List the typed text first, so that Enter opens exactly that. A bare word that is not a link is treated
    // as a search of the completions instead.
    let isWord: Bool = !completions.isEmpty && !text.contains("/") && !isLink && !meansQuit
    let choices: [String] = (text.isEmpty || isWord ? [] : [text]) + completions.filter { $0 != text }
    HStack {
      Text(":").foregroundStyle(.accentColor)
      TextField(links.patterns == nil ? "a URL" : "a link", text: $text)
    }
    .padding(.bottom)
    .toolbar {
      if let first = completions.first(where: { $0 != text }) {
        Button("Complete") { complete(to: completions.first { $0 == selection && $0 != text } ?? first) }
          .keyboardShortcut(.tab)
      }
    }
    List(choices, id: \.self) { choice in
      Button(action: { choose(choice) }, label: { label(for: choice, among: offered) })
    }
  }

  private var isLink: Bool { (try? links.patterns?.path(for: text)) != nil }

  /// Whether the text is a quit command of vi or less, such as `:q`.
  private var meansQuit: Bool { ["q", "q!", "quit"].contains(text) && !isLink }

  @ViewBuilder private func label(for choice: String, among offered: [LinkPatterns.Completion]) -> some View {
    if choice != text { Text(choice) } else { Text(meansQuit ? "Quit" : "Open “\(text)”") }
    if let title = offered.first(where: { $0.link == choice })?.title {
      Text(" " + title).foregroundStyle(.secondary)
    }
  }

  private var selection: String? { screen.saved[\.lists].values.first?.elementID }

  private func choose(_ link: String) {
    if link != text, link.hasSuffix("/") || link.hasSuffix("=") { return complete(to: link) }
    if link == text, meansQuit {
      let graph: ViewGraph = links.app.graph
      let leave: () -> Void = { [quit] in quit(status: graph.quitStatus) }
      if text == "q!" { leave() } else { graph.leaving.quit(graph, by: leave) }
    } else if !links.open(link) {
      return
    }
    text = ""
    dismiss()
  }

  private func complete(to link: String) {
    screen.followsFirstRow = true
    text = link
  }
}
