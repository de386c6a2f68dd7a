import TerminalUITesting
import Testing

@MainActor
struct ControlTests {
  struct Field: View {
    @State var text = ""
    var body: some View { TextField("", text: $text) }
  }

  @Test func theSelectionFollowsItsItemAndFallsBackToItsNumber() async {
    final class Source { var names = ["a", "b", "c", "d"] }
    let source = Source()
    let pilot = await Pilot { List(source.names, id: \.self) { Text($0) } }
    await pilot.press("j", "j")
    source.names = ["z", "y", "a", "b", "d", "c"]
    await pilot.relaunch()
    #expect(pilot.selection == "c")
    source.names = ["z", "y"]
    await pilot.relaunch()
    #expect(pilot.selection == "y")
  }

  @Test func aListSkipsPlainRowsAndStillShowsThem() async {
    let pilot = await Pilot(rows: 7) {
      List {
        Text("Head")
        ForEach(0..<4) { Button("Row \($0)") {} }
        Text("Foot")
      }
    }
    #expect(pilot.content == ["   Head", " ▸ Row 0", "   Row 1"])
    await pilot.press("G")
    #expect(pilot.content == ["   Row 2", " ▸ Row 3", "   Foot"])
  }

  @Test func theWheelScrollsAndAClickOpens() async throws {
    var opened: [Int] = []
    let pilot = await Pilot(rows: 9) { List(0..<50) { row in Button("Row \(row)") { opened.append(row) } } }
    await pilot.scroll(by: 2)
    #expect(pilot.content.first == " ▸ Row 6")
    try await pilot.click("Row 8")
    #expect(opened == [8])
    #expect(pilot.lines[7].contains("9/50"))
  }

  @Test func aScrollViewStepsThroughLinksAndNeverOpensAHiddenOne() async {
    var opened: [String] = []
    let pilot = await Pilot(rows: 7) {
      ScrollView {
        Button("First") { opened.append("first") }
        Text("1\n2\n3\n4")
        Button("Last") { opened.append("last") }
      }
    }
    await pilot.press(.downArrow, .return)
    #expect(pilot.content == [" 1", " 2", " 3"])
    await pilot.press(.downArrow, .downArrow, .return, "g", .return)
    #expect(opened == ["last", "first"])
  }

  @Test func aFieldEditsByWholeCharacter() async {
    let pilot = await Pilot { Field() }
    await pilot.type("one 味e\u{301}👩‍👩‍👧 q")
    await pilot.press(.leftArrow, .leftArrow, .delete, .delete)
    #expect(pilot.content == [" one 味 q"])
    #expect(pilot.cursor?.column == 7)
    await pilot.press("w", modifiers: .control)
    await pilot.press(.home, .deleteForward, .rightArrow)
    await pilot.press("k", modifiers: .control)
    await pilot.paste("\u{1B}x\r\ny")
    #expect(pilot.content == [" nx y"])
    await pilot.press("a", "e", "u", modifiers: .control)
    #expect(pilot.content == [" ________"])
  }

  @Test func aLongFieldScrollsToItsCursorAndTabLeavesIt() async {
    let pilot = await Pilot(columns: 10) { Field() }
    await pilot.type("abcdefghijkl")
    #expect(pilot.content == [" fghijkl"])
    await pilot.press(.tab, "q")
    #expect(!pilot.isRunning)
  }

  @Test func laysOutRowsColumnsAndFrames() async {
    let pilot = await Pilot(columns: 22, rows: 10) {
      HStack {
        Text("A rather long name here").lineLimit(1)
        Spacer()
        Text("3.49")
      }
      Divider()
      Text("mid").frame(maxWidth: .infinity, alignment: .center)
      Text("wide").hidden(whenNarrowerThan: 21)
      Text("wraps by the word, always").padding(.leading, 4)
    }
    #expect(
      pilot.content == [
        " A rather long…  3.49", " ────────────────────", "         mid", "     wraps by the",
        "     word, always",
      ])
  }

  @Test func onChangeTakesZeroOneOrTwoParameters() async {
    struct Watcher: View {
      @State var value: Int?
      @State var log = ""

      var body: some View {
        Button("Log\(log)") { value = 1 }
          .onChange(of: value) { log += " none" }
          .onChange(of: value) { new in log += " \(new ?? 0)" }
          .onChange(of: value) { old, new in log += " \(old ?? 0)→\(new ?? 0)" }
      }
    }
    let pilot = await Pilot { Watcher() }
    await pilot.press(.return, .return)
    #expect(pilot.selection == "Log 0→1 1 none")
  }

  @Test func helpListsTheLiveBindings() async {
    let pilot = await Pilot { Button("Frobnicate") {}.keyboardShortcut("f", modifiers: .control) }
    #expect(pilot.lines.last?.contains("ctrl-f frobnicate") == true)
    await pilot.press("?")
    #expect(pilot.content.contains { $0.contains("ctrl-f") && $0.contains("frobnicate") })
    #expect(pilot.content.first?.contains("This screen") == true)
  }
}
