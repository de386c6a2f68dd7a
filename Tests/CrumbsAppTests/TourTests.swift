import PilotSteps
import TerminalUITesting
import TestSupport
import Testing

@testable import CrumbsApp

@MainActor
struct TourTests {
  let shop: Shop

  init() throws {
    shop = try Shop.sample()
  }

  @Test(arguments: [
    ("gate", "", "▸ Sign in"), ("gate", "l", "▸ Sign out"), ("gate", "lljjl", "▸ Sign in"),
    ("leaving", "hi", "   hi"), ("transient", "", "▸ A value"), ("destination", "l", "the value 7"),
    ("result", "ljl", "Colour: green"),
    ("sheet", "lhi", "│ hi"),
  ])
  func eachStepDoesWhatItSaysOfAKill(step: String, keys: String, text: String) async {
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "tour")
    await pilot.go(to: "tour/" + step)
    await pilot.type(keys)
    pilot.kill()
    await pilot.relaunch()
    #expect(pilot.screen.contains(text))
  }

  @Test func besideThePaneTheTourCutsNoCodeAndDoesNotOfferThePane() async {
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "tour")
    #expect(pilot.screen.contains("B shows"))
    await pilot.press("B")
    #expect(!pilot.screen.contains("B shows"))
    #expect(pilot.lines[3].contains(".navigationDestination(for: Int.self) { … }"))
    #expect(!pilot.lines.contains { $0.contains("… │") })
  }

  @Test func thePaymentCountsEachTimeThatItRan() async {
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "tour/transient")
    await pilot.relaunch()
    await pilot.go(to: "tour/transient")
    #expect(pilot.screen.contains("Charged 2 times"))
  }

  @Test(arguments: [(119, false), (120, true)])
  func aFirstLaunchInAWideWindowShowsTheRouterUntilItIsHidden(columns: Int, showsPane: Bool) async {
    let pilot = await Pilot.crumbs(columns: columns, shop: shop)
    #expect(pilot.screen.contains("B hides") == showsPane)
    await pilot.press("B")
    await pilot.relaunch()
    #expect(pilot.screen.contains("B hides") != showsPane)
  }

  @Test(.enabled(if: isSoaking)) func aPlacesLinkKeepsRowsFilterAndOrderAndOpensOnlyOnItsCatalogue()
    async throws
  {
    let (sender, receiver) = await (Pilot.crumbs(shop: shop), Pilot.crumbs(shop: shop))
    await sender.perform(.down, .open, .lastRow, .up.times(3), .open, .search("gr"))
    await sender.press(.tab, "o", "o", .downArrow, .return)
    await sender.perform(.stackPanel, .copyLink)
    let link = try #require(sender.clipboard)
    #expect(link.count < 450)
    await receiver.go(to: link)
    for _ in 0..<3 {
      for pilot in [sender, receiver] { await pilot.press(.leftArrow) }
      #expect(receiver.trail == sender.trail)
      #expect(receiver.selection == sender.selection)
    }
    let other = Shop(catalog: shop.catalog, origin: Shop.Origin(name: "other.csv"))
    let stranger = await Pilot.crumbs(shop: other)
    await stranger.go(to: link)
    #expect(stranger.screen.contains("this is a place in another catalogue"))
    #expect(stranger.trail == "Crumbs")
  }
}
