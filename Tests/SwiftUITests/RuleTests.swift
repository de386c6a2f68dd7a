import Combine
import SwiftUI
import TerminalUITesting
import Testing

/// An app that shows one view, and makes it in its `body`.
struct Showing<Content: Example>: App {
  var body: some Scene { WindowGroup { Content() } }
}

protocol Example: View {
  @MainActor init()
}

private final class Tally: ObservableObject {
  @Published var count = 0
}

private struct Counter: View {
  @State private var count = 0

  var body: some View { Button("Count \(count)") { count += 1 } }
}

@MainActor
struct RuleTests {
  @Test func aModelThatABodyMakesLastsUntilThatBodyRunsAgain() async {
    struct Inner: View {
      @EnvironmentObject var tally: Tally
      var body: some View { Button("Count \(tally.count)") { tally.count += 1 } }
    }
    struct Outer: Example {
      var body: some View { Inner().environmentObject(Tally()) }
    }
    let pilot = await Pilot(Showing<Outer>.self)
    await pilot.press(.return, .return)
    #expect(pilot.screen.contains("Count 2"))
  }

  @Test func aTaskEndsWhenItsViewIsCoveredAndStartsWhenItAppears() async {
    struct Home: Example {
      @State var log = ""
      var body: some View {
        NavigationStack {
          NavigationLink("Home \(log)") { Text("Editor \(log)") }
            .task {
              log += "("
              try? await Task.sleep(for: .seconds(100))
              log += ")"
            }
        }
      }
    }
    let pilot = await Pilot(Showing<Home>.self)
    await pilot.press(.return)
    #expect(await pilot.wait { pilot.screen.contains("Editor ()") })
    await pilot.press(.escape)
    #expect(pilot.screen.contains("Home ()("))
  }

  @Test func sceneStorageIsSharedByTheWindow() async {
    struct Level: View {
      @SceneStorage("count") var count = 0
      var body: some View {
        Button("Count \(count)") { count += 1 }
        NavigationLink("Deeper") { Level() }
      }
    }
    struct Home: Example {
      var body: some View { NavigationStack { Level() } }
    }
    let pilot = await Pilot(Showing<Home>.self)
    await pilot.press(.return, .downArrow, .return, .return, .escape)
    #expect(pilot.screen.contains("Count 2"))
  }

  @Test func choosingTheShownTabPopsItToItsRoot() async {
    struct Home: Example {
      var body: some View {
        TabView {
          Tab("One") { NavigationStack { NavigationLink("Open") { Text("Inside") } } }
          Tab("Two") { Text("Other") }
        }
      }
    }
    let pilot = await Pilot(Showing<Home>.self)
    await pilot.press(.return, "2", "1")
    #expect(pilot.screen.contains("Inside"))
    await pilot.press("1")
    #expect(!pilot.screen.contains("Inside"))
  }

  private enum Panel: Identifiable {
    case counter
    var id: UUID { UUID() }
  }

  @Test func aSheetKeepsItsStateThoughItsItemComputesANewID() async {
    struct Home: Example {
      @State var panel: Panel?
      var body: some View { Button("Open") { panel = .counter }.sheet(item: $panel) { _ in Counter() } }
    }
    let pilot = await Pilot(Showing<Home>.self)
    await pilot.press(.return, .return, .return)
    #expect(pilot.screen.contains("Count 2"))
  }

  @Test func aRowKeepsItsStateThoughItsElementComputesANewID() async {
    struct Home: Example {
      var body: some View { List([Panel.counter, .counter]) { _ in Counter() } }
    }
    let pilot = await Pilot(Showing<Home>.self)
    await pilot.press(.downArrow, .return, .return)
    #expect(pilot.screen.contains("Count 0"))
    #expect(pilot.screen.contains("▸ Count 2"))
  }
}
