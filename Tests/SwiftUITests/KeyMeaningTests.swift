import SwiftUI
import TerminalUITesting
import Testing

/// A key acts on what is in sight, and keeps its meaning under the fingers.
@MainActor
struct KeyMeaningTests {
  @Observable fileprivate final class Switch { var isOn = false }

  @Test func typingDoesNotAnswerAnAlertThatOpenedByItself() async {
    let asks = Switch()
    let pilot = await Pilot.showing("") { text in
      TextField("Message", text: text).alert("Run it?", isPresented: Bindable(asks).isOn) {
        Button("Allow") { text.wrappedValue = "allowed" }
      }
    }
    pilot.typingPause = .seconds(3600)
    await pilot.type("hi")
    asks.isOn = true
    await pilot.press("x", .return)
    #expect(pilot.screen.contains("Run it?"))
    pilot.typingPause = .zero
    await pilot.press(.return)
    #expect(pilot.value == "allowed")
  }

  @Test func aBusyFieldKeepsTheFocusAndItsLettersAreNoCommands() async {
    let busy = Switch()
    let pilot = await Pilot.showing("") { text in
      TextField("Message", text: text).onSubmit { busy.isOn = true }.disabled(busy.isOn)
      Button("Erase", role: .destructive) { text.wrappedValue = "erased" }
    }
    await pilot.press("a", .return, "j", "q", .return)
    busy.isOn = false
    await pilot.press("b")
    #expect(pilot.value == "ab")
  }

  @Test(arguments: [false, true])
  func theFocusWaitsForAButtonThatAProgressViewReplaces(isInForm: Bool) async {
    let busy = Switch()
    let pilot = await Pilot.showing("") { log in
      let buttons = Group {
        if busy.isOn {
          ProgressView()
        } else {
          Button("Sync") { (log.wrappedValue, busy.isOn) = (log.wrappedValue + "s", true) }
        }
        Button("Erase", role: .destructive) { log.wrappedValue += "!" }
      }
      if isInForm { Form { buttons } } else { buttons }
    }
    await pilot.press(.return, .return)
    busy.isOn = false
    await pilot.press(.return)
    #expect(pilot.value == "ss")
    await pilot.press(.downArrow, .return)
    #expect(pilot.value == "ss!")
  }

  @Test func whatATypedLetterOpensWaitsForAPause() async {
    let pilot = await Pilot.showing("") { text in
      TextField("Code", text: text)
        .alert("Too long", isPresented: .constant(text.wrappedValue.count == 2)) {
          Button("Clear") { text.wrappedValue = "" }
        }
    }
    pilot.typingPause = .seconds(3600)
    await pilot.press("a", "b", "c", .return)
    #expect(pilot.value.hasPrefix("ab"))
  }

  @Test func enterDoesNotPassToTheNextItemOfAMenu() async {
    let isOver = Switch()
    let pilot = await Pilot.showing("") { log in
      Menu("Job") {
        if !isOver.isOn { Button("Pause") {} }
        Button("Restart") { log.wrappedValue = "restarted" }
      }
    }
    await pilot.press(.return)
    isOver.isOn = true
    await pilot.press(.return)
    #expect(pilot.value == "")
    #expect(!pilot.screen.contains("Restart"))
  }

  @Test func ticksLeaveWithTheirList() async {
    let isEmpty = Switch()
    let pilot = await Pilot.showing(Set<Int>()) { ticked in
      if isEmpty.isOn { Text("None") } else { List([1], id: \.self, selection: ticked) { Text("Row \($0)") } }
    }
    await pilot.press(" ")
    #expect(pilot.value == "[1]")
    isEmpty.isOn = true
    #expect(await pilot.wait { pilot.value == "[]" })
  }

  @Test func enterIsTheSingleTapOfAViewThatHasBoth() async {
    let pilot = await Pilot.showing("") { log in
      Text("Photo").onTapGesture(count: 2) { log.wrappedValue += "2" }.onTapGesture {
        log.wrappedValue += "1"
      }
    }
    await pilot.press(.return, ".")
    #expect(pilot.value == "12")
  }

