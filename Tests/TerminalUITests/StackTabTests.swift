import PilotSteps
import TerminalUITesting
import TestSupport
import Testing

@MainActor
struct StackTabTests {
  @Test(arguments: [true, false])
  func eachTabKeepsItsOwnStackAndRowsAcrossARelaunch(hasRouter: Bool) async {
    await NumberTree.run(hasRouter: hasRouter) { pilot in
      await pilot.perform(.down, .open, .down, .down, .newTab)
      #expect(pilot.lines[0] == "  1 N1  [2 N1]")
      await pilot.perform(.back, .lastRow, .open, .down, .open, .back)
      await pilot.relaunch()
      #expect(pilot.lines[0] == "  1 N1  [2 N99]")
      await pilot.perform(.tab(1))
      #expect(pilot.selection == "Row 2")
      await pilot.perform(.back)
      #expect(pilot.selection == "Row 1")
      await pilot.perform(.tab(2), .forward)
      #expect(pilot.crumbs == "Top › N99 › N1")
    }
  }

  @Test(arguments: [true, false])
  func aClosedTabJoinsThePlacesAndTheBarGoes(hasRouter: Bool) async {
    await NumberTree.run(hasRouter: hasRouter) { pilot in
      await pilot.perform(.newTab, .down, .down, .open, .closeTab, .closeTab)
      #expect(pilot.lines[0] == " Top")
      await pilot.press("'", .return)
      #expect(pilot.lines[0] == " Top › N2")
    }
  }

  @Test func thereAreAtMostNine() async {
    await NumberTree.run(hasRouter: true) { pilot in
      await pilot.perform(.newTab.times(9))
      #expect(pilot.lines[0].contains("[9 Top]"))
      #expect(pilot.screen.contains("There can be 9 tabs"))
    }
  }

  @Test func aNewStackLeavesTheOtherTabs() async {
    await NumberTree.run(hasRouter: true) { pilot in
      await pilot.perform(.open, .newTab, .stackPanel)
      await pilot.press("n", modifiers: .control)
      await pilot.relaunch()
      #expect(pilot.lines[0] == "  1 N0  [2 Top]")
    }
  }

  @Test(arguments: seeds(0..<6 as Range<UInt64>))
  func afterAnyKeysARelaunchShowsTheSameScreen(seed: UInt64) async {
    var random = SeededGenerator(seed: seed)
    await NumberTree.run(hasRouter: seed.isMultiple(of: 2)) { pilot in
      for _ in 0..<8 {
        await pilot.type(
          String((0..<12).compactMap { _ in "lllhhjjk]tx123m'b".randomElement(using: &random) }))
        let before = pilot.lines.dropLast(2)
        await pilot.relaunch()
        #expect(pilot.lines.dropLast(2) == before)
      }
    }
  }
}
