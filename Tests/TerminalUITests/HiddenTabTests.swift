import TerminalUITesting
import Testing

/// What the app closes or clears in a hidden tab stays closed after a relaunch.
@MainActor
struct HiddenTabTests {
  private struct Shop: View {
    @State var tab = 0
    @State var path: [Int] = []
    @State var isPresenting = false
    @State var isPushing = false
    @State var notes = ["", ""]

    var body: some View {
      TabView(selection: $tab) {
        NavigationStack(path: $path) {
          NavigationLink("Value", value: 1).navigationDestination(for: Int.self) { _ in pay }
          Button("Sheet") { isPresenting = true }.sheet(isPresented: $isPresenting) { pay }
          Button("View") { isPushing = true }.navigationDestination(isPresented: $isPushing) { pay }
          ForEach(notes.indices, id: \.self) { TextField("Note", text: $notes[$0]).onSubmit { tab = 1 } }
        }
        .tabItem { Text("Shop") }.tag(0)
        Button("Send") { notes = [""] }.tabItem { Text("Orders") }.tag(1)
      }
    }

    var pay: some View {
      Button("Pay") { (path, isPresenting, isPushing, tab) = ([], false, false, 1) }
    }
  }

  @Test(arguments: ["Value", "Sheet", "View"])
  func aScreenThatClosesAsTheTabChangesStaysClosed(opener: String) async throws {
    let pilot = await Pilot.resuming(Shop())
    try await pilot.click(opener)
    try await pilot.click("Pay")
    pilot.kill()
    await pilot.relaunch()
    await pilot.press("1")
    #expect(pilot.screen.contains("Value"))
    #expect(!pilot.screen.contains("Pay"))
  }

  private struct Mail: View {
    @State var folder: String?

    var body: some View {
      TabView {
        VStack {
          Text("In \(folder ?? "none")")
          List(["Inbox", "Sent", "Trash"], id: \.self, selection: $folder) { Text($0) }
        }
        .tabItem { Text("Mail") }
        VStack {
          Button("Clear") { folder = nil }
          Button("Discard") { folder = "Trash" }
          Button("Keep") {}
        }
        .tabItem { Text("Tools") }
      }
    }
  }

  @Test(arguments: [("Clear", "In none"), ("Discard", "In Trash"), ("Keep", "In Sent")])
  func aSelectionThatAnotherTabChangesComesBackAsItWasLeft(button: String, expected: String) async throws {
    let pilot = await Pilot.resuming(Mail())
    await pilot.press(.downArrow, "2")
    try await pilot.click(button)
    pilot.kill()
    await pilot.relaunch()
    await pilot.press("1")
    #expect(pilot.screen.contains(expected))
  }

  @Test func textThatAnotherTabClearsOrRemovesStaysAway() async {
    let pilot = await Pilot.resuming(Shop())
    await pilot.press(.tab, .tab, .tab, "@", .tab, "x", .return)
    await pilot.press("1")
    #expect(pilot.screen.contains("@"))
    await pilot.press("2", .return)
    await pilot.relaunch()
    await pilot.press("1")
    #expect(pilot.screen.contains("Value"))
    #expect(!pilot.screen.contains("@"))
  }
}
