import TerminalUITesting
import Testing

@MainActor
struct MovesTests {
  struct Order: Hashable, Codable { let id: Int }

  struct Shop: View {
    @Environment(Router.self) var router: Router
    @State var isSignedIn = false
    @State var isAsking = false

    var body: some View {
      TabView {
        Tab("Orders") {
          NavigationStack(path: Bindable(router).path) {
            List {
              NavigationLink("One", value: 1)
              Button("Order") { router.append(Order(id: 7)) }
              Button("Ask") { isAsking = true }
            }
            .navigationDestination(for: Int.self) { Text("No. \($0)") }
            .navigationDestination(for: Order.self) { _ in Text("An order") }
            .navigationGate(for: Order.self, isOpen: isSignedIn) { Button("Sign in") { isSignedIn = true } }
            .sheet(isPresented: $isAsking) { Text("Asking") }
          }
          .linkPatterns(scheme: "shop", [LinkPattern(":n", to: Int.self)])
        }
        Tab("More") { Text("More") }
      }
    }
  }

  @Test func eachMoveHasItsCauseInThePilotAndTheLog() async throws {
    let pilot = await Pilot {
      Shop().environment(Router(file: "stack.json", debugLog: .stateDirectory.appending(path: "log")))
    }
    await pilot.press(
      .return, .escape, .downArrow, .return, .return, .leftArrow, .downArrow, .return, .escape, "2", "1")
    await pilot.open(try #require(URL(string: "shop://5")))
    let moves = [
      "push Int (enter key)", "pop Int (esc key)", "push Order (app's code)", "stop Order (gate)",
      "let through (gate)", "pop Order (← key)", "open a sheet (app's code)", "close a sheet (esc key)",
      "show tab 2 (2 key)", "show tab 1 (1 key)", "push Int (link)",
    ]
    #expect(pilot.moves == moves)
    #expect(moves.allSatisfy(try #require(pilot.savedFiles["log"]).contains))
    await pilot.killAndLaunch()
    #expect(pilot.moves == ["push Int (restore)"])
  }

  @Test func thePaneSaysWhyEachScreenIsThere() async {
    let pilot = await Pilot { Shop().environment(Router(file: "stack.json")) }
    await pilot.press("B", .downArrow, .return)
    #expect(pilot.shows("in place of Order", "stop Order"))
    await pilot.press(.return)
    #expect(pilot.shows("pushed by the app's code"))
  }
}
