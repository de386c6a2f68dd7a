import PilotSteps
import TerminalUITesting
import Testing

@MainActor
struct AppearanceTests {
  struct Pages: View {
    @State var count = 50

    var body: some View {
      List {
        ForEach(0..<count) { Text("Row \($0)") }
        Text("Loading").onAppear { count += 50 }
      }
      .navigationTitle("\(count) rows")
    }
  }

  @Test func aFooterAppearsEachTimeThatItScrollsIntoSight() async {
    let pilot = await Pilot { Pages() }
    for count in [50, 100, 150] {
      #expect(pilot.trail == "\(count) rows")
      await pilot.press(.end)
    }
  }

  @Test func rowsThatAreBuiltWholeAppearOnlyInSight() async {
    var appeared: [Int] = []
    let pilot = await Pilot(rows: 10) {
      List(0..<200) { row in if row >= 0 { Text("Row \(row)").onAppear { appeared.append(row) } } }
    }
    #expect(appeared == Array(0..<6))
    await pilot.perform(.down.times(6))
    #expect(appeared == Array(0..<7))
  }

  @Test func aRowsTaskEndsOutOfSightAndStartsAgainInSight() async {
    var log = ""
    let pilot = await Pilot(rows: 10) {
      List {
        Button("First") {}.task {
          log += "("
          try? await Task.sleep(for: .seconds(100))
          log += ")"
        }
        ForEach(0..<50) { Text("Row \($0)") }
      }
    }
    await pilot.press(.end)
    #expect(await pilot.wait { log == "()" })
    await pilot.press(.home)
    #expect(log == "()(")
  }

  @Test func aRowBeneathARestoredScreenLoadsWhatThatNeeds() async {
    struct Loading: View {
      @State var names: [String] = []
      var body: some View {
        NavigationStack {
          List {
            if names.isEmpty { Text("Loading").task { names = ["Ash"] } }
            ForEach(names, id: \.self) { name in NavigationLink(name) { Text("About \(name)") } }
          }
        }
      }
    }
    let pilot = await Pilot.resuming(Loading())
    await pilot.press(.return)
    await pilot.relaunch()
    #expect(pilot.screen.contains("About Ash"))
  }
}
