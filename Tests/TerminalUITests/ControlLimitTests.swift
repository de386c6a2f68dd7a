import TerminalUITesting
import Testing

@MainActor
struct ControlLimitTests {
  struct Counter: View {
    @State var count: UInt8 = 0

    var body: some View { Stepper("Count \(count).", value: $count, in: 0...255, step: 200) }
  }

  struct Line: Identifiable {
    let id = 1
  }

  struct Note: View {
    @State var isOpen = false

    var body: some View {
      Button("Write") { isOpen = true }
        .sheet(isPresented: $isOpen) { Text("Writing").confirmsLeaving("Discard it?", when: true) }
    }
  }

  @Test func aStepperStopsAtTheEndsOfItsNumberType() async {
    let pilot = await Pilot { Counter() }
    await pilot.press("-")
    #expect(pilot.screen.contains("Count 0."))
    await pilot.press("+", "+")
    #expect(pilot.screen.contains("Count 255."))
  }

  @Test func columnsWithOneTitleKeepTheirOwnWidths() async {
    let pilot = await Pilot {
      Table([Line()]) {
        TableColumn("") { _ in Text("A long description") }.width(max: 40)
        TableColumn("") { _ in Text("!") }.width(max: 40)
        TableColumn("Owner") { _ in Text("core") }
      }
    }
    #expect(pilot.screen.contains("A long description  !  core"))
  }

  @Test func aLinkThatHasNoStackSaysSoAndClosesNothing() async throws {
    let pilot = await Pilot { Note().linkPatterns(scheme: "a", [LinkPattern("number/:value", to: Int.self)]) }
    await pilot.press(.return)
    await pilot.open(try #require(URL(string: "a://number/1")))
    #expect(pilot.screen.contains("That link is waiting"))
    #expect(pilot.screen.contains("Writing"))
  }
}
