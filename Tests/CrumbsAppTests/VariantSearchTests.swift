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

  @Test func aSKUShowsItsOwnPriceAndEnterAndYActOnIt() async throws {
    let shop = try #require(shop)
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.type("/jk2")
    await pilot.press(.tab, "Y")
    #expect(pilot.selection.split(separator: " ") == ["▸", "Jacket", "·", "M", "JK-2", "4", "95.50"])
    #expect(pilot.clipboard == "JK-2")
    await pilot.press(.return)
    #expect(pilot.trail.hasSuffix("› M") && pilot.screen.contains("95.50"))
    await pilot.press("K")
    #expect(pilot.trail.hasSuffix("› S") && pilot.screen.contains("0 in stock"))
  }

  @Test func aListOrdersByStockMarksASaleAndCopiesPlainText() async throws {
    let shop = try #require(shop)
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.press(.return)
    try await pilot.click("Stock")
    await pilot.press("Y")
    #expect(pilot.lines[2].contains("Stock, lowest first") && !pilot.screen.contains("Fell"))
    #expect(pilot.selection.hasSuffix("0   sale 9.00") && pilot.lines[4].hasSuffix("4  from 90.00"))
    #expect(pilot.clipboard == "CAP[201~")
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
