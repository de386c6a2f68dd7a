import Foundation
import PilotSteps
import TerminalUI
import TerminalUITesting
import Testing

private struct Console: View {
  let name: String
  let router: Router

  var body: some View {
    VStack {
      NavigationLink("By link", value: Route(path: "linked"))
      Text("\(router.count): \(router.routes.map(\.path).joined(separator: ","))")
    }
    .navigationTitle(name)
    .toolbar {
      Button("Append") { router.append(Route(path: "step\(router.count)")) }
      Button("Pop") { router.removeLast() }
      Button("Save") { router.save() }
      Button("Erase") { router.erase() }
      Button("New") { router.createNew() }
    }
  }
}

private struct RoutesApp: App {
  @State private var router = Router(file: "routes.json", debugLog: URL.stateDirectory.appending(path: "log"))

  var body: some Scene {
    WindowGroup {
      NavigationStack(path: router.readOnlyPath) {
        Console(name: "start", router: router)
          .navigationDestination(for: Route.self) { Console(name: $0.path, router: router) }
      }
    }
  }
}

/// A router with a file name, driven only by code.
@MainActor
struct NamedRoutesTests {
  let pilot: Pilot
  var file: URL { pilot.stateDirectory.appending(path: "routes.json") }
  var hasFile: Bool { FileManager.default.fileExists(atPath: file.path) }

  init() async { pilot = await Pilot(RoutesApp.self) }

  @Test func appendsPopsSafelyAndResumes() async {
    await pilot.perform(.command("Pop"), .command("Pop"), .command("Append").times(3), .command("Pop"))
    await pilot.relaunch()
    #expect(pilot.trail == "start › step0 › step1")
    #expect(pilot.screen.contains("2: step0,step1"))
  }

  @Test func refusesAndLogsLinksAndBack() async throws {
    await pilot.press("a", .return, .escape, "s")
    #expect(pilot.trail == "start › step0")
    let log = try String(contentsOf: pilot.stateDirectory.appending(path: "log"), encoding: .utf8)
    #expect(log.contains("refused to change the path from 1 to 2"))
    #expect(log.contains("refused to change the path from 1 to 0"))
    #expect(log.contains("wrote"))
  }

  @Test func onlySavingOrAChangeOfPathBringsAnErasedFileBack() async {
    await pilot.perform(.command("Append"), .command("Erase"))
    #expect(!hasFile)
    #expect(pilot.trail == "start › step0")
    await pilot.perform(.command("Save"))
    #expect(hasFile)
    await pilot.perform(.command("Erase"), .help, .help)
    await pilot.relaunch()
    #expect(pilot.trail == "start")
  }

  @Test func createNewClearsPathAndFile() async {
    await pilot.perform(.command("Append"), .command("Append"), .command("New"))
    #expect(pilot.trail == "start")
    #expect(!hasFile)
    await pilot.perform(.command("Append"))
    await pilot.quit()
    #expect(Router(file: file, createNew: true).count == 0)
    #expect(!hasFile)
  }
}
