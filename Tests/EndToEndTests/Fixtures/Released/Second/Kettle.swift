import TerminalUI

/// The kitchen's task must run on while another screen covers it, and must not start again.
struct Kitchen: View {
  @State private var starts = 0
  @State private var isSwitchedOn = false
  @State private var hasBoiled = false

  var body: some View {
    NavigationLink("Started \(starts) time") {
      Button(hasBoiled ? "It has boiled" : "Switch on") { isSwitchedOn = true }
    }
    .task {
      starts += 1
      while !isSwitchedOn, !Task.isCancelled { try? await Task.sleep(for: .milliseconds(10)) }
      hasBoiled = !Task.isCancelled
    }
  }
}

@main
struct Kettle: App {
  var body: some Scene { WindowGroup { NavigationStack { Kitchen() } } }
}
