import SwiftUI
import Terminal
import TerminalUITesting
import TestSupport
import Testing

/// Dates, undo, finding and coloured text.
@MainActor
struct ToolPartTests {
  static let noon = Date(timeIntervalSince1970: 1_799_150_400)

  @Test(arguments: [
    ("+", "2027-01-06"), ("--", "2027-01-03"), ("2027-02-01", "2027-02-01"), ("3.2.2027", "2027-02-03"),
    ("2027-02-30", "2027-01-05"), ("2027-06-01", "2027-01-05"), ("---------", "2027-01-01"),
  ])
  func aDatePickerStepsReadsAndKeepsToItsRange(keys: String, day: String) async {
    let pilot = await Pilot.showing(Self.noon) {
      DatePicker(
        "Due", selection: $0, in: Self.noon - 4 * 86400...Self.noon + 90 * 86400, displayedComponents: .date
      )
      .environment(\.locale, Locale(identifier: "de_DE"))
    }
    await pilot.type(keys)
    #expect(pilot.value.hasPrefix(day))
  }

  @Test func aDateResumesThoughItStartsAtAnotherMoment() async {
    var start = Self.noon
    let pilot = await Pilot {
      WindowGroup { Stateful(value: start) { DatePicker("Due", selection: $0) } }.restoresNavigation()
    }
    await pilot.type("2030-03-04")
    pilot.kill()
    start += 86400
    await pilot.relaunch()
    #expect(pilot.value.hasPrefix("2030-03-04"))
    #expect(!pilot.screen.contains("could not"))
  }

  @Test func undoTakesBackAWordAtATimeAndYankPutsBackWhatWasErased() async {
    let pilot = await Pilot.showing("") { TextField("Note", text: $0) }
    await pilot.type("one two")
    await pilot.press("w", "a", "y", modifiers: .control)
    #expect(pilot.value == "twoone")
    await pilot.press("_", "_", modifiers: .control)
    #expect(pilot.value == "one two")
    await pilot.press("_", modifiers: .control)
    #expect(pilot.value == "one")
  }

  @Test func enoughUndoingGivesBackTheFirstText() async {
    for seed in soak(30) {
      var random = SeededGenerator(seed: UInt64(seed))
      let pilot = await Pilot.showing("né 🎈") { TextEditor(text: $0) }
      for _ in 0..<12 {
        await pilot.paste(random.awkwardText())
        await pilot.press(random.pick([.leftArrow, .home, .delete, .deleteForward, .return, "\u{301}"]))
        await pilot.press(random.pick(["u", "k", "w", "y", "_"]), modifiers: .control)
      }
      for _ in 0..<36 { await pilot.press("_", modifiers: .control) }
      #expect(pilot.value == "né 🎈", "seed \(seed)")
    }
  }

  @Test func aSecureFieldKeepsNoHistory() async {
    let pilot = await Pilot.showing("") { SecureField("Password", text: $0) }
    await pilot.type("secret")
    await pilot.press("u", "_", "y", modifiers: .control)
    #expect(pilot.value == "")
  }

  @Test(arguments: [(300, false), (6000, false), (6000, true)])
  func findingCountsTheMatchesAndGoesThroughThem(count: Int, isOneText: Bool) async {
    let lines = (1...count).map { $0 % (count / 3) == 0 ? "An Error at \($0)" : "A quiet line \($0)" }
    let pilot = await Pilot {
      WindowGroup {
        ScrollView {
          if isOneText {
            Text(lines.joined(separator: "\n"))
          } else {
            ForEach(lines, id: \.self) { Text($0) }
          }
        }
      }
      .restoresNavigation()
    }
    await pilot.type("/err")
    await pilot.relaunch()
    await pilot.type("or")
    await pilot.press(.return, "n")
    let row = pilot.lines.firstIndex(of: " An Error at \(2 * count / 3)") ?? 0
    #expect(pilot.style(column: 4, row: row).traits.contains(.reverse))
    #expect(pilot.screen.contains("/error  2 of 3"))
    await pilot.type("NN")
    #expect(pilot.screen.contains("An Error at \(count)"))
    await pilot.relaunch()
    #expect(pilot.screen.contains("/error  3 of 3"))
    await pilot.press("n")
    #expect(pilot.screen.contains("/error  1 of 3"))
  }

  @Test func theAppsOwnSlashComesBeforeFinding() async {
    let pilot = await Pilot.showing(0) { count in
      ScrollView { Text("Words") }.toolbar {
        Button("Search") { count.wrappedValue += 1 }.keyboardShortcut("/")
      }
    }
    await pilot.press("/")
    #expect(pilot.value == "1")
  }

  @Test func anAttributedStringKeepsItsColoursAndNoControlCode() async {
    var added = AttributedString("+ new\u{1B}[2J")
    added.backgroundColor = .green
    var removed = AttributedString("\n- old")
    removed.foregroundColor = .red
    let pilot = await Pilot { Text(added + removed) }
    #expect(pilot.lines[2...3] == [" + new�[2J", " - old"])
    #expect([2, 3].map { pilot.style(column: 1, row: $0) } == [Style(on: .green), Style(.red)])
  }
}
