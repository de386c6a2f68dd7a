import TerminalUITesting
import TestSupport
import Testing

@testable import CrumbsApp

@MainActor
struct RandomKeysTests {
  static let keys: [KeyEquivalent] = [
    .return, .return, .return, .return, .downArrow, .downArrow, .downArrow, .upArrow, .leftArrow, .rightArrow,
    .escape,
    .pageDown, .pageUp, .home, .end, .tab, .delete, .deleteForward, "j", "k", "g", "G", "s", "/", ":", "?",
    "]",
    "[", "~", "b", "y", "a", "r", " ", "é", "味", "o", "J", "K", "t", "x", "1", "2", "m", "'",
  ]

  @Test(arguments: seeds(1...6 as ClosedRange<UInt64>))
  func nothingCrashesAndARelaunchReproducesTheScreen(seed: UInt64) async throws {
    var random = SeededGenerator(seed: seed)
    let shop = try Shop.sample()
    let pilot = await Pilot.crumbs(shop: shop)
    // A first launch has a line that no later one has.
    await pilot.press(.return, .escape)
    await pilot.relaunch()
    for _ in soak(25) {
      for _ in 0..<12 {
        switch random.below(20) {
        case 0:
          await pilot.resize(columns: random.pick([1, 7, 40, 81, 130]), rows: random.pick([1, 5, 10, 24]))
        case 1: await pilot.click(column: random.below(60), row: random.below(9))
        case 2: await pilot.scroll(by: random.below(7) - 3)
        case 3: await pilot.paste(random.awkwardText())
        case 4: await pilot.press("/", "a", random.pick([.leftArrow, .home]), .escape, "/")
        default: await pilot.press(random.pick(Self.keys))
        }
      }
      // A click on the hints can quit, or erase the file.
      if !pilot.isRunning
        || !FileManager.default.fileExists(atPath: pilot.stateDirectory.path + "/stack.json")
      {
        await pilot.relaunch()
      }
      // Neither a transient screen nor a question comes back.
      if pilot.tree.contains("transient") || pilot.screen.contains("Stay") { await pilot.relaunch() }
      let before = await snapshot(of: pilot)
      await pilot.relaunch()
      let after = await snapshot(of: pilot)
      #expect(after == before)
    }
  }

  /// The screen and cursor, once a redraw has cleared any notice.
  func snapshot(of pilot: Pilot) async -> String {
    await pilot.press("l", modifiers: .control)
    #expect(await pilot.wait { !pilot.screen.contains("searching") && !pilot.screen.contains("ordering") })
    return pilot.screen + "\n\(pilot.cursor ?? (-1, -1))"
  }
}
