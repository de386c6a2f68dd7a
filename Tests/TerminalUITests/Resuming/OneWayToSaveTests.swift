import TerminalUITesting
import Testing

/// A router's file and `.restoresNavigation()` turn on the same saving, and an app with neither saves no text.
@MainActor
struct OneWayToSaveTests {
  /// Tabs, with a sheet in the second that holds a stack.
  struct Desk<First: View>: View {
    @ViewBuilder let first: () -> First
    @State var isWriting = false

    struct Letter: View {
      @State var text = ""

      var body: some View { TextField("Letter", text: $text).navigationTitle("Letter") }
    }

    var body: some View {
      TabView {
        Tab("First", content: first)
        Tab("Post") {
          Button("Write") { isWriting = true }
            .sheet(isPresented: $isWriting) { NavigationStack { NavigationLink("Go on") { Letter() } } }
        }
      }
    }
  }

  struct Routed: View {
    @State var router = Router(file: "stack.json")

    var body: some View { NavigationStack(path: $router.path) { Text("Root") } }
  }

  struct EarlyRouter: View {
    @State var router = Router(file: "stack.json")

    var body: some View { Desk { NavigationStack(path: $router.path) { Text("Root") } } }
  }

  func writeALetter(_ pilot: Pilot) async {
    await pilot.press("2", .return, .return)
    await pilot.type("dear wren")
  }

  @Test(arguments: ["scene", "router", "late router"])
  func eitherWayResumesTheWholeTree(way: String) async {
    let pilot =
      switch way {
      case "scene": await Pilot.resuming(Desk { Text("Root") })
      case "router": await Pilot { EarlyRouter() }
      default: await Pilot { Desk { Routed() } }
      }
    await writeALetter(pilot)
    for _ in 1...2 {
      await pilot.killAndLaunch()
      #expect(pilot.crumbs.hasSuffix("Letter"))
      #expect(pilot.screen.contains("│ dear wren"))
    }
  }

  @Test func theOnlyRoutersFileHoldsTheWholeWindow() async {
    let pilot = await Pilot { EarlyRouter() }
    await writeALetter(pilot)
    await pilot.quit()
    #expect(pilot.file("stack.json").contains("dear wren"))
    #expect(pilot.file("scene.json").isEmpty)
  }

  @Test func anAppThatDoesNotSaveHasForwardButWritesNoText() async throws {
    let pilot = await Pilot { Desk { Text("Root") } }
    await writeALetter(pilot)
    await pilot.press(.escape, .escape, "]", "]")
    #expect(pilot.screen.contains("│ dear wren"))

    await pilot.relaunch()
    #expect(pilot.crumbs == "First")
    #expect(!pilot.reportsLoss)
    #expect(!pilot.file("scene.json").contains("wren"))
  }

  @Test func aViewThatIsMadeAgainDoesNotStartItsRouterAnew() async {
    struct Stack: View {
      @State var router = Router(file: "stack.json", createNew: true)
      let count: Binding<Int>
      let shown: Int

      var body: some View {
        NavigationStack(path: $router.path) {
          NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in
            Button("Count \(shown)") { count.wrappedValue += 1 }
          }
        }
      }
    }
    struct Parent: View {
      @State var count = 0

      var body: some View { Stack(count: $count, shown: count) }
    }
    let pilot = await Pilot { Parent() }
    await pilot.press(.return, .return)
    #expect(pilot.selection == "Count 1")
  }
}
