import TerminalUITesting
import TestSupport
import Testing

/// The files in `Fixtures/c00ada9` were written by that release.
@MainActor
struct EarlierReleaseTests {
  func launch(on name: String, _ scene: @escaping () -> some Scene) async throws -> Pilot {
    let folder = Checkout.root.appending(path: "Tests/TerminalUITests/Fixtures/c00ada9/\(name)")
    return try await Pilot(stateDirectory: folder, scene: scene)
  }

  @Test(arguments: [false, true])
  func everyPartOfATreeComesBack(isSavedAgain: Bool) async throws {
    let pilot = try await launch(on: "almanac") { WindowGroup { Almanac() }.restoresNavigation() }
    if isSavedAgain {
      await pilot.press("!", .delete)
      await pilot.relaunch()
    }
    #expect(pilot.crumbs == "Events › Eclipse")
    #expect(pilot.screen.contains("│ dark"))
    #expect(pilot.screen.contains("Resumed"))

    await pilot.press(.escape, "2")
    #expect(pilot.screen.contains("Home Oslo, work Bergen."))
    #expect(pilot.selection == "[x] Lunar")

    await pilot.press("1")
    #expect(pilot.crumbs == "Months › Index › May")
    #expect(pilot.screen.contains("warm"))

    await pilot.press("4", .return)
    #expect(pilot.selection == "Season: winter")
  }

  @Test func aClosedSheetReopensWithItsText() async throws {
    let pilot = try await launch(on: "almanac") { WindowGroup { Almanac() }.restoresNavigation() }
    // The open sheet is emptied first, or Forward would prefer it to the one that was closed earlier.
    await pilot.press("u", modifiers: .control)
    await pilot.press(.escape, "]")
    #expect(pilot.crumbs == "Events › Diary")
    #expect(pilot.screen.contains("│ dear"))
  }

  @Test func anAppThatDidNotResumeStillStartsAtItsRoot() async throws {
    let pilot = try await launch(on: "unsaved") { WindowGroup { Almanac() } }
    #expect(pilot.crumbs == "Months")
    #expect(!pilot.reportsLoss)
    await pilot.press("3")
    #expect(pilot.crumbs == "Events")
  }

  @Test func theWindowsStorageComesBackFromTheFileOfARouterThatIsMadeLate() async throws {
    let pilot = try await launch(on: "nested") { WindowGroup { NestedLogbook() } }
    for _ in 1...2 {
      #expect(pilot.content == [" Page 2 of 2"])
      await pilot.relaunch()
    }
  }

  @Test func tabsAroundARouterComeBackFromTheirOwnFile() async throws {
    let pilot = try await launch(on: "tabbed") { WindowGroup { TabbedLogbook() }.restoresNavigation() }
    for _ in 1...2 {
      #expect(pilot.content.last == " Page 1 of 1")
      await pilot.relaunch()
    }
  }
}
