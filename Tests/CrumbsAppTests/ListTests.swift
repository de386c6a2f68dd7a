import Catalog
import TerminalUITesting
import TestSupport
import Testing

@testable import CrumbsApp

/// Drilling down, filtering and ordering.
@MainActor
struct ListTests {
  static let csv = """
    Handle,Title,Vendor,Type,Option1 Name,Option1 Value,Variant SKU,Variant Price
    mug,Stone mug,Kiln,Cups,Size,Small,MUG-S,8.00
    mug,,,,,Large,MUG-L,11.00
    jug,Milk jug,Kiln,Jugs,Size,One,JUG-1,24.00
    cup,Espresso cup,Kiln,Cups,Size,One,CUP-1,5.00
    urn,Garden urn,Kiln,Pots,Size,One,URN-1,
    tin,Tin mug,Forge,Cups,Size,One,TIN-1,6.50
    """

  let shop: Shop

  init() throws { shop = try Shop(csv: Self.csv) }

  func titles(on pilot: Pilot) -> [String] {
    pilot.lines.dropFirst(3).compactMap { line in shop.catalog.first { line.contains($0.title) }?.title }
  }

  @Test func aProductLeadsToItsVariantsBrandAndCategory() async throws {
    let pilot = await Pilot.crumbs(columns: 60, rows: 9, shop: shop)
    await pilot.go(to: "product/mug")
    #expect(pilot.screen.contains("8.00 – 11.00"))
    await pilot.press(.return, "j")
    #expect(
      pilot.lines[...5].joined(separator: "\n") == """
         Crumbs › Stone mug › Variants
        ────────────────────────────────────────────────────────────
           Options  2 variants of Stone mug           SKU    Price
           Size: Small                                MUG-S   8.00
         ▸ Size: Large                                MUG-L  11.00

        """)
    await pilot.press(.return, "Y")
    #expect(pilot.clipboard == "MUG-L")
    await pilot.relaunch()
    #expect(pilot.trail == "Crumbs › Stone mug › Variants › Size: Large")
    await pilot.press("h", "h", "j", .return)
    #expect(pilot.trail == "Crumbs › Stone mug › Kiln")
    await pilot.press("h", "j", .return)
    #expect(titles(on: pilot) == ["Stone mug", "Espresso cup", "Tin mug"])
  }

  @Test func eachOrderIsNamedAndBelongsToItsLevel() async {
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "products")
    await pilot.go(to: "brand/kiln")
    for (order, first) in [
      ("Name", "Espresso cup"), ("Price, lowest first", "Espresso cup"), ("Price, highest first", "Milk jug"),
      ("No price first", "Garden urn"), ("File order", "Stone mug"), ("Name", "Espresso cup"),
    ] {
      await pilot.press("o")
      await pilot.relaunch()
      #expect(pilot.lines[2].contains(order))
      #expect(pilot.lines[3].contains("▸ " + first))
    }
    await pilot.press("h")
    #expect(pilot.lines[2].contains("File order"))
  }

  @Test func aFilterNarrowsTheListInPlaceAndResumes() async {
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "category/cups")
    await pilot.type("/mug")
    await pilot.relaunch()
    #expect(pilot.trail == "Crumbs › Cups: mug")
    #expect(titles(on: pilot) == ["Stone mug", "Tin mug"])
    await pilot.type("z")
    #expect(pilot.screen.contains("Check the spelling"))
    #expect(!pilot.screen.contains("Try fewer"))
    await pilot.type(" tin")
    #expect(pilot.screen.contains("Try fewer"))
    await pilot.press(.escape)
    #expect(pilot.trail == "Crumbs › Cups")
    #expect(titles(on: pilot).count == 3)
  }

  @Test func nextAndPreviousFollowTheListBeneath() async {
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "category/Cups?order=dearest")
    await pilot.press(.return, "K")
    #expect(pilot.trail.hasSuffix("Cups › Stone mug"))
    #expect(pilot.screen.contains("first product"))
    await pilot.press("J", "J", "J")
    #expect(pilot.trail.hasSuffix("Cups › Espresso cup"))
    #expect(pilot.screen.contains("last product"))
    await pilot.press("K")
    await pilot.relaunch()
    await pilot.press(.escape)
    #expect(pilot.selection.contains("Tin mug"))
  }

  @Test func similarProductsAreOfTheSameCategoryAndStartOnAnother() async throws {
    let shop = try Shop(csv: "id,name,category\n1,Tea towel,Linen\n2,Assam,Tea\n3,Sencha,Tea")
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "product/2")
    await pilot.press("s")
    #expect(await pilot.wait { pilot.lines[4].contains("▸ Sencha") })
    #expect(pilot.screen.contains("Tea towel"))
  }

  @Test func aMarkWhoseProductIsGoneSaysSo() async throws {
    var current = shop
    let pilot = await Pilot.crumbs(shop: current)
    await pilot.go(to: "product/jug")
    await pilot.press("m", "~")
    current = try Shop(csv: "id,name\nmug,Stone mug")
    await pilot.relaunch()
    await pilot.press("'")
    #expect(pilot.selection.contains("Milk jug"))
    #expect(pilot.selection.contains("This product is gone"))
  }

  @Test func namesThatDifferInCaseAreOneShelf() async throws {
    let shop = try Shop(csv: "name,brand\nAxe,ACME\nSaw,Acme\nAwl,Acme")
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "brand/acme")
    #expect(pilot.trail == "Crumbs › Acme")
    #expect(pilot.lines[2].contains("3 products"))
    await pilot.press(.return, .return, .return, "J")
    #expect(pilot.trail.hasSuffix("Saw"))
  }

  @Test func anOnlyVariantWithARowOfItsOwnOpens() async throws {
    let shop = try Shop(csv: "ID,Type,SKU,Name,Parent\n1,variable,S,Socks,\n2,variation,S-1,Small,S")
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.go(to: "product/1")
    await pilot.press(.return, "Y")
    #expect(pilot.clipboard == "S-1")
  }

  @Test func placesWithOneTrailAreToldApart() async {
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.press(.return, "m", "o", "o", .return, "h", "m", "'")
    #expect(pilot.selection.contains("cheapest · 1 forward"))
    #expect(pilot.lines[4].contains("Products"))
  }

  @Test func aPartOfANameCompletesAtThePrompt() async throws {
    let sample = try Shop.sample()
    let pilot = await Pilot.crumbs(shop: sample)
    await pilot.go(to: "shak")
    await pilot.go(to: "BRAND/red barn?Order=Name#top")
    #expect(pilot.trail == "Crumbs › Shakshuka › Red Barn")
    #expect(pilot.lines[2].contains("Name ↑"))
  }
}
