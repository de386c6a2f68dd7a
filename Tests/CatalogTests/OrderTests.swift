import TestSupport
import Testing

@testable import Catalog

struct OrderTests {
  func titles(_ catalog: ProductCatalog, _ query: ProductQuery) -> String {
    catalog.results(for: query)?.products.map(\.title).joined(separator: " ") ?? ""
  }

  @Test func neverComparesTwoCurrencies() throws {
    let catalog = try load("name,price\na,¥900\nb,$20\nc,\nd,$3\ne,¥5\nf,$20\n")
    #expect(
      [.cheapest, .dearest, .unpriced].map { titles(catalog, ProductQuery(order: $0)) }
        == ["d b f e a c", "b f d a e c", "c d b f e a"])
  }

  @Test func ofTwoEquallyCommonCurrenciesTheFirstInTheFileLeads() throws {
    let catalog = try load("name,price\na,€9\nb,$2\nc,£1\nd,$1\ne,€3\nf,£4\n")
    #expect(titles(catalog, ProductQuery(order: .cheapest)) == "e a d b c f")
  }

  /// The file is long enough to be read in two batches.
  @Test func equalPricesKeepFileOrderHoweverTheyAreWritten() throws {
    var random = SeededGenerator(seed: 1)
    let prices = (0..<17_000).map { _ in Int(random.next() % 5) }
    let rows = prices.enumerated().map { "\($0),\($1)\(["", ".0", ".00"][Int(random.next() % 3)])\n" }
    let catalog = try load("name,price\n" + rows.joined())
    for (order, sign) in [(ProductOrder.cheapest, 1), (.dearest, -1)] {
      let expected = prices.indices.sorted { (sign * prices[$0], $0) < (sign * prices[$1], $1) }
      #expect(catalog.results(for: ProductQuery(order: order))?.products.rows == expected.map(UInt32.init))
    }
  }

  @Test func aRangeIsInOneCurrency() throws {
    let product = try load("handle,title,price\nm,Mug,$20\nm,,¥5\nm,,$30\n")[0]
    #expect([product.price?.text, product.highestPrice?.text] == ["$20", "$30"])
  }

  @Test func aFilterKeepsToItsShelfAndItsOrder() throws {
    let catalog = try load("name,brand\nSteak,Ash\nTea,Elm\nTea,Ash\nJam,Ash\n")
    #expect(titles(catalog, ProductQuery(.shelf(.brand, name: "Ash"), text: "tea")) == "Steak Tea")
    #expect(catalog.shelves(.brand).matching("L").map(\.name) == ["Elm"])
  }

  @Test func namesThatDifferOnlyInCaseAreOneShelf() throws {
    let shelves = try load("name,brand\na,ΟΔΟΣ\nb,οδος\nc,Straße\nd,STRASSE\ne,οδος\n").shelves(.brand)
    #expect(shelves.all.map { "\($0.name) \($0.count)" } == ["Straße 2", "οδος 3"])
    #expect(shelves.positions(on: "STRASSE") == [2, 3])
  }

  @Test func similarProductsStartWithTheSameCategory() throws {
    let catalog = try load("id,name,category\n1,Tea,Mugs\n2,Assam,Tea\n3,Sencha,Tea\n4,Mugs,Gifts\n")
    #expect(titles(catalog, ProductQuery(text: "Tea", similarTo: "2")) == "Sencha Assam Tea")
    #expect(titles(catalog, ProductQuery(text: "Mugs", similarTo: "1")) == "Mugs Tea")
  }

  @Test func variantsThatLookAlikeHaveDifferentIDs() throws {
    let variants = try load("handle,title,option1 value,sku\nm,Mug,Red,\nm,,Red,\nm,,Blue,B\n")[0].variants
    #expect(variants.map(\.id) == ["Red", "Red~2", "B"])
    #expect(variants.variant(id: "B")?.name == "Blue")
  }

  @Test(arguments: 0..<10 as Range<UInt64>)
  func namesSortAsTheirFoldedTextDoes(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let names = (0..<300).map { _ in
      String(repeating: "a", count: Int.random(in: 1...17, using: &random))
        + String(
          (0..<Int.random(in: 0...2, using: &random)).compactMap { _ in "abBéz味".randomElement(using: &random)
          })
    }
    let expected = names.sorted { Folding.fold($0).lexicographicallyPrecedes(Folding.fold($1)) }
    let catalog = try load("name\n" + names.joined(separator: "\n"))
    #expect(titles(catalog, ProductQuery(order: .name)) == expected.joined(separator: " "))
  }
}
