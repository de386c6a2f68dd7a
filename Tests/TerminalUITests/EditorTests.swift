import TerminalUITesting
import TestSupport
import Testing

@testable import TerminalUI

@MainActor
struct EditorTests {
  struct Note: View {
    @State var text = ""

    var body: some View {
      TextEditor(text: $text)
      Button("Count \(text.count)") {}
    }
  }

  @Test func textWrapsByWordAndAKillKeepsItWithItsCursor() async {
    let pilot = await Pilot.resuming(columns: 22, rows: 9, Note())
    await pilot.type("one two three four five")
    await pilot.press(.return, "6", .upArrow, "!")
    #expect(pilot.content == [" │ one two three", " │ f!our five", " │ 6", " │", "   Count 26"])
    let before = (pilot.content, pilot.cursor?.column, pilot.cursor?.row)
    await pilot.killAndLaunch()
    #expect((pilot.content, pilot.cursor?.column, pilot.cursor?.row) == before)
  }

  @Test func pastedLineEndsOfEveryKindAreLinesAndOtherCodesAreSpaces() async {
    let pilot = await Pilot.resuming(columns: 30, rows: 11, Note())
    await pilot.paste("a\rb\r\nc\n\nd\u{1B}[2J\te")
    #expect(pilot.content.prefix(5) == [" │ a", " │ b", " │ c", " │", " │ d [2J   e"])
  }

  @Test func upAndDownKeepTheirColumnAndLeaveAtTheEnds() async {
    let pilot = await Pilot.resuming(columns: 30, rows: 10, Note())
    await pilot.paste("first line\nx\nthird one")
    await pilot.press(.upArrow, .upArrow, "^")
    #expect(pilot.content[0] == " │ first lin^e")
    await pilot.press(.home, "<", .end, ">", .downArrow, .downArrow, .downArrow)
    #expect(pilot.content[0] == " │ <first lin^e>")
    #expect(pilot.selection == "Count 25")
  }

  @Test func aLongTextScrollsAndComesBackAsItWasScrolled() async {
    let pilot = await Pilot.resuming(columns: 30, rows: 9, Note())
    await pilot.paste((1...500).map { "line \($0)" }.joined(separator: "\n"))
    await pilot.press(.pageUp, .pageUp, .downArrow)
    #expect(Array(pilot.content.prefix(4)) == (494...497).map { " │ line \($0)" })
    await pilot.killAndLaunch()
    #expect(pilot.content[0] == " │ line 494")
    #expect(pilot.cursor?.row == 3)
  }

  @Test func aVerticalFieldGrowsWithinItsLimitsAndSubmitsIfItCan() async {
    struct Message: View {
      @State var text = ""
      @State var subject = ""

      var body: some View {
        TextField("Say", text: $text, axis: .vertical).lineLimit(2...3)
        TextField("Subject", text: $subject, axis: .vertical).onSubmit { subject = "sent" }
      }
    }
    let pilot = await Pilot.resuming(Message())
    #expect(pilot.content == [" │ Say", " │", " │ Subject"])
    await pilot.press("a", .return, "b", .return, "c", .return, "d", .tab, "x", .return)
    #expect(pilot.content == [" │ b", " │ c", " │ d", " │ sent"])
  }

  @Test(arguments: seeds(1...8 as ClosedRange<UInt64>))
  func linesAreTheSameFromEitherEndAndHoldAllTheText(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let pieces =
      ["word ", "a", "漢字", "e\u{301}", "👩‍👩‍👧", " ", "\t"] + (seed.isMultiple(of: 2) ? ["\n", "\r\n"] : [])
    let text = (0..<2500).map { _ in random.pick(pieces) }.joined()
    var wrapped = WrappedText(text, width: random.pick([1, 2, 17, 80]))
    let first = wrapped.line(at: text.startIndex)
    let last = wrapped.line(at: text.endIndex)
    let down = [first] + wrapped.lines(beyond: first, count: 100_000)
    #expect(down == wrapped.lines(beyond: last, count: -100_000).reversed() + [last])
    #expect(down.map { text[$0] }.joined() == text)
  }
}