  @Test func aLetterNeverPassesToAnotherButton() async {
    let pilot = await Pilot.showing([String]()) { log in
      Text("Task").toolbar {
        if log.wrappedValue.isEmpty { Button("Done") { log.wrappedValue.append("done") } }
        Button("Duplicate") { log.wrappedValue.append("duplicated") }
        Button("Delete", role: .destructive) { log.wrappedValue.append("deleted") }
        Button("Cancel", role: .cancel) { log.wrappedValue.append("cancelled") }
      }
    }
    await pilot.type("ddc")
    #expect(pilot.value == #"["done"]"#)
    #expect(pilot.hints.hasPrefix(" u duplicate  D delete  esc cancel"))
  }

  @Test func aShortcutWithoutItsModifiersLandsOnNoEditingKey() async {
    let pilot = await Pilot.showing(0) { count in
      Button("Nothing") {}
      Button("Erase all") { count.wrappedValue += 1 }.keyboardShortcut(
        .delete, modifiers: [.command, .shift])
    }
    await pilot.press(.delete)
    #expect(pilot.value == "0")
    await pilot.press("e")
    #expect(pilot.value == "1")
  }

  @Test func commandSIsControlSInAnEditor() async {
    let pilot = await Pilot.showing("") { text in
      TextEditor(text: text)
        .toolbar {
          Button("Keep") { text.wrappedValue += " saved" }.keyboardShortcut("s", modifiers: .command)
        }
    }
    await pilot.type("s")
    await pilot.press("s", modifiers: .control)
    #expect(pilot.value == "s saved")
  }

  @Test func aKeyPressHasOnlyTheModifiersThatWereHeld() async {
    var presses: [KeyPress] = []
    let pilot = await Pilot {
      Text("Board").focusable().onKeyPress {
        presses.append($0)
        return .handled
      }
    }
    await pilot.press("k", "K", .return)
    await pilot.press("k", modifiers: .option)
    #expect(presses.map(\.modifiers) == [[], .shift, [], .option])
    #expect(presses.map(\.characters) == ["k", "K", "\r", "k"])
  }

  @Test func aRowThatIsFilteredOutLosesItsTick() async {
    let filters = Switch()
    let pilot = await Pilot.showing(Set<String>()) { ticked in
      List(filters.isOn ? ["tmp"] : ["thesis", "tmp"], id: \.self, selection: ticked) { Text($0) }
    }
    await pilot.press(" ", .downArrow, " ")
    filters.isOn = true
    #expect(await pilot.wait { pilot.value == #"["tmp"]"# })
  }

  @Test(arguments: [[.deleteForward], [".", .return]] as [[KeyEquivalent]])
  func deleteAndTheMenuActOnTheTickedRows(keys: [KeyEquivalent]) async {
    let pilot = await Pilot.showing(["one", "two", "three"]) { rows in
      Stateful(value: Set<String>()) { ticked in
        List(selection: ticked) {
          ForEach(rows.wrappedValue, id: \.self) { Text($0) }.onDelete {
            rows.wrappedValue.remove(atOffsets: $0)
          }
        }
        .contextMenu(forSelectionType: String.self) { ids in
          if !ids.isEmpty { Button("Remove") { rows.wrappedValue.removeAll(where: ids.contains) } }
        }
      }
    }
    await pilot.press(" ", .downArrow, " ", .downArrow)
    for key in keys { await pilot.press(key) }
    #expect(pilot.value == #"["three"]"#)
  }

  @Test func scrollingNeverChangesASelection() async {
    let pilot = await Pilot.showing(Int?.some(1)) { chosen in
      ScrollViewReader { proxy in
        List(1...99, id: \.self, selection: chosen) { Text("Mail \($0)") }
          .toolbar { Button("End") { proxy.scrollTo(99) } }
      }
    }
    await pilot.press("e")
    #expect(pilot.screen.contains("Mail 99"))
    #expect(pilot.value == "Optional(1)")
  }

  @Test(arguments: [200, 2000])
  func theLinesOfARollingLogStayWhileTheyAreRead(count: Int) async {
    let pilot = await Pilot.showing(0) { dropped in
      ScrollView {
        ForEach(dropped.wrappedValue..<dropped.wrappedValue + count, id: \.self) { Text("Entry \($0)") }
      }
      .defaultScrollAnchor(.bottom)
      .toolbar { Button("Roll") { dropped.wrappedValue += 1 } }
    }
    await pilot.press(.pageUp, .pageUp)
    let before = pilot.lines[3..<20]
    await pilot.type("rrr")
    #expect(pilot.value == "3")
    #expect(pilot.lines[3..<20] == before)
  }
}
