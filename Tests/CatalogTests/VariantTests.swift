import TestSupport
import Testing

@testable import Catalog

struct VariantTests {
  /// Each product as `title price: variant SKU price; …`.
  func outline(_ text: String, columns: String? = nil) throws -> [String] {
    let catalog = try load(text, columns: columns)
    #expect(catalog.warnings == [])
    return catalog.map { product in
      let variants = product.variants.map { "\($0.name) \($0.sku ?? "-") \($0.offer?.price.amount ?? "-")" }
      return "\(product.title) \(product.price?.amount ?? "-"): \(variants.joined(separator: "; "))"
    }
  }

  @Test(arguments: [false, true])
  func joinsRowsThatShareAHandle(reversed: Bool) throws {
    let rows = ["mug,Mug,Cups,10.00,", "cap,Cap,Hats,5.00,", "mug,,,9.50,", "mug,,,,b.png"]
    let text = (["Handle,Title,Type,Variant Price,Image Src"] + (reversed ? rows.reversed() : rows))
    let catalog = try load(text.joined(separator: "\n"))
    #expect(catalog.map(\.summary).sorted() == ["cap|Cap|-|Hats|5.00|-", "mug|Mug|-|Cups|9.50|-"])
    #expect(catalog.product(id: "mug")?.variants.count == 2)
    #expect(catalog.warnings.isEmpty)
  }

  @Test func keepsTwoIdsWithOneHandleApart() throws {
    #expect(try load("id,name,handle\n1,Knife,oak\n2,Fork,oak\n").count == 2)
  }

  @Test func joinsVariationsToTheirParent() throws {
    let catalog = try load(
      """
      ID,Type,SKU,Name,Sale price,Regular price,Parent
      2,variation,,Tee - Red,8,25,tee
      1,variable,tee,Tee,,,
      3,variation,,Tee - Blue,,10,id:1
      4,variation,,Orphan,,7,gone
      """)
    #expect(catalog.map(\.summary) == ["1|Tee|-|-|8|-", "4|Orphan|-|-|7|-"])
    #expect(catalog[0].variants.map(\.name) == ["Tee - Red", "Tee - Blue"])
  }

  @Test func aParentsSKUIsNeverTakenForAnID() throws {
    let text = "id,sku,name,price,parent\n7,70,Bed,,\n8,7,Cap,,\n9,C1,Cap S,3,7\n10,B1,Bed XL,500,id:7\n"
    #expect(try outline(text) == ["Bed 500: Bed XL B1 500", "Cap 3: Cap S C1 3"])
  }

  @Test func parentsThatAreNamedByIDGetAWarningWhoseAdviceWorks() throws {
    let text = "id,sku,name,price,parent\n7,A,Bed,,\n8,B,Bed XL,500,7\n"
    #expect(try outline(text, columns: advice(in: load(text))) == ["Bed 500: Bed XL B 500"])
  }

  @Test func aKindColumnTellsVariantsFromPicturesAndRules() throws {
    let text = """
      Item Type,Product Name,Product Code/SKU,Price
      Product,Kettle,K,30
      SKU,Steel,K-S,
      SKU,Copper,K-C,45
      Rule,,K-C,[ADD]5
      Image,,,
      Product,Whisk,W,4
      """
    #expect(try outline(text) == ["Kettle 30: Steel K-S 30; Copper K-C 50", "Whisk 4: "])
  }

  @Test func aSurchargeIsAddedToTheProductsPrice() throws {
    let text =
      "handleId,fieldType,name,price,surcharge,sku\np,Product,Vase,10.50,,\np,Variant,,,2,V2\np,Variant,,,-1,V1\n"
    #expect(try load(text)[0].variants.map { $0.offer?.price.amount } == ["12.5", "9.5"])
  }

