import TerminalUI

/// Longer lines of prose are hard to read, however wide the window is.
let readingWidth: Double = 90

/// The title of a section of a page.
struct Heading: View {
  let title: String

  var body: some View {
    Text(title).bold().padding(.top).padding(.leading, 2)
  }
}

/// A search field, with how much it has found.
struct SearchBar: View {
  let prompt: String
  let text: Binding<String>
  let status: String

  var body: some View {
    HStack {
      Text("/").bold().foregroundStyle(.accentColor)
      TextField(prompt, text: text)
      Text(status).foregroundStyle(.secondary)
    }
    .padding([.bottom, .trailing])
  }
}
