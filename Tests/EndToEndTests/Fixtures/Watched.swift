import TerminalUI

/// An app that does not save, and whose sheet the tests of `--watch` edit.
@main
struct Watched: App {
  @State private var isOpen = false

  var body: some Scene {
    WindowGroup {
      NavigationStack {
        NavigationLink("Deeper") {
          Button("Write") {
            print("opening")
            isOpen = true
          }
        }
      }
      .sheet(isPresented: $isOpen) { Note() }
    }
  }
}

struct Note: View {
  @State private var text = ""

  var body: some View {
    Text("First version")
    TextField("Note", text: $text)
  }
}
