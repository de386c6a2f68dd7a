import Catalog
import TerminalUITesting
import TestSupport
import Testing

@testable import CrumbsApp

@MainActor
struct BrowsingTests {
  let sample: Shop

  init() throws { sample = try .sample() }

  @Test func aNewcomerFindsARecipeWandersAndResumes() async {
    let pilot = await Pilot.crumbs(columns: 120, shop: sample)
    await pilot.press("j", "j", "j", "j", .return, "/")
    await pilot.type("shak")
    await pilot.press(.return, .downArrow, .return)
    #expect(pilot.trail == "Crumbs › Recipes › Recipes: shak › Shakshuka › Ground cumin, 45 g")
    await pilot.press("s", "y")
    #expect(pilot.clipboard == "crumbs://search?q=Spices")
    await pilot.press("b", "j", "j", "j", .return)
    #expect(pilot.trail == "Crumbs › Recipes › Recipes: shak")
    await pilot.press("]", "q")
    await pilot.relaunch()
    #expect(pilot.trail == "Crumbs › Recipes › Recipes: shak › Shakshuka")
    #expect(pilot.selection.contains("ground cumin"))
    #expect(pilot.screen.contains("Resumed"))
  }

  @Test func searchFollowsEachKeyAndEditingNeverPops() async {
    let pilot = await Pilot.crumbs(columns: 50, rows: 9, shop: sample)
    await pilot.press("/", .delete, .leftArrow)
    await pilot.type("creme")
    #expect(await pilot.wait { pilot.screen.contains("2 of 180") })
    await pilot.press(.downArrow)
    #expect(
      pilot.screen == """
         Crumbs › Search: creme
        ──────────────────────────────────────────────────
         / creme                                2 of 180
           Name  Best match                        Price
           Crème fraîche, 200 ml                    1.49
         ▸ Crème de marrons, 250 g                  3.15

        ──────────────────────────────────────────────────
         enter open  tab results  esc back  ctrl-c quit
        """)
    await pilot.press(.delete, .delete, .return)
    #expect(pilot.trail.hasSuffix("Double cream, 300 ml"))
  }

  @Test func enterOpensAResultOfTheTextAsTypedWhileASearchIsStillRunning() async {
    let router = Router()
    let pilot = await Pilot { [sample] in
      SearchScreen(query: "", search: LiveSearch(patience: .zero)).environment(sample).environment(router)
        .modifier(WithProductActions())
    }
    await pilot.press("m", "i", "s", "o", .return)
    #expect(
      router.path
        == NavigationPath(
          sample.catalog.search("miso")?.products.prefix(1).map { ProductID(id: $0.id) } ?? []))
    #expect(router.count == 1)
    await pilot.press("x")
    #expect(await pilot.wait { pilot.screen.contains("No products match") })
  }

  @Test func backReturnsToTheSameRow() async {
    let pilot = await Pilot.crumbs(shop: sample)
    await pilot.type("l" + String(repeating: "j", count: 50))
    let before = pilot.lines.dropLast()
    #expect(pilot.selection.contains(sample.catalog[50].title))
    await pilot.press(.return, .escape)
    #expect(pilot.lines.dropLast() == before)
  }

  @Test func columnsFitWideLettersAndStayInLineBesideALongPrice() async throws {
    let rows = (0..<600).map {
      "\($0),Tea \($0),\($0 < 599 ? "山田製茶株式会社,Leaves" : "Fell,Bags"),\($0 == 1 ? "1234567.50" : "2.50")"
    }
    let shop = try Shop(csv: "id,title,brand,category,price\n" + rows.joined(separator: "\n"))
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.press(.return)
    #expect(pilot.lines[3].hasSuffix("山田製茶株式会社  Leaves       2.50"))
    #expect(pilot.lines[4].hasSuffix("山田製茶株式会社  Leav…  1234567.50"))
  }

  @Test func previewsFrom120Columns() async {
    let pilot = await Pilot.crumbs(columns: 119, shop: sample)
    await pilot.press(.return)
    let description = String(sample.catalog[0].description?.prefix(20) ?? "?")
    #expect(!pilot.screen.contains(description))
    await pilot.resize(columns: 120, rows: 24)
    #expect(pilot.screen.contains(description))
  }

  @Test func categoriesLeadToProductsAndProductsBackToRecipes() async throws {
    let pilot = await Pilot.crumbs(columns: 100, shop: sample)
    for text in ["Categories", "Spices", "Smoked paprika", "Shakshuka"] { try await pilot.click(text) }
    #expect(pilot.trail == "Crumbs › Categories › Spices › Smoked paprika, 75 g › Shakshuka")
  }

  @Test func accountShowsLiveRoutes() async {
    let pilot = await Pilot.crumbs(shop: sample)
    await pilot.press("G", .return, .downArrow, .return, .return, .return)
    #expect(pilot.screen.contains("count is now 4"))
    #expect(pilot.screen.contains("routes are login, home, other"))
    await pilot.press(.return, .downArrow, .return)
    #expect(pilot.trail == "Crumbs › Router tour › Login")
    #expect(pilot.screen.contains("no real account"))
  }

  @Test func changedDataIsFollowedAndAMissingItemIsSaidToBeGone() async throws {
    final class Source { var shop = try? Shop(csv: "id,name\n1,Tea\n2,Jam\n3,Oats") }
    let source = Source()
    let pilot = await Pilot.crumbs(shop: source.shop ?? sample)
    await pilot.press(.return, "j", .return)
    source.shop = try Shop(csv: "id,name\n9,Rye\n3,Oats\n1,Tea\n2,Plum jam")
    await pilot.relaunch()
    #expect(pilot.trail == "Crumbs › Products › Plum jam")
    await pilot.press(.escape)
    #expect(pilot.selection.contains("Plum jam"))
    await pilot.press(.return, "s")
    #expect(pilot.trail.hasSuffix("Search: Plum"))
    await pilot.press(.escape)
    source.shop = try Shop(csv: "id,name\n1,Tea")
    await pilot.relaunch()
    #expect(pilot.screen.contains("This product is gone"))
  }

  @Test func anIngredientThatTheCatalogueLacksIsSearchedFor() async throws {
    let shop = try Shop(csv: "name\nHot smoked paprika")
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "recipe/shakshuka")
    await pilot.press(.return)
    #expect(pilot.trail.hasSuffix("Search: smoked paprika"))
    #expect(await pilot.wait { pilot.selection.contains("Hot smoked paprika") })
  }

  @Test func theOverviewSavesErasesAndStartsNew() async {
    let pilot = await Pilot.crumbs(columns: 120, shop: sample)
    let file = pilot.stateDirectory.path + "/stack.json"
    await pilot.press(.return, "b")
    #expect(pilot.selection.contains("Crumbs.Products"))
    #expect(pilot.screen.contains(file))
    await pilot.press("e", modifiers: .control)
    #expect(FileManager.default.fileExists(atPath: file))
    await pilot.press(.leftArrow, .return)
    #expect(!FileManager.default.fileExists(atPath: file))
    #expect(FileManager.default.fileExists(atPath: file + ".previous"))
    #expect(pilot.screen.contains("Not saving until"))
    await pilot.press("b", "s")
    #expect(FileManager.default.fileExists(atPath: file))
    #expect(!pilot.screen.contains("Not saving"))
    await pilot.press("b")
    await pilot.press("n", modifiers: .control)
    #expect(pilot.trail == "Crumbs")
  }

  @Test func theVersion1FixtureRestoresEveryPlace() async throws {
    let pilot = await Pilot.crumbs(shop: sample)
    await pilot.quit()
    try Data(contentsOf: Checkout.root.appending(path: "Tests/NavigationTests/Fixtures/version-1.json"))
      .write(to: pilot.stateDirectory.appending(path: "stack.json"))
    await pilot.relaunch()
    #expect(pilot.trail == "Crumbs › Products › Ground cumin, 45 g › Search: spices ground")
    #expect(await pilot.wait { pilot.selection.contains("Ground turmeric") })
    await pilot.press("]", .escape, "/", "X")
    #expect(pilot.trail.hasSuffix("spices grouXnd"))
    await pilot.press(.escape, .escape)
    #expect(pilot.selection.contains("Ground cumin"))
    await pilot.press(.escape)
    // The fixture knows the root's row by its number alone.
    #expect(pilot.lines[2 + 4].contains("▸"))
  }

  @Test func theFixturesOfTabsAndPlacesRestore() async throws {
    let pilot = await Pilot.crumbs(shop: sample)
    await pilot.quit()
    for (fixture, name) in [
      ("version-2-tabs.json", "stack.json"), ("places-version-1.json", "stack.json.places"),
    ] {
      try Data(contentsOf: Checkout.root.appending(path: "Tests/NavigationTests/Fixtures/" + fixture))
        .write(to: pilot.stateDirectory.appending(path: name))
    }
    await pilot.relaunch()
    #expect(pilot.lines[0].contains("1 Ground cumin, 45 g  [2 Login]"))
    await pilot.press("'", .return)
    #expect(pilot.lines[1] == " Crumbs › Brands › Red Barn")
    #expect(pilot.lines[3].contains("Price, highest first"))
    #expect(pilot.lines[6].contains("▸"))
  }

  @Test func columnsLineUpAroundWideText() async throws {
    let shop = try Shop(csv: "name,price\n味噌味噌味噌味噌味噌味噌味噌味噌,1.00\nCafe\u{301} 👩‍👩‍👧,2.00")
    let pilot = await Pilot.crumbs(columns: 27, shop: shop)
    await pilot.press(.return)
    #expect(pilot.lines[3...4] == [" ▸ 味噌味噌味噌…     1.00", "   Cafe\u{301} 👩           2.00"])
    await pilot.resize(columns: 28, rows: 24)
    #expect(pilot.lines[3] == " ▸ 味噌味噌味噌…      1.00")
  }
}

private struct WithProductActions: ViewModifier {
  @Environment(\.copy) var copy

  func body(content: Content) -> some View { content.environment(ProductActions(copy: copy, pick: nil)) }
}
