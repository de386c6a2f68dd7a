import FoundationEssentials
import TestSupport
import Testing

@testable import Catalog

/// Other people's files, which are kept beside the repository and not in it.

@Suite(.enabled(if: Checkout.hasShared, "../shared is not there"))
struct RealFileTests {
  func bytes(_ path: String) throws -> [UInt8] {
    Array(try Data(contentsOf: Checkout.shared.appending(path: path)))
  }

  @Test func passesCSVSpectrum() throws {
    let names = try FileManager.default.contentsOfDirectory(
      atPath: Checkout.shared.path + "/csv-spectrum/csvs")
    try #require(!names.isEmpty)
    for name in names {
      let rows = try parseCSV(bytes("csv-spectrum/csvs/\(name)"))
      let json = Data(try bytes("csv-spectrum/json/\(name.dropLast(4)).json"))
      let expected = try JSONDecoder().decode([[String: String]].self, from: json)
      #expect(
        rows.dropFirst().map { Dictionary(uniqueKeysWithValues: zip(rows[0], $0)) } == expected, "\(name)")
    }
  }

  @Test(arguments: [
    ("grocerydb.csv", 24_046, "88 Acres Vanilla Spiced Sunflower Seed Butter Pouch - 1.16oz", nil),
    ("shopify-packt.csv", 20, "Floor Lamp", "69.99"), ("woocommerce-sample.csv", 15, "Scarf", "15"),
    ("prestashop-semicolon.csv", 7, "iPod Nano", "100"),
    ("google-merchant-spanish.tsv", 381, "Pedigree Rodeo Snack", "3000 ARS"),
    ("openfoodfacts.jsonl", 2000, "Thick & Chunky Medium Salsa", nil),
    ("dummyjson-products.json", 194, "Women's Wrist Watch", "129.99"),
  ])
  func givesTheCountAndSpotCheck(name: String, count: Int, title: String, price: String?) throws {
    let catalog = try ProductCatalog(file: Checkout.shared.path + "/catalogs/" + name)
    #expect(catalog.count == count)
    #expect(catalog.warnings.isEmpty)
    let best = try #require(catalog.search(title)?.products.first)
    #expect(best.title == title)
    #expect(best.price?.text == price)
  }

  @Test(
    arguments: [
      ("grocerydb.csv", ","), ("shopify-packt.csv", ","), ("woocommerce-sample.csv", ","),
      ("prestashop-semicolon.csv", ";"), ("google-merchant-spanish.tsv", "\t"),
    ] as [(String, Unicode.Scalar)])
  func givesTheSameProductsWhenSavedDifferently(name: String, separator: Unicode.Scalar) throws {
    let lines = try bytes("catalogs/" + name).prefix(30_000)
    let whole = Array(lines.count < 30_000 ? lines : lines.prefix(upTo: lines.lastIndex(of: 0x0A) ?? 0))
    let expected = try load(bytes: whole).map(\.summary)
    let rows = try parseCSV(whole, separator: separator)
    let shouting = [["Our products"], [""], rows[0].map { " \($0.uppercased()) *" }] + rows.dropFirst()
    for variant in [
      Array(writeCSV(rows, separator: ";", lineEnd: "\r").utf8), Array(writeCSV(shouting).utf8),
      Array(("\u{FEFF}" + writeCSV(rows, separator: "\t", lineEnd: "\r\n")).utf8),
    ] {
      #expect(try load(bytes: variant).map(\.summary) == expected)
    }
  }
}
