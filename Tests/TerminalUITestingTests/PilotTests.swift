import TerminalUITesting
import Testing

@MainActor
struct PilotTests {
  struct Form: View {
    @ScreenStorage("name") var name = ""
    @State var saves = 0

    var body: some View {
      TextField("Name", text: $name)
      Button("Saved \(saves)") { saves += 1 }.navigationTitle("Form")
    }
  }

  @Test func typesClicksResizesAndRelaunches() async throws {
    let pilot = await Pilot(columns: 44, rows: 6) { Form() }
    await pilot.type("Zoë")
    #expect(pilot.cursor?.column == 4)
    try await pilot.click("Saved")
    #expect(pilot.lines[3] == " ▸ Saved 1")
    await pilot.resize(columns: 30, rows: 7)
    await pilot.relaunch()
    #expect(
      pilot.screen == """
         Form
        ──────────────────────────────
         Zoë
         ▸ Saved 0

        ──────────────────────────────
         enter open  ? help  q quit
        """)
  }

  @Test func quitsAndReportsWhatIsMissing() async {
    let pilot = await Pilot { Text("Hello") }
    await #expect(throws: (any Error).self) { try await pilot.click("Goodbye") }
    #expect(await pilot.wait(timeout: .zero) { pilot.screen.contains("Goodbye") } == false)
    await pilot.press("q")
    #expect(!pilot.isRunning)
  }

  @Test func eachPilotHasItsOwnStateFolderAndRemovesIt() async {
    var pilot: Pilot? = await Pilot(columns: 200) { Text(URL.stateDirectory.path) }
    let folder = pilot?.stateDirectory.path ?? "?"
    #expect(pilot?.screen.contains(folder) == true)
    #expect(FileManager.default.fileExists(atPath: folder))
    pilot = nil
    #expect(!FileManager.default.fileExists(atPath: folder))
  }
}
