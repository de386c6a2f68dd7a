import TerminalUI

@main
struct Jotter: App {
  @State private var isWriting = false
  @State private var note = ""

  var body: some Scene {
    WindowGroup {
      TabView {
        Tab("Days") {
          NavigationStack {
            List(1..<32) { day in NavigationLink("Day \(day)") { Text("Nothing on day \(day)") } }
          }
        }
        Tab("Notes") { Button("New note") { isWriting = true } }
      }
      .sheet(isPresented: $isWriting) { TextField("Write here", text: $note) }
    }
    .restoresNavigation()
  }
}
