import TerminalUITesting
import Testing

@MainActor
struct LazinessTests {
  final class Tally {
    var evaluated: Set<Int> = []
  }

  struct Counted: View {
    let number: Int
    let tally: Tally

    var body: some View {
      let _ = tally.evaluated.insert(number)
      NavigationLink("Item \(number)", value: number + 1)
    }
  }

  @Test func aKeyEvaluatesNoCoveredScreenAtDepth1000() async {
    let tally = Tally()
    let pilot = await Pilot {
      Saved { router in
        Button("Dive") { router.path = NavigationPath(1...1000) }
          .navigationDestination(for: Int.self) { Counted(number: $0, tally: tally) }
      }
    }
    await pilot.press(.return)
    for (key, evaluated): (KeyEquivalent, Set<Int>) in [
      (.downArrow, []), (.return, [1001]), (.escape, []), (.escape, []),
    ] {
      tally.evaluated = []
      await pilot.press(key)
      #expect(tally.evaluated == evaluated)
    }
    // The first launch titles a few of the screens that were never shown.
    await pilot.relaunch()
    await pilot.quit()
    tally.evaluated = []
    await pilot.relaunch()
    #expect(tally.evaluated == [999])
  }

  @Test func aKeyEvaluatesNoRowOutOfViewAmongAMillion() async {
    let tally = Tally()
    let pilot = await Pilot(rows: 14) {
      Saved { _ in List(0..<1_000_000) { Counted(number: $0, tally: tally) } }
    }
    for (key, rows): (KeyEquivalent, Range<Int>) in [
      (.downArrow, 0..<0), ("x", 0..<0), (.pageDown, 10..<20), (.end, 999_990..<1_000_000), (.return, 0..<0),
    ] {
      tally.evaluated = []
      await pilot.press(key)
      #expect(tally.evaluated == Set(rows))
    }
  }

  @Test func aPaddedForEachStaysLazyAndKeepsItsIds() async {
    let tally = Tally()
    var first = 0
    let pilot = await Pilot(rows: 14) {
      Saved { _ in List { ForEach(first..<5000) { Counted(number: $0, tally: tally) }.padding(.leading) } }
    }
    await pilot.press(.downArrow)
    #expect(tally.evaluated == Set(0..<10))
    first = -3
    await pilot.relaunch()
    #expect(pilot.selection == " Item 1")
  }

  @Test func aSavedRowThatIsGoneIsSearchedForOnce() async {
    struct Row: Identifiable {
      let number: Int
      let tally: Tally
      var id: Int { tally.evaluated.insert(number).memberAfterInsert }
    }
    let tally = Tally()
    var count = 2000
    let pilot = await Pilot {
      Saved { _ in List((0..<count).map { Row(number: $0, tally: tally) }) { Text("Row \($0.number)") } }
    }
    await pilot.press(.end)
    count = 1000
    await pilot.relaunch()
    tally.evaluated = []
    await pilot.press("x")
    #expect(pilot.selection == "Row 999")
    #expect(tally.evaluated.count < 30)
  }

  @Test func aRowsTaskStartsAndEndsAsItScrollsIntoAndOutOfView() async {
    var events: [String] = []
    let pilot = await Pilot(rows: 6) {
      List(0..<10) { number in
        if number == 2 {
          Text("Busy").task {
            events.append("started")
            try? await Task.sleep(for: .seconds(3600))
            events.append("cancelled")
          }
        } else {
          Text("Plain")
        }
      }
    }
    await pilot.press(.downArrow, .downArrow)
    #expect(events == ["started"])
    await pilot.press(.downArrow, .downArrow)
    #expect(await pilot.wait { events == ["started", "cancelled"] })
  }

  @Test func aStateDefaultIsMadeOnce() async {
    struct Holder: View {
      @State var value: Int
      init(make: @escaping () -> Int) { _value = State(wrappedValue: make()) }
      var body: some View { Button("Value \(value)") { value += 1 } }
    }
    var made = 0
    let pilot = await Pilot {
      Saved { _ in
        Holder {
          made += 1
          return 5
        }
      }
    }
    await pilot.press(.return, .return)
    #expect(pilot.selection == "Value 7")
    #expect(made == 1)
  }
}
