import Catalog
import PilotSteps
import TerminalUITesting
import TestSupport
import Testing

@testable import CrumbsApp

@MainActor
struct CarelessUseTests {
  let sample: Shop

  init() throws { sample = try .sample() }

  @Test(.enabled(if: isSoaking), arguments: LinkTests.links)
  func englishWordsNeverEraseTheStackOrStopItSaving(link: String) async throws {
    let prose = try #require(sample.cookbook).recipes.flatMap(\.steps).joined(separator: " ")
    let words = prose.split(separator: " ").map(String.init) + ["beef", "bench", "bell", "Bengal"]
    var random = SeededGenerator(seed: UInt64(link.utf8.reduce(0) { $0 + Int($1) }))
    let pilot = await Pilot.crumbs(shop: sample)
    let file = pilot.stateDirectory.path + "/stack.json"
    for round in soak(12) {
      await pilot.relaunch(opening: URL(string: "crumbs://" + link))
      // Every other round starts in the stack panel, where the destructive keys are.
      await pilot.type(round.isMultiple(of: 2) ? "beef bench" : "")
      for _ in 0..<6 where pilot.isRunning {
        await pilot.type(random.pick(words) + " ")
        try #require(!pilot.screen.contains("Not sav"), "\(pilot.screen)")
      }
      let trail = pilot.trail
      await pilot.relaunch()
      #expect(pilot.trail == trail)
      #expect(FileManager.default.fileExists(atPath: file))
      #expect(!FileManager.default.fileExists(atPath: file + ".previous"))
    }
  }

  @Test(arguments: ["spices", "nothing matches this"])
  func backAndForwardPassThroughASearch(text: String) async {
    let pilot = await Pilot.crumbs(columns: 120, shop: sample)
    await pilot.press(.return, .return, "/")
    await pilot.type(text)
    await pilot.press(.escape, "~", "]", "]", "]", "]")
    #expect(pilot.trail.hasSuffix("75 g › Search: \(text)"))
    await pilot.perform(.back.times(3))
    #expect(pilot.trail == "Crumbs")
  }

  @Test func aSearchThatOpensWithAQueryStartsOnItsResults() async {
    let pilot = await Pilot.crumbs(columns: 120, shop: sample)
    await pilot.press(.return, .return, "s")
    #expect(await pilot.wait { pilot.selection.contains("Ground cumin") } && pilot.cursor == nil)
    await pilot.press(.downArrow, .return, "h", "h", "h")
    #expect(pilot.trail == "Crumbs › Products")
    await pilot.perform(.root, .forward.times(4))
    #expect(pilot.trail.hasSuffix("Search: Spices › Ground coriander, 40 g"))
  }

  @Test func backSelectsTheSameProductAfterItsMadeUpIdHasChanged() async throws {
    func shop(from first: Int, price: Int) throws -> Shop {
      try Shop(csv: "name,price\n" + (first..<30).map { "Tea \($0),\(price)\n" }.joined())
    }
    var current = try shop(from: 10, price: 1)
    let pilot = await Pilot.crumbs(shop: current)
    await pilot.press(.return, "j", "j", .return)
    current = try shop(from: 0, price: 2)
    await pilot.relaunch()
    await pilot.press(.escape)
    #expect(pilot.selection.contains("Tea 12"))
  }

  @Test func aFilterThatWasClearedWithItsCursorInsideOpensAgain() async throws {
    let shop = try Shop.sample()
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.press(.downArrow, .return, "/", "a", .leftArrow, .escape, "/")
    await pilot.relaunch()
    await pilot.type("dr")
    #expect(pilot.trail == "Crumbs › Categories: dr")
  }
}