  @Test func anUntitledRowFollowsOnlyAProductThatHasOptions() throws {
    let header = "Title,SKU,Option Name 1,Option Value 1,Price\n"
    #expect(
      try outline(header + "Sock,S1,Size,S,5\n,S2,Size,M,4\n") == ["Sock 4: Size: S S1 5; Size: M S2 4"])
    #expect(try load(header + "Sock,S1,,,5\n,S2,,,4\n").map(\.title) == ["Sock", "S2"])
  }

  @Test func aRepeatedIDAndTitleIsOneProduct() throws {
    let catalog = try load("id,name,sku,price\n1,Tea,T1,3\n2,Jam,J,2\n1,Tea,T2,1\n")
    #expect(catalog.map(\.summary) == ["1|Tea|-|-|1|-", "2|Jam|-|-|2|-"])
    #expect(catalog[0].highestPrice?.amount == "3")
  }

  @Test func anUntitledRowWithAPriceAndNoChoiceLendsNoPrice() throws {
    let catalog = try load("Title,SKU,Option1 Value,Price\nSofa,S,Grey,900\n,K9,,3\n")
    #expect(catalog.map(\.price?.amount) == ["900", "3"])
  }

  @Test func twoBrandsAreTwoProducts() throws {
    #expect(try load("id,name,brand,price\n1,Tea,Ash,3\n1,Tea,Elm,1\n").count == 2)
    #expect(try load("name,variant name,brand,price\nTea,Big,Ash,3\nTea,Wee,Elm,1\n").count == 2)
  }

  @Test func warnsOfVariationsWhoseParentColumnIsUnknown() throws {
    let text = "ID,Sorts,SKU,Name,Price,Överordnad\n1,variable,T,Tee,,\n2,variation,R,Red,5,T\n"
    #expect(try load(text).warnings.joined().contains("--columns parent=NAME"))
    #expect(try outline(text, columns: "parent=Överordnad") == ["Tee 5: Red R 5"])
  }

  @Test func joinsRowsByTheirRelationshipDetails() throws {
    let text = "Title,Relationship,RelationshipDetails,StartPrice\nCap,,Size=S;M,\n,Variation,Size=S,4\n"
    #expect(try outline(text) == ["Cap 4: Size=S - 4"])
  }

  @Test func readsAJSONVariantsArray() throws {
    let text = #"""
      [{"id":1,"title":"Mat","variants":[{"title":"Big","sku":"MB","price":"9"},{"title":"Wee","price":"6"}]},
       {"id":2,"title":"Rope","price":2,"variants":[]}]
      """#
    #expect(try outline(text) == ["Mat 6: Big MB 9; Wee - 6", "Rope 2: "])
    #expect(try load(text).search("mb")?.products.map(\.title) == ["Mat"])
  }

  @Test func findsAVariantsSKUAndBarcodeInAFileWithIDs() throws {
    let catalog = try load("id,name,sku,ean,parent\n1,Hat,H,,\n2,Red,H-9,4001,H\n3,Pin,P-3,4002,\n")
    #expect(
      ["h-9", "4001", "p-3 4002"].map { catalog.search($0)?.products.map(\.id) } == [["1"], ["1"], ["3"]])
  }

  @Test func refusesTooManyVariants() throws {
    var options = ReadOptions()
    options.limits.rows = 3
    let text = "handle,title\n" + String(repeating: "a,A\n", count: 4)
    #expect(refusal { try load(bytes: text.utf8, options: options) }.contains("3 rows"))
  }

  @Test(arguments: 0..<20 as Range<UInt64>)
  func theLowestPriceDoesNotDependOnTheOrderOfRows(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let prices = (0..<8).map { _ in
      (0..<Int.random(in: 1...4, using: &random)).map { _ in Int.random(in: 1...99, using: &random) }
    }
    let rows = prices.enumerated().flatMap { number, prices in
      ["p\(number),P\(number),,"] + prices.enumerated().map { "p\(number)v\($0),V,\($1),p\(number)" }
    }
    let catalog = try load(
      (["sku,name,price,parent"] + rows.shuffled(using: &random)).joined(separator: "\n"))
    #expect(catalog.count == prices.count)
    #expect(
      prices.indices.map { catalog.product(id: "p\($0)")?.price?.amount }
        == prices.map { $0.min().map(String.init) })
  }
}
