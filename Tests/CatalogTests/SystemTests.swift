import Testing

@testable import Catalog

/// What each shop system means by its columns.
struct SystemTests {
  /// Each product as `title price stock`.
  func figures(_ text: String, from system: String?) throws -> [String] {
    let catalog = try load(text)
    #expect(ColumnReport(of: catalog).system == system)
    #expect(catalog.warnings == [])
    return catalog.map { "\($0.title) \($0.price?.amount ?? "-") \($0.stock.map { "\(Int($0))" } ?? "-")" }
  }

  func soldOut(in text: String) throws -> [String]? {
    try load(text).results(for: ProductQuery(only: .soldOut))?.products.map(\.title)
  }

  @Test func everyLineOfTheTableCanMatch() {
    let systems = ShopSystem.lines.filter { $0.meaning == "system" }.map(\.source) + ["common"]
    for line in ShopSystem.lines where !line.meaning.hasPrefix("#") {
      #expect(systems.contains(line.source))
      if line.meaning == "traits" {
        #expect(line.words.filter { ShopSystem.Trait(rawValue: $0) == nil } == [])
        continue
      }
      let isKnown = Role(stringValue: line.meaning) != nil || RowFact(rawValue: line.meaning) != nil
      #expect(isKnown || ["system", "unused", "rootCategory"].contains(line.meaning))
      let words = line.words.flatMap { $0.split { "+=|-".contains($0) } }.map(String.init)
      #expect(words.filter { Vocabulary.simplified($0) != $0 } == [])
    }
  }

