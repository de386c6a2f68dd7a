import Foundation
import TerminalUI
import TerminalUITesting
import Testing

@Observable private final class Model {
  private let file = URL.stateDirectory.appending(path: "model")
  var path: [String]

  init() {
    path = (try? JSONDecoder().decode([String].self, from: Data(contentsOf: file))) ?? []
  }

  func save() { try? JSONEncoder().encode(path).write(to: file) }
}

private struct PhaseApp: App {
  @State private var model = Model()
  @Environment(\.scenePhase) private var phase

  var body: some Scene {
    WindowGroup { Content(model: model) }
      .onChange(of: phase) { if phase == .background { model.save() } }
  }

  struct Content: View {
    @Bindable var model: Model

    var body: some View {
      NavigationStack(path: $model.path) {
        NavigationLink("In", value: "inner").navigationTitle("Out")
          .navigationDestination(for: String.self) { NavigationLink("On", value: $0 + "most") }
      }
    }
  }
}

/// A model that saves only in the background.
///
/// The end-to-end tests send it real signals.
@MainActor
struct ScenePhaseTests {
  @Test func savesOnSuspendAndOnQuit() async {
    let pilot = await Pilot(PhaseApp.self)
    var saved: String? {
      try? String(contentsOf: pilot.stateDirectory.appending(path: "model"), encoding: .utf8)
    }
    await pilot.press(.return, .return)
    #expect(saved == nil)
    await pilot.press("z", modifiers: .control)
    #expect(saved == #"["inner","innermost"]"#)
    await pilot.press(.escape, "q")
    await pilot.relaunch()
    #expect(pilot.trail == "Out › inner")
  }
}
