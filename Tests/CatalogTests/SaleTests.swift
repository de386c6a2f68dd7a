import Testing

@testable import Catalog

struct SaleTests {
  /// Each file sells for 8 from 20 March to 25 April 2026, and otherwise for 10.
  static let files = [
    "ID,Type,Name,Date sale price starts,Date sale price ends,Sale price,Regular price\n"
      + "1,simple,Kite,2026-03-20 0:00:00,2026-04-25 23:59:59,8,10",
    "ID;Typ;Name;\"Datum, an dem Angebotspreis beginnt\";\"Datum, an dem Angebotspreis endet\";Angebotspreis;Regulärer Preis\n"
      + "1;simple;Drachen;20.03.2026 00:00;25.04.2026 23:59;8;10",
    "sku,store_view_code,name,price,special_price,special_price_from_date,special_price_to_date\nK,,Kite,10,8,3/20/26,4/25/26",
    "sku,store_view_code,name,price,special_price,special_price_from_date,special_price_to_date\nK,,Kite,10,8,20/03/2026,25/04/2026",
    "id,title,price,sale_price,sale_price_effective_date\n1,Kite,10,8,2026-03-20T09:30-08:00/2026-04-25T23:59-08:00",
    "Name *;Price tax included;On sale (0/1);Discount percent;Discount from (yyyy-mm-dd);Discount to (yyyy-mm-dd)\n"
      + "Kite;10;0;20;2026-03-20;2026-04-25",
  ]

  @Test(arguments: files)
  func aSaleRunsFromItsFirstDayToItsLast(file: String) throws {
    let days: [Substring] = ["2026-03-19", "2026-03-20", "2026-04-25", "2026-04-26"]
    let catalogs = try days.map { try load(file, on: $0) }
    #expect(catalogs.map { $0[0].price?.amount } == ["10", "8", "8", "10"])
    #expect(catalogs.map { $0[0].offer?.formerPrice?.amount } == [nil, "10", "10", nil])
    #expect(catalogs.map { $0.count(of: .onSale) } == [0, 1, 1, 0])
    #expect(catalogs.flatMap(\.warnings) == [])
  }

  @Test(arguments: [
    (",2026-06-15", "8"), ("2026-06-16,", "10"), ("0000-00-00,0000-00-00", "8"), (",1585454399", "10"),
    ("1/2/20,3/4/20", "10"), ("1/2/20,3/4/30", "8"),
  ])
  func readsAnOpenEndAndDatesThatAgreeInEitherOrder(dates: String, price: String) throws {
    #expect(
      try load("name,price,sale price,sale start,sale end\nKite,10,8," + dates)[0].price?.amount == price)
  }

  @Test(arguments: ["1/7/26", "next spring", "46200", "2026-13-01", "99999999999999999999-1-1"])
  func aDateThatLeavesDoubtGivesNoPriceAndAWarning(end: String) throws {
    let catalog = try load("name,price,sale price,sale end\nKite,10,8,\(end)\nLine,3,,\(end)")
    #expect(catalog[0].pricing == .failure(.unclearSale))
    #expect(catalog[1].price?.amount == "3")
    #expect(catalog.warnings.count == 1)
    #expect(catalog.warnings.joined().contains(end))
  }

  @Test func aSaleThatIsNeitherOnNorOffGivesNoPrice() throws {
    let catalog = try load("name,price,sale price,on sale\nTea,5,4,Kyllä\nJam,,2,No\n")
    #expect(catalog.map(\.pricing) == [.failure(.unclearSale), .failure(.saleOff)])
    #expect(catalog.warnings.joined().contains("Kyllä"))
  }

  @Test func aSalePriceAboveTheRegularOneNeverApplies() throws {
    let shop = try load("ID,Type,Name,Sale price,Regular price\n1,simple,Tea,12,10\n")
    #expect(shop[0].price?.amount == "10")
    #expect(shop.warnings == [])
    let list = "Name,Price,Sale price\nTea,10,12\n"
    #expect(try load(list, columns: advice(in: load(list)))[0].price?.amount == "12")
  }

  @Test func aDiscountIsTakenOffEachVariantAndRounded() throws {
    let catalog = try load(
      """
      handleId,fieldType,name,price,surcharge,discountMode,discountValue,sku
      a,Product,Vase,19.99,,PERCENT,15,
      a,Variant,,,,,,V1
      a,Variant,,,10,,,V2
      b,Product,Mat,30,,AMOUNT,5,
      c,Product,Peg,3,,AMOUNT,5,
      """)
    #expect(catalog[0].variants.map(\.offer?.price.amount) == ["16.99", "25.49"])
    #expect(catalog[1].price?.amount == "25")
    #expect(catalog[2].pricing == .failure(.overDiscounted))
  }

  @Test func theListOfSalesShowsAVariantThatIsOnSaleAndNoDraft() throws {
    let catalog = try load(
      """
      Handle,Title,Option1 Value,Variant Price,Variant Compare At Price,Status
      hat,Hat,S,5,,active
      hat,,L,7,9,
      cap,Cap,S,5,6,draft
      bag,Bag,S,5,5,active
      """)
    let results = try #require(catalog.results(for: ProductQuery(only: .onSale)))
    #expect(results.products.map(\.id) == ["hat"])
    #expect(results.variant(of: results.products[0])?.choice == "L")
  }
}
