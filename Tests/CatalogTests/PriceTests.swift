import Testing

@testable import Catalog

struct PriceTests {
  func catalog(_ prices: String...) throws -> ProductCatalog {
    try load(writeCSV([["name", "price"]] + prices.map { ["Pot", $0] }))
  }

  @Test(arguments: [
    ("1,299.00", "1299.00", "1299.00"), ("1.299,00 €", "1299.00", "1299.00 €"), ("$5", "5", "$5"),
    ("59500 ARS", "59500", "59500 ARS"), ("usd 3.5", "3.5", "3.50 USD"), ("R$ 9,90", "9.90", "R$9.90"),
    ("1\u{202F}299,50 zł", "1299.50", "1299.50 zł"), ("CHF 1'299.-", "1299", "1299 CHF"),
    ("₹1,23,456.78", "123456.78", "₹123456.78"), (".99", "0.99", "0.99"), ("Rs.99", "99", "99 Rs"),
    ("0,125", "0.125", "0.125"), ("1.234.567", "1234567", "1234567"), ("-£2.50", "-2.50", "-£2.50"),
    ("1.25E+3", "1250", "1250"), ("90071992547409.93", "90071992547409.93", "90071992547409.93"),
  ])
  func readsExactly(written: String, amount: String, text: String) throws {
    let price = try catalog(written)[0].price
    #expect(price?.amount == amount)
    #expect(price?.text == text)
  }

  @Test(arguments: [
    "from 5", "5-10", "5 kg", "1.2.3", "12,34.5", "1 2", "free", "1e999", "0x1e", "5%", "1,299.00.5",
  ])
  func reportsWhatItCannotRead(written: String) throws {
    let catalog = try catalog("1.00", written)
    #expect(catalog[1].price == nil)
    #expect(catalog[1].fields == [Field(name: "price", value: written)])
    #expect(
      catalog.warnings == ["1 price could not be read: line 3 has \"\(written)\", which is not one amount."])
  }

  @Test func tellsTheMarkFromTheColumn() throws {
    #expect(try catalog("1,299", "3.49")[0].price?.amount == "1299")
    #expect(try catalog("1,299", "3,49")[0].price?.amount == "1.299")
    #expect(try catalog("1.299", "1.000.000")[0].price?.amount == "1299")
  }

  @Test func neverGuessesTheMark() throws {
    for catalog in [try catalog("1,299", "5", "2.125"), try catalog("1,299", "3.49", "3,49")] {
      #expect(catalog[0].price == nil)
      #expect(catalog[1].price != nil)
      #expect(catalog.warnings.first?.contains("has \"1,299\", whose mark") == true)
    }
    #expect(try catalog("1.125", "5")[0].price == nil)
  }

  @Test func takesAPlaceholderForNoPrice() throws {
    let catalog = try catalog("N/A", "-", "")
    #expect(catalog.warnings.isEmpty)
    #expect(!catalog.hasPrices)
  }

  @Test(arguments: ["name,price,currency\nPot,5,eur", "name,Price (EUR)\nPot,5", "name,price_eur\nPot,5"])
  func findsTheCurrencyOutsideTheCell(text: String) throws {
    #expect(try load(text)[0].price == Price(amount: "5", currency: "EUR"))
  }

  @Test func prefersASalePriceUnlessItIsZero() throws {
    let catalog = try load("name,Sale price,Regular price\nA,18,20\nB,,20\nC,0.00,20\n")
    #expect(catalog.map(\.price?.amount) == ["18", "20", "20"])
    #expect(catalog[0].fields == [Field(name: "Regular price", value: "20")])
  }

  @Test func aDatabasesPaddingIsNotShown() throws {
    #expect(
      try catalog("464.000000", "306.471074", "1.250").map(\.price?.text) == [
        "464.00", "306.471074", "1.250",
      ])
  }

  @Test func suggestsTheFullestOfTheColumnsThatLookLikePrices() throws {
    let catalog = try load("name,Ale hinta,Hinta\nTea,,5.00\nJam,1.50,2.00\n")
    #expect(catalog.warnings.joined().hasSuffix("'price=Hinta'. They may also be under \"Ale hinta\"."))
  }
}
