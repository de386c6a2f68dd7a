import Catalog
import TerminalUITesting
import Testing

@testable import CrumbsApp

@MainActor
struct VariantSearchTests {
  let shop = try? Shop(
    csv: """
      Handle,Title,Vendor,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Variant Compare At Price
      jacket,Jacket,Fell,S,JK-1,0,90,
      jacket,,,M,JK-2,4,95.5,
      cap,Cap,Fell,,"CAP\u{1B}[201~",0,9,12
      """)

  @Test func thePromptCompletesAVariant() async throws {
    let shop = try #require(shop)
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.type(":product/jacket/variants/")
    #expect(pilot.screen.contains("Jacket · S"))
    #expect(pilot.screen.contains("Jacket · M"))
  }

  @Test func aSKUShowsItsOwnPriceAndEnterAndYActOnIt() async throws {
    let shop = try #require(shop)
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.type("/jk2")
    await pilot.press(.tab, "Y")
    #expect(pilot.selection.split(separator: " ") == ["▸", "Jacket", "·", "M", "JK-2", "4", "95.50"])
    #expect(pilot.clipboard == "JK-2")
    await pilot.press(.return)
    #expect(pilot.trail.hasSuffix("› M"))
    #expect(pilot.screen.contains("95.50"))
    await pilot.press("K")
    #expect(pilot.trail.hasSuffix("› S"))
    #expect(pilot.screen.contains("0 in stock"))
    #expect(pilot.lines.contains { $0.split(separator: " ") == ["90.00"] })
  }

  @Test func skusThatOnlyVariantsHaveGetAColumnOnlyInASearch() async throws {
    let shop = try Shop(csv: "Handle,Title,Option1 Value,Variant SKU\ntee,Tee,S,T-1\ntee,,M,T-2\n")
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.press(.return)
    #expect(pilot.lines[2].contains("Name"))
    #expect(!pilot.lines[2].contains("SKU"))
    await pilot.type("/t-2")
    #expect(pilot.selection.split(separator: " ") == ["▸", "Tee", "·", "M", "T-2"])
  }

  @Test func aListOrdersByStockMarksASaleAndCopiesPlainText() async throws {
    let shop = try #require(shop)
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.press(.return)
    try await pilot.click("Stock")
    await pilot.press("Y")
    #expect(pilot.lines[2].contains("Stock, lowest first"))
    #expect(!pilot.screen.contains("Fell"))
    #expect(pilot.selection.hasSuffix("0   sale 9.00"))
    #expect(pilot.lines[4].hasSuffix("(1 out) 4  from 90.00"))
    #expect(pilot.clipboard == "CAP[201~")
    #expect(pilot.lines[3].contains("CAP\u{FFFD}[201~"))
  }

  @Test func aSKUAtTheGoToPromptOpensItsOwnVariant() async throws {
    let shop = try #require(shop)
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.type(":jk2")
    #expect(pilot.selection.contains("product/jacket/variants/JK-2  Jacket · M"))
    await pilot.press(.return)
    #expect(pilot.trail == "Crumbs › M")
    #expect(pilot.screen.contains("95.50"))
  }

  @Test func theGoToPromptNamesProductsAndQuits() async throws {
    let shop = try #require(shop)
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.type(":jk")
    #expect(pilot.screen.contains("product/jacket  Jacket"))
    await pilot.press(.escape)
    await pilot.go(to: "q")
    #expect(!pilot.isRunning)
    await pilot.relaunch()
    #expect(pilot.selection.contains("Products"))
  }
}

struct VariantAnswerTests {
  let shop = try? Shop(
    csv: """
      Handle,Title,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price
      big-mug,Big Mug,,MUG-12,1,12
      small-mug,Small Mug,,MUG-1,1,8
      shoe,Shoe,10.5,SHO-10.5,-3,80
      shoe,,10,SHO-10,3,83
      shoe,,11,'00123,0,85
      """)

  func listings(_ query: String, in shop: Shop?) throws -> [Listing] {
    let results = try #require(shop?.catalog.search(query))
    return Array(Listings(products: results.products, results: results))
  }

  @Test(arguments: [
    ("SHO-10", "SHO-10", "83"), ("shoe 10", "SHO-10", "83"), ("sho10.5", "SHO-10.5", "80"),
    ("MUG-1", "MUG-1", "8"), ("mug1", "MUG-1", "8"), ("00123", "00123", "85"),
  ])
  func aWholeCodeComesFirstWithItsOwnPrice(query: String, sku: String, price: String) throws {
    let first = try #require(try listings(query, in: shop).first)
    #expect(first.code == sku)
    #expect(first.plainLine.hasSuffix("\t" + price))
  }

  @Test(arguments: [
    ("shirt blue s", nil), ("shirt red s", "R1"), ("shirt blue l", "B2"), ("shirt light-blue", "B3"),
    ("red wine glass", nil), ("red wine gla", nil), ("red wine glass red", "G-2"), ("B-11-2", "B-11-2"),
    ("11-2", "11-2"), ("1-12", "1-12"), ("big-washer", "11-2"),
  ])
  func aQueryPicksAVariantOnlyIfItMeansThatOne(query: String, sku: String?) throws {
    let shop = try Shop(
      csv: """
        Handle,Title,Option1 Value,Option2 Value,Variant SKU,Variant Price
        shirt,Men's Shirt,Red,S,R1,10
        shirt,,Red,L,R2,11
        shirt,,Light Blue,L,B3,13
        shirt,,Blue,L,B2,12
        glass,Red Wine Glass,Clear,,G-1,5
        glass,,Red,,G-2,70
        small,Small Washer,,,1-12,1
        big,Big Washer,,,11-2,9
        bolt,Bolt,M1,,B-1-12,1
        bolt,,M11,,B-11-2,9
        """)
    #expect(try #require(try listings(query, in: shop).first).sku == sku)
  }

  @Test func aVariantKeepsItsIDWhenTheOthersWithItsSKUMoveOrGo() throws {
    func variants(_ colours: String...) throws -> VariantList {
      let rows = colours.map { "sticker,Sticker,\($0),STK\n" }
      return try Shop(csv: "Handle,Title,Option1 Value,Variant SKU\n" + rows.joined()).catalog[0].variants
    }
    let before = try variants("Red", "Blue", "Green")
    #expect(before.variant(id: "STK~2")?.name == "Blue")
    for after in try [variants("Blue", "Green"), variants("Green", "Red", "Blue"), variants("Blue")] {
      #expect(after.variant(id: before[1].id)?.name == "Blue")
    }
    #expect(try variants("Red", "Green").variant(id: before[1].id) == nil)
  }

  @Test func anOversoldSizeCancelsNoOtherAndIsListedAsSoldOut() throws {
    let shoe = try #require(try listings("shoe", in: shop).first)
    #expect(shoe.stock == 3)
    #expect(shoe.jsonLine.contains(#""soldOut":[{"id":"SHO-10.5","sku":"SHO-10.5""#))
    #expect(shoe.product.soldOut == [0, 2])
  }

  @Test func aVariationWithNoCountHasItsParentsStock() throws {
    let shop = try Shop(
      csv: """
        ID,Type,SKU,Name,In stock?,Stock,Regular price,Parent
        1,variable,JEAN,Jeans,1,12,,
        2,variation,JEAN-32,Jeans - 32,1,parent,50,JEAN
        3,variation,JEAN-34,Jeans - 34,1,parent,50,JEAN
        """)
    #expect(try listings("JEAN-32", in: shop).map(\.stock) == [12])
  }
}
