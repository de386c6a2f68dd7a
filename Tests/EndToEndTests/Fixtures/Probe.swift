import Foundation
import TerminalUI

/// An app that misbehaves on request, and prints each change of phase.
@main
struct Probe: App {
  @State private var router = Router(file: "stack.json")
  @Environment(\.scenePhase) private var scenePhase
  @Environment(\.runInTerminal) private var run
  @Environment(\.notify) private var notify
  @Environment(\.quit) private var quit

  var body: some Scene {
    WindowGroup {
      NavigationStack(path: $router.path) {
        NavigationLink("Open the door", value: 1)
          .navigationDestination(for: Int.self) { number in
            let _ = precondition(getenv("PROBE_TRAPS") == nil, "the room is haunted")
            Text("Room \(number)")
          }
      }
      .onOpenURL { router.append(Int($0.lastPathComponent) ?? 0) }
      .toolbar {
        Button("Trap") { fatalError("the floor gave way") }
        Button("Recurse") { _ = descend(1) }
        Button("Exit") {
          router.append(9)
          exit(3)
        }
        Button("Child") { Task { notify("Status \(try await run(["sh", "child", "$HOME; *"]))") } }
        Button("Mask") {
          try? Process.run(URL(filePath: "/bin/grep"), arguments: ["SigBlk", "/proc/self/status"])
            .waitUntilExit()
        }
        Button("Answer") {
          print("answer to \(readLine() ?? "nothing")")
          quit(status: 4)
        }
        Button("Print") { print("\u{1B}[2Jprinted words") }
      }
    }
    .onChange(of: scenePhase) { _, phase in print("phase \(phase)") }
  }

  private func descend(_ depth: Int) -> Int { depth == 0 ? 0 : 1 + descend(depth + 1) }
}
