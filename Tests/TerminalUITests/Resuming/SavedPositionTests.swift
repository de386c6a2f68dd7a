import TerminalUITesting
import TestSupport
import Testing

/// A saved cursor, row or line may lie outside what the app shows today.
@MainActor
struct SavedPositionTests {
  @Test func aFieldThatSubmittingClearsTakesMoreText() async {
    struct Chat: View {
      @State var text = ""

      var body: some View { TextField("Say", text: $text).onSubmit { text = "" } }
    }
    let pilot = await Pilot.resuming(Chat())
    await pilot.press("a", "b", .home, .return, "c", "d")
    #expect(pilot.content == [" cd"])
  }

  @Test func aCursorInTextThatWasNotSavedStartsOver() async {
    struct SignIn: View {
      @State var password = ""

      var body: some View { SecureField("Password", text: $password) }
    }
    let pilot = await Pilot.resuming(SignIn())
    await pilot.press("a", "b", .leftArrow)
    await pilot.relaunch()
    await pilot.type("c")
    #expect(pilot.content == [" •"])
  }

  struct Controls: View {
    let count: Int
    @State var line = ""
    @State var note = ""

    var body: some View {
      TextField("Line", text: $line).onSubmit { (line, note) = ("", "") }
      TextEditor(text: $note)
      List(0..<count, id: \.self) { row in
        HStack {
          Button("Row \(row)") {}
          Button("More") {}
        }
      }
      ScrollView([.horizontal, .vertical]) { ForEach(0..<count, id: \.self) { Button("Line \($0)") {} } }
      Text("The end")
    }
  }

  @Test(arguments: seeds(1...8 as ClosedRange<UInt64>))
  func anySavedNumberFitsAnyContent(seed: UInt64) async throws {
    var random = SeededGenerator(seed: seed)
    let keys: [KeyEquivalent] = [
      "a", "味", .return, .leftArrow, .rightArrow, .upArrow, .downArrow, .home, .end, .pageDown, .tab, .delete,
    ]
    var count = 40
    let pilot = await Pilot.resuming(Controls(count: count))
    let file = pilot.stateDirectory.appending(path: "scene.json")
    for _ in soak(30) {
      for _ in 0..<10 { await pilot.press(random.pick(keys)) }
      await pilot.quit()
      let numbers = ["0", "1", "2", "39", "-1", "4294967295", "9223372036854775807", "1e99"]
      let changed = try String(contentsOf: file, encoding: .utf8)
        .replacing(/"(row|top|left|tail|number)":\d+/) { "\"\($0.1)\":\(random.pick(numbers))" }
      try Data(changed.utf8).write(to: file)
      count = random.pick([0, 1, 3, 40])
      await pilot.relaunch()
      #expect(pilot.screen.contains("The end"))
    }
  }
}
