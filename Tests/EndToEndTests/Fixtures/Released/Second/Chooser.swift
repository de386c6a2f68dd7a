import TerminalUI

// `file=$(ls | chooser)`
@main
struct Chooser: App {
  @State private var names = Array(AnyIterator { readLine() })
  @Environment(\.runInTerminal) private var runInTerminal
  @Environment(\.quit) private var quit

  var body: some Scene {
    WindowGroup {
      List(names, id: \.self) { name in
        HStack {
          Button(name) {
            print(name)
            quit()
          }
          Button("view") { Task { try await runInTerminal(["less", "--", name]) } }
        }
      }
    }
  }
}
