import TerminalUITesting
import Testing

@MainActor
struct SplitViewTests {
  @Observable final class Model {
    var chosen: Int?
  }

  let model = Model()

  func rivers(columns: Int) async -> Pilot {
    await Pilot(columns: columns, rows: 10) {
      NavigationSplitView {
        List(selection: Bindable(model).chosen) {
          Text("Rivers")
          Text("Nile").tag(-1)
          ForEach(0..<500) { NavigationLink("River \($0)", value: $0 + 1000) }
        }
        .navigationTitle("All")
      } detail: {
        NavigationStack {
          Live { NavigationLink("Source of \(model.chosen ?? 0)") { Text("A spring") } }
        }
      }
    }
  }

  @Test func movingWritesTheSelectionAndWritingItMoves() async {
    let pilot = await rivers(columns: 80)
    #expect(model.chosen == nil)
    await pilot.press("j")
    #expect(model.chosen == 1000)
    #expect(pilot.screen.contains("Source of 1000"))
    await pilot.press("k")
    #expect(model.chosen == -1)
    model.chosen = 1300
    await pilot.press("j")
    #expect(model.chosen == 1301)
  }

  @Test func itBecomesAStackWithTheSameSelection() async {
    let pilot = await rivers(columns: 80)
    await pilot.press("j", .return)
    await pilot.resize(columns: 40, rows: 10)
    #expect(pilot.trail == "All › Details")
    #expect(pilot.content == [" ▸ Source of 1000"])
    await pilot.press(.return, .escape, .escape)
    #expect(pilot.trail == "All")
    #expect(pilot.selection == "River 0")
    #expect(model.chosen == 1000)
  }

  @Test func aNewSelectionTakesTheDetailBackToItsRoot() async throws {
    let pilot = await rivers(columns: 80)
    await pilot.press(.return, .return, .tab)
    #expect(pilot.trail == "All")
    #expect(pilot.screen.contains("A spring"))
    await pilot.press("j")
    try await pilot.click("Source of 1000")
    #expect(pilot.trail == "All › Details › Source of 1000")
  }

  @Test(arguments: [40, 80])
  func aSidebarsLinksOpenInTheDetail(columns: Int) async {
    let pilot = await Pilot(columns: columns) {
      NavigationSplitView {
        List {
          NavigationLink("Value", value: 7)
          NavigationLink("View") { PresentationTests.Done() }
        }
        .navigationDestination(for: Int.self) { NavigationLink("Next", value: $0 + 1) }
        .navigationTitle("Side")
      } detail: {
        Text("Nothing")
      }
    }
    await pilot.press(.return, .return)
    #expect(pilot.trail == "Side › 7 › 8")
    await pilot.press(.escape, .escape, "j", .return)
    #expect(pilot.trail == "Side › View")
    await pilot.press(.return)
    #expect(pilot.trail == "Side")
    #expect(pilot.screen.contains("Nothing") == (columns == 80))
  }
}
