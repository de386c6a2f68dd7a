import Foundation
import TestSupport
import Testing

extension EndToEnd {
  /// What is sold out or on sale, and handing a list to a spreadsheet.
  @Suite struct ShopOwnerTests {
    static let shop = """
      ID,Type,SKU,Name,Stock,Sale price,Regular price,Categories
      '-1,simple,'+K,"'=1+1, ""kite"" set",0,8,12,'@Toys
      2,simple,L,Line,9,,3,'@Toys
      3,simple,M,Mug,4,2,5,Home

      """

    func makeHome() throws -> Home {
      let home = try Home()
      try home.folder.write(Self.shop, to: "shop.csv")
      return home
    }

    @Test func searchKeepsOnlyWhatIsSoldOutOrOnSale() async throws {
      let home = try makeHome()
      let onSale = try await home.run(
        "crumbs shop.csv search --only on-sale --json | jq -r '.id + \" \" + .formerPrice'")
      #expect(onSale.lines == ["-1 12", "3 5"])
      #expect(
        try await home.run("crumbs shop.csv search --only sold-out --json | jq -r .sku").lines == ["+K"])
      #expect(
        try await home.run("crumbs shop.csv search --only cheap").errors.contains("sold-out or on-sale"))
      #expect(try await home.run("crumbs search --only sold-out").errors.contains("no stock column"))
    }

    @Test func noTextCellCanBeTakenForAFormula() async throws {
      let home = try makeHome()
      #expect(
        try await home.run("crumbs shop.csv search kite --csv").lines == [
          "id,title,brand,category,price,formerPrice,currency,description,sku,stock,variant",
          #"'-1,"'=1+1, ""kite"" set",,'@Toys,8,12,,,'+K,0,"#,
        ])
      #expect(
        try await home.run("crumbs shop.csv search kite").lines == ["'-1\t'=1+1, \"kite\" set\t\t'@Toys\t8"])
    }

    @Test func theRootAndLinksLeadToEachListWhichResumes() async throws {
      let terminal = try await Tmux()
      try terminal.home.folder.write(Self.shop, to: "shop.csv")
      try await terminal.launch("crumbs shop.csv", until: "1 product with none left")
      try await terminal.press("End Up Up Enter", until: "System: WooCommerce")
      try await terminal.press("Left End Enter", until: "2 products on sale")
      try await terminal.quit()
      #expect(
        try await terminal.home.run("crumbs shop.csv path").lines == [
          "On sale\tcrumbs://products?only=on-sale"
        ])
      try await terminal.launch("crumbs shop.csv 'category/@Toys?only=sold-out'", until: "1 product sold out")
      try await terminal.quit()
      try await terminal.launch("crumbs shop.csv", until: "1 product sold out")
    }

    @Test func aLargeCatalogueCountsLaterAndStillResumesOnTheRow() async throws {
      let terminal = try await Tmux()
      let rows = (0..<3000).map { "Item \($0),\($0 % 1000)\n" }
      try terminal.home.folder.write("Name,Stock\n" + rows.joined(), to: "shop.csv")
      try await terminal.launch("crumbs shop.csv", until: "3 products with none left")
      try await terminal.press("End", until: "▸ Sold out")
      try await terminal.quit()
      try await terminal.launch("crumbs shop.csv", until: "▸ Sold out")
    }

    @Test(.enabled(if: isSoaking)) func aSaleEndsAtMidnightInAnOpenWindow() async throws {
      let terminal = try await Tmux()
      // A time zone in which the day has ten seconds left.
      let ahead = 86_390 - Int(Date.now.timeIntervalSince1970) % 86_400
      let zone = "TZ=ZZZ-\(ahead / 3600):\(ahead / 60 % 60):\(ahead % 60)"
      try await terminal.home.run(
        "printf 'Name,Price,Sale price,Sale end\\nKite,10,8,%s' $(\(zone) date +%F) > shop.csv")
      try await terminal.launch("\(zone) crumbs shop.csv products", until: "sale 8")
      try await terminal.wait(for: "Reloaded")
      #expect(try await terminal.lines[3].hasSuffix(" 10"))
    }

    @Test func anExportWithANewColumnKeepsThePlace() async throws {
      let terminal = try await Tmux()
      try terminal.home.folder.write(Self.shop, to: "monday.csv")
      try terminal.home.folder.write(
        Self.shop.replacing("Categories", with: "Categories,Colour"), to: "tuesday.csv")
      try await terminal.launch("crumbs monday.csv product/3", until: "Products › Mug")
      try await terminal.quit()
      try await terminal.launch("crumbs tuesday.csv", until: "Products › Mug")
    }
  }
}
