import TerminalUITesting
import TestSupport
import Testing

@MainActor
struct TableTests {
  struct Issue: Identifiable {
    let id: Int
    let title: String
    let owner: String
  }

  struct Tracker: View {
    @State var issues = [
      Issue(id: 7, title: "Crash on save", owner: "ops"),
      Issue(id: 12, title: "Add a dark mode", owner: "design"),
      Issue(id: 3, title: "Typo", owner: "docs"),
    ]
    @State var ticked: Set<Int> = []
    @State var order = [KeyPathComparator(\Issue.id)]
    @State var opened: [Int] = []

    var body: some View {
      NavigationStack(path: $opened) {
        Table(issues.sorted(using: order), selection: $ticked, sortOrder: $order) {
          TableColumn("Title", value: \.title)
          TableColumn("Owner", value: \.owner)
          TableColumn("No", value: \.id) { Text("\($0.id)") }.alignment(.trailing)
        }
        .contextMenu(forSelectionType: Int.self) { ids in
          Button("Close") { issues.removeAll { ids.contains($0.id) } }
        } primaryAction: {
          opened += $0
        }
        .navigationDestination(for: Int.self) { Text("Issue \($0)") }
      }
    }
  }

  @Test func aKeyOrAClickSortsAndTheOrderAndTheTicksSurviveAKill() async throws {
    let pilot = await Pilot.resuming(columns: 44, Tracker())
    await pilot.press(" ", .downArrow, " ", "o")
    #expect(
      pilot.content == [
        "       Title ↑               Owner      No", "   [ ] Add a dark mode       design     12",
        " ▸ [x] Crash on save         ops         7", "   [x] Typo                  docs        3",
      ])
    try await pilot.click("Owner")
    try await pilot.click("Owner")
    let before = pilot.content
    #expect(before[0].contains("Owner ↓"))
    #expect(before[1].contains("Crash"))
    await pilot.killAndLaunch()
    #expect(pilot.content == before)
  }

  @Test func anyTicksComeBackAfterAKill() async {
    struct Numbers: View {
      @State var ticked: Set<Int> = []

      var body: some View {
        Text("Ticked \(ticked.sorted())")
        List([1, 11, 21, 12, 2], id: \.self, selection: $ticked) { Text("Row \($0)") }
      }
    }
    var random = SeededGenerator(seed: 1)
    let pilot = await Pilot.resuming(Numbers())
    for _ in soak(100) {
      for _ in 0..<8 { await pilot.press(random.pick([" ", " ", " ", .downArrow, .downArrow, .home, "*"])) }
      let before = pilot.content
      await pilot.killAndLaunch()
      #expect(pilot.content == before)
    }
  }

  @Test func columnsGiveWayFromTheRightButAFigureStays() async {
    let pilot = await Pilot.resuming(columns: 32, Tracker())
    #expect(pilot.content.prefix(2) == ["       Title              No ↑", " ▸ [ ] Typo                  3"])
    for columns in 1...20 { await pilot.resize(columns: columns, rows: 8) }
    #expect(pilot.screen.contains("Typo"))
  }

  @Test func headingsStayAboveTheirColumnsInANarrowerFrame() async {
    let framed = await Pilot.resuming(columns: 120, Tracker().frame(maxWidth: 58))
    let plain = await Pilot.resuming(columns: 60, Tracker())
    #expect(framed.content == plain.content)
    #expect(plain.content[0].contains("Owner"))
  }

  @Test func enterOpensTheMarkedRowAndTheMenuActsOnTheTickedOnes() async {
    let pilot = await Pilot.resuming(Tracker())
    await pilot.press(" ", .downArrow, " ", .downArrow, .return)
    #expect(pilot.content == [" Issue 12"])
    await pilot.press(.escape, ".")
    #expect(pilot.screen.contains("2 ticked rows"))
    await pilot.press(.return)
    #expect(pilot.content.count == 2)
    #expect(pilot.content[1].contains("dark mode"))
  }

  @Test func onlyTheRowsInViewAndAFewToMeasureAreBuilt() async {
    var built = Set<Int>()
    let issues = (0..<100_000).map { Issue(id: $0, title: "Issue \($0)", owner: "") }
    let pilot = await Pilot {
      Table(issues) {
        TableColumn("Title") { issue in
          let _ = built.insert(issue.id)
          Text(issue.title)
        }
      }
    }
    await pilot.press(.end)
    #expect(pilot.selection == "Issue 99999")
    #expect(built.count < 150)
  }

  @Observable final class Model { var ticked: Set<String> = [] }

  @Test func aListTicksByTagAndAModelGetsItsTicksBack() async throws {
    struct Regions: View {
      @State var model = Model()

      var body: some View {
        List(selection: $model.ticked) {
          Text("North").tag("n")
          Text("South").tag("s")
        }
        Text("Chosen: \(model.ticked.sorted().joined())")
      }
    }
    let pilot = await Pilot.resuming(Regions())
    await pilot.press(.downArrow, " ")
    try await pilot.click("[ ]")
    await pilot.killAndLaunch()
    #expect(pilot.screen.contains("Chosen: ns"))
  }
}