  @Test func wooCommerce() throws {
    let file = """
      ID,Type,SKU,Name,Published,In stock?,Stock,Regular price,Parent,Regular price (Trade)
      1,variable,A,Apron,1,1,50,1,,0.00
      2,variation,A1,Apron - S,0,1,9,4,A,0.00
      3,variation,A2,Apron - M,1,0,0,6,A,0.00
      4,variation,A3,Apron - L,1,0,,,A,0.00
      5,variable,B,Bag,'-1,1,,,,
      6,variation,B1,Bag - S,'-1,1,2,7,B,
      7,simple,C,Cup,1,backorder,0,2,,
      8,grouped,D,Set,1,1,,,,0.00
      9,variable,E,Egg,1,1,,,,
      10,variation,E1,Egg - S,0,1,3,1,E,
      """
    #expect(
      try figures(file, from: "WooCommerce") == ["Apron 6 0", "Bag 7 2", "Cup 2 0", "Set - -", "Egg - -"])
    #expect(try soldOut(in: file) == ["Apron"])
    #expect(try load(file).map(\.isUnpublished) == [false, true, false, false, false])
    #expect(try load(file).suffix(2).map(\.pricing) == [.failure(.composite), .failure(.noVariants)])
  }

  @Test func shopify() throws {
    let file = """
      Handle,Title,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price
      a,Card,A,,0,deny,5
      b,Spoon,B,shopify,0,deny,4
      c,Bowl,C,shopify,-1,continue,9
      """
    #expect(try figures(file, from: "Shopify") == ["Card 5 -", "Spoon 4 0", "Bowl 9 -1"])
    #expect(try soldOut(in: file) == ["Spoon"])
    let json = #"""
      [{"handle":"a","title":"Mat","variants":[{"sku":"A","price":"9","available":false}]},
       {"handle":"b","title":"Rug","variants":[{"sku":"B","price":"7","available":true},{"sku":"C","price":"8","available":false}]}]
      """#
    #expect(try figures(json, from: "Shopify") == ["Mat 9 0", "Rug 7 -"])
  }

  @Test func shopifyAddsUpWhatIsAvailableAtEachLocation() throws {
    let rows = """
      Handle,Title,Option1 Value,SKU,HS Code,Location,Available (not editable),On hand (current)
      a,Ring,S,R1,711319,Shop,not stocked,not stocked
      a,Ring,S,R1,711319,Depot,0,1
      b,Pin,S,P1,711310,Shop,0,3
      b,Pin,S,P1,711310,Depot,4,4
      b,Pin,L,P2,711310,Shop,2,2
      """
    #expect(try figures(rows, from: "Shopify inventory") == ["Ring - 0", "Pin - 6"])
    let pin = try load(rows)[1]
    #expect(pin.variants.map(\.stock) == [4, 2])
    #expect(pin.soldOut == [])
    #expect(
      pin.variants[0].fields.suffix(2) == [Field(name: "Shop", value: "0"), Field(name: "Depot", value: "4")])
    #expect(pin.variants.index(ofID: "P1~S~2") == 0)
    let columns = "Handle,Title,SKU,HS Code,COO,Shop,Depot\na,Ring,R1,711319,,not stocked,3\nb,Pin,P1,,,2,5\n"
    #expect(try figures(columns, from: "Shopify inventory") == ["Ring - 3", "Pin - 7"])
  }

  @Test func wix() throws {
    let file = """
      handleId,fieldType,name,collection,price,surcharge,visible,inventory
      a,Product,Scrub,"Women/Men, all;Hair",20,,true,0
      a,Variant,,,,,false,5
      a,Variant,,,,10,true,InStock
      b,Product,Lamp,,18,,true,OUT_OF_STOCK
      """
    #expect(try figures(file, from: "Wix") == ["Scrub 30 -", "Lamp 18 0"])
    #expect(try load(file)[0].category == "Women/Men, all")
  }

  @Test func magento() throws {
    let file = """
      sku,store_view_code,product_type,name,product_online,price,qty,is_in_stock,manage_stock,use_config_manage_stock,configurable_variations
      S1,,simple,Smock-S,1,30,4,1,0,1,
      S1,nl,simple,Kiel-S,,20,,,,,
      S2,,simple,Smock-L,2,10,6,1,0,1,
      S,,configurable,Smock,1,0,0,1,0,1,"sku=S1,size=S|sku=S2,size=L|sku=S,size=X"
      T,,configurable,Tunic,1,,0,0,0,1,"sku=T1,size=S|sku=S,size=X"
      T1,,simple,Tunic-S,1,9,5,1,0,1,
      A,,simple,Apron,1,15,100,0,0,1,
      G,,virtual,Gift,1,5,0,1,0,0,
      K,,bundle,Kit,1,0,0,1,0,1,
      """
    #expect(
      try figures(file, from: "Magento") == ["Smock 30 4", "Tunic 9 0", "Apron 15 0", "Gift 5 -", "Kit - -"])
    #expect(try ["S1", "S2", "T1"].map { try load(file).product(id: $0)?.id } == ["S", "S", "T"])
  }

  @Test func bigCommerce() throws {
    let file = """
      Item Type,Product Name,Product Code/SKU,Price,Retail Price,Track Inventory,Current Stock Level
      Product,Pan,P,20,25,none,0
      SKU,Big,P1,,0.00,,0
      Product,Pot,Q,30,0.00,by product,7
      SKU,Big,Q1,,,,0
      Product,Lid,L,10,0.00,by option,99
      SKU,Big,L1,,,,2
      Rule,,L1,[REMOVE]10%,,,
      Product,Wok,W,40,,none,
      Rule,,,[FIXED]35,,,
      """
    #expect(try figures(file, from: "BigCommerce") == ["Pan 20 -", "Pot 30 7", "Lid 9 2", "Wok - -"])
  }

  @Test func prestaShopShowsThePriceWithTax() throws {
    let file =
      "Name;Price tax excluded;Price tax included;Unit price;Discount amount\nHook;10;12;99;2\nRail;;;99;\n"
    #expect(try figures(file, from: "PrestaShop") == ["Hook 10 -", "Rail - -"])
    #expect(try load("Name;Price (tax excl.);Price (tax incl.)\nHook;10;12\n")[0].price?.amount == "12")
  }

  @Test func square() throws {
    let file = """
      Token,Item Name,Variation Name,Price,Sellable,Current Quantity Shop,Current Quantity Van
      A,Soup,Taster,1,N,9,9
      B,Soup,Bowl,5,Y,2,1
      """
    #expect(try figures(file, from: "Square") == ["Soup 5 3"])
  }

  @Test func aFeedIsGroupedAndEachRowsIDStillOpens() throws {
    let file = """
      id,title,availability,price,size,item_group_id,product_type
      11,Shoe,out of stock,80,7,DS,Deck
      12,Shoe,in stock,85,8,DS,Deck
      21,Boot,out_of_stock,50,7,,Rain
      """
    #expect(try figures(file, from: "Google or Meta feed") == ["Shoe 80 -", "Boot 50 0"])
    #expect(try load(file).product(id: "12")?.summary == "11|Shoe|-|Deck|80|-")
  }

  @Test func anIDFromBeforeAColumnWasKnownStillOpens() throws {
    let saved = try load("Artikel,Shelf\nBasin,5001\nTap,5002\n").map(\.id)
    let catalog = try load("Artikel,OrderCode\nBasin,5001\nTap,5002\n")
    #expect(saved.map { catalog.product(id: $0)?.id } == ["5001", "5002"])
  }

  @Test func aListThatIsKeptByHand() throws {
    #expect(
      try figures("Description,Price,Quantity in Stock\nRice,450,3\nGhee,\"1,280\",0\n", from: nil) == [
        "Rice 450 3", "Ghee 1280 0",
      ])
    #expect(refusal { try load("Megnevezés,Description\nSó,<p>Fine salt</p>\n") }.contains("title"))
    let unknown = "Name,Stock at home\nRice,3\n"
    #expect(try load(unknown, columns: advice(in: load(unknown)))[0].stock == 3)
  }

  @Test(arguments: [
    ("Price,In stock\\4,12", "4 12"), ("Price,On hand,Available\\4,10,3", "4 3"),
    ("Price (cost),Price (retail),Stock (min),Stock (current)\\4,10,5,0", "10 0"),
    ("Price,Stock (shop),Stock (depot)\\4,0,40", "4 40"), ("List price,Our price\\10,8", "8 -"),
    ("Precio,¿Existencias?,Inventario\\5,1,4", "5 4"),
  ])
  func aHeadersRemarkAndItsCellsDecideItsRole(columns: String, result: String) throws {
    #expect(try figures("Product," + columns.replacing("\\", with: "\nJam,"), from: nil) == ["Jam " + result])
  }

  @Test(arguments: ["Discount %\nJam,10,20", "Discount\nJam,10,2", "Price (sale)\nJam,10,8"])
  func aColumnThatMayLowerThePriceGetsAHintThatWorks(rest: String) throws {
    let file = "Product,Price," + rest
    #expect(try load(file, columns: advice(in: load(file)))[0].price?.amount == "8")
  }

  @Test func aRuleCanStopASaleAndARootIsNoCategory() throws {
    let rules = """
      Item Type,Product Name,Product Code/SKU,Price,Allow Purchases?,Track Inventory,Current Stock Level
      Product,Pan,P,20,Y,by option,
      SKU,S,P1,,,,3
      SKU,M,P2,,,,4
      Rule,,P1,[FIXED]5,N,,
      """
    #expect(try figures(rules, from: "BigCommerce") == ["Pan 20 4"])
    let magento =
      "sku,store_view_code,name,categories,qty,out_of_stock_qty\nA,,Top,\"Default Category,Default Category/Men/Tops\",8,5"
    #expect(try load(magento)[0].category == "Tops")
    #expect(try load(magento)[0].stock == 3)
  }

  @Test func equalCountsWithOtherReservesAreFilteredAndSortedApart() throws {
    let file = "sku,store_view_code,name,qty,out_of_stock_qty\nA,,Top,5,0\nB,,Cap,5,5\nC,,Bag,5,2"
    #expect(try soldOut(in: file) == ["Cap"])
    let byStock = try load(file).results(for: ProductQuery(order: .stock))
    #expect(byStock?.products.map(\.title) == ["Cap", "Bag", "Top"])
  }

  @Test func aWholeCodeComesFirstEvenFromAColumnWithNoRole() throws {
    let catalog = try load("Name,SKU,Old\nHoops 1099,1,Z10-MM\nStuds,1099,Z10-M\n")
    #expect(
      ["1099", "z10-m"].map { catalog.search($0)?.products.map(\.title) } == [
        ["Studs", "Hoops 1099"], ["Studs", "Hoops 1099"],
      ])
  }
}
