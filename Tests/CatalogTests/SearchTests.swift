import TestSupport
import Testing

@testable import Catalog

struct SearchTests {
  func titles(_ query: String, in catalog: ProductCatalog) -> [String]? {
    catalog.search(query)?.products.map(\.title)
  }

  @Test func ranksTheBestFirstAndKeepsTiesInOrder() throws {
    let catalog = try load(
      "name,brand\nShredded,\nOats,Red Barn\nRedcurrant,\nWine red,\nRed tea,\nRED,\nSalt,\n")
    #expect(titles("red", in: catalog) == ["RED", "Wine red", "Red tea", "Redcurrant", "Oats", "Shredded"])
  }

  @Test func onlyASearchWaitsForTheIndex() throws {
    let catalog = try load("name\nSalt\n")
    #expect(catalog.isPrepared(for: ProductQuery()))
    #expect(!catalog.isPrepared(for: ProductQuery(text: "s")))
    catalog.prepareSearch()
    #expect(catalog.isPrepared(for: ProductQuery(text: "s")))
  }

  @Test func needsEveryWordInAnyOrderAndField() throws {
    let catalog = try load(
      "id,name,brand,category,description\nx9,Salt,Hill,Food > Spices,fine\ny1,Salt,Dale,,\n")
    #expect(catalog.search("spices X9 hill food sal")?.products.map(\.id) == ["x9"])
    #expect(titles("fine", in: catalog) == [])
    #expect(titles("salthill", in: catalog) == [])
    #expect(titles("  ", in: catalog)?.count == 2)
  }

  @Test(arguments: [
    ("creme", "Crème"), ("crème", "CRE\u{300}ME"), ("cre\u{300}me", "Creme"), ("товар", "Товар"),
    ("чаи\u{306}", "ЧАЙ"), ("strasse", "Straße"), ("lodz", "Łódź"), ("istanbul", "İSTANBUL"), ("pho", "Phở"),
    ("καφες", "ΚΑΦΈΣ"), ("lagg's", "Lagg’s"), ("abc", "ＡＢＣ"), ("\u{1100}\u{1175}\u{11B7}", "김치"),
    ("か\u{3099}", "が"), ("茶", "抹茶"), ("%", "5% fat"), ("ココア", "ｺｺｱ"), ("ﾊﾟﾝ", "パン"), ("ワン", "ﾜﾝ"),
    ("کیک", "كيك"), ("كيك", "کیک"), ("250", "۲۵۰"),
  ])
  func ignoresCaseAccentsAndForm(query: String, title: String) throws {
    #expect(titles(query, in: try load("name\nZzz\n\(title)\n")) == [title])
  }

  @Test(arguments: [("ปู", "ปูนิ่ม", "ปลาทอด"), ("ປູ", "ປູ", "ປາ"), ("कुल", "कुल", "कल"), ("కై", "కె\u{C56}", "కె")])
  func keepsVowelSigns(query: String, match: String, other: String) throws {
    let catalog = try load("name\n\(other)\n\(match)\n")
    #expect(titles(match, in: catalog) == [match])
    #expect(titles(query, in: catalog)?.contains(other) == false)
  }

  @Test func highlightsWholeCharacters() throws {
    let text = "Cre\u{300}me brûlée, Straße"
    let results = try #require(load("name\nx\n").search("rem cre ulee as"))
    #expect(results.highlights(in: text).map { text[$0] } == ["Cre\u{300}m", "ûlée", "aß"])
  }

  @Test func stopsWhenAsked() throws {
    #expect(try load("name\nSalt\n").search("s", shouldStop: { true }) == nil)
  }

  @Test func ignoresResultsFromAnotherCatalogue() throws {
    let previous = try load("name\nTea\nSalt\n").search("s")
    #expect(try load("name\nSalt\n").search("sa", narrowing: previous)?.products.count == 1)
  }

  @Test func agreesWithAPlainSearch() throws {
    var random = SeededGenerator(seed: 1)
    func phrase(words: ClosedRange<Int>) -> [String] {
      (0..<Int.random(in: words, using: &random)).map { _ in
        (0...Int.random(in: 0...3, using: &random)).map { _ in ["a", "b", "c", "я"][Int(random.next() % 4)] }
          .joined()
      }
    }
    let rows = (0..<1100).map {
      (title: phrase(words: $0 % 50 == 0 ? 30...40 : 1...3), brand: phrase(words: 0...2))
    }
    let cells = rows.map { [$0.title.joined(separator: " ").uppercased(), $0.brand.joined(separator: " ")] }
    let catalog = try load(writeCSV([["name", "brand"]] + cells))
    func rank(_ word: String, _ title: [String], _ brand: [String]) -> Int {
      if title.contains(word) { return 1 }
      if title.contains(where: { $0.hasPrefix(word) }) { return 2 }
      if brand.contains(where: { $0.hasPrefix(word) }) { return 3 }
      return (title + brand).contains { $0.contains(word) } ? 4 : 5
    }
    var previous: SearchResults?
    for _ in 0..<8 {
      let typed = phrase(words: 1...2).joined(separator: " ")
      for length in 1...typed.count {
        let words = typed.prefix(length).words
        let ranks = rows.map { row in
          row.title == words ? 0 : words.map { rank($0, row.title, row.brand) }.max()
        }
        let expected: [Int] = (0..<5).flatMap { rank in ranks.indices.filter { ranks[$0] == rank } }
        previous = catalog.search(String(typed.prefix(length)), narrowing: previous)
        #expect(previous?.products.map(\.position) == expected, "\(words)")
      }
    }
  }
}
