import TerminalUI

/// A search field, with a status such as the number of results.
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
    .padding(.trailing)
  }
}
