import FoundationEssentials
import Testing

@testable import Catalog

struct VendorTests {
  static let shopify = """
    Handle,Title,Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Variant Barcode,Tags
    jacket,Gore-Tex jacket,Fell,Size,S,JK-1,0,90.00,111,rain
    jacket,,,,M,JK-10,4,95.00,,
    jacket,,,,L,JK-100,3,99.00,,
    cap,Cap,Fell,Title,Default Title,CAP,0,9.00,,
    cap,,,,,,,,,
    """

  @Test(
    arguments: [
      ("jk-1", "S"), ("JK10", "M"), ("jk-100", "L"), ("jacket m", "M"), ("111", "S"), ("jk", nil),
      ("jacket", nil),
      ("goretex", nil), ("gore-tex l", "L"),
    ] as [(String, String?)])
  func aQueryMeansOneVariantOrNone(query: String, size: String?) throws {
    let results = try #require(try load(Self.shopify).search(query))
    #expect(results.products.map(\.id) == ["jacket"])
    #expect(results.variant(of: results.products[0])?.choice == size)
  }

  @Test func aProductSaysOnlyWhatItsVariantsAgreeOn() throws {
    let catalog = try load(Self.shopify)
    #expect(catalog.map(\.sku) == [nil, "CAP"])
    #expect(catalog.map(\.stock) == [7, 0])
    #expect(catalog[0].fields.map(\.name) == ["Option1 Name", "Tags"])
    #expect(catalog.results(for: ProductQuery(order: .stock))?.products.map(\.id) == ["cap", "jacket"])
    #expect(catalog.search("default")?.products.isEmpty == true)
  }

  @Test func aProductIsSoldOutOnlyIfEveryVariantIs() throws {
    let catalog = try load(
      """
      ID,Type,SKU,Name,In stock?,Stock,Regular price,Parent
      1,variable,A,Apron,1,,,
      2,variation,A1,Apron - S,0,,5,A
      3,variation,A2,Apron - M,1,,5,A
      4,variable,B,Bag,1,6,,
      5,variation,B1,Bag - S,1,parent,5,B
      6,simple,C,Cup,0,,2,
      7,simple,D,Dish,0,'-2,2,
      """)
    #expect(catalog.map(\.stock) == [nil, 6, 0, -2])
  }

  @Test func aPackageSizeIsNoStockAndOutletsAddUp() throws {
    #expect(try !load("name,quantity\nJam,340 g\nTea,20\n").hasStock)
    #expect(
      try load("name,inventory_North,inventory_South,inventory_item_id\nJam,3.00000,4,77\n")[0].stock == 7)
  }

  @Test func variantsWithTheirOwnIDsAreGroupedAndEachIDStillOpens() throws {
    let catalog = try load("id,handle,name,variant_option_one_value\na,mug,Mug,Red\nb,mug,Mug,Blue\n")
    #expect(catalog.map(\.variants.count) == [2])
    #expect(catalog.product(id: "b")?.id == "a")
    let unclear = "id,handle,name\na,mug,Mug\nb,mug,Mug\n"
    #expect(try load(unclear).count == 2)
    #expect(try load(unclear, columns: advice(in: load(unclear))).count == 1)
  }

  @Test func storeViewsAreOneProductFromTheDefaultView() throws {
    let catalog = try load(
      "sku,store_view_code,name,categories,price\nP,nl,Pan NL,,7\nP,,Pan,Default Category/Cook/Pans,5\nQ,nl,Kop,,2\n"
    )
    #expect(catalog.map(\.summary) == ["P|Pan|-|Pans|5|-", "Q|Kop|-|-|2|-"])
    #expect(!catalog[0].hasVariants)
    #expect(catalog.shelves(.category).spelling(of: "Default Category/Cook/Pans") == "Pans")
  }

  @Test(
    arguments: [
      ("name,category\nA,Home/Lamps;Sale\nB,Home/Rugs\n", ["Lamps", "Rugs"]),
      ("name,category\nA,TV/Radio\nB,Tops; Shirts\n", ["TV/Radio", "Tops; Shirts"]),
      ("name,category\nA,\"[\"\"In\\/Out\"\"]\"\nB,[new] Toys\n", ["In/Out", "[new] Toys"]),
      (
        #"[{"name":"A","categories":[{"id":1,"name":"Nuts &amp; bolts"}]},{"name":"B"}]"#,
        ["Nuts & bolts", nil]
      ),
    ] as [(String, [String?])])
  func aCategoryIsTheLastStepOfTheFirstEntry(file: String, names: [String?]) throws {
    #expect(try load(file).map(\.category) == names)
  }

  @Test func aListOfSKUsIsNoIDButASavedOneOpens() throws {
    func listing(_ skus: String) throws -> ProductCatalog {
      try load("TITLE,VARIATION 1 VALUES,SKU\nHat,x,H\nSock,\"S,M\",\"\(skus)\"\n")
    }
    let id = try listing("S1,S2,S3")[1].id
    #expect(id.count == 16)
    for saved in [id, "S1,S2,S3", "S3"] {
      for skus in ["S2,S3", "S3"] { #expect(try listing(skus).product(id: saved)?.title == "Sock") }
    }
  }

  @Test func referencesAreDecodedAndNumbersSortAsNumbers() throws {
    let catalog = try load("name\nNail 10&quot;\nNail 1.5\nNail 02\nNail 1.25\nNail 9\n")
    #expect(
      catalog.results(for: ProductQuery(order: .name))?.products.map(\.title)
        == ["Nail 1.25", "Nail 1.5", "Nail 02", "Nail 9", "Nail 10\""])
    #expect(catalog.search("10\"")?.products.count == 1)
  }

  @Test func aFeedAndAFileWithoutAHeaderAreRefusedWithTheRemedy() throws {
    #expect(refusal { try load("<feed>\n<title>Shop</title>\n<id>1</id>\n</feed>\n") }.contains("XML"))
    let file = "7;Lamp;11,50\n8;Rug;3,25\n"
    #expect(refusal { try load(file) }.contains("--no-header"))
    var options = try ReadOptions(columns: "id=1,title=2,price=3", encoding: nil)
    options.hasHeader = false
    #expect(
      try load(bytes: file.utf8, options: options).map(\.summary) == [
        "7|Lamp|-|-|11.50|-", "8|Rug|-|-|3.25|-",
      ])
  }
}
