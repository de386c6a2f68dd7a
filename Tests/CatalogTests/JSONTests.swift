import Testing

@testable import Catalog

struct JSONTests {
  static let salt = #"{"id": 1, "name": "Salt", "price": 1.10}"#
  static let tea = #"{"price": "2.50", "name": "Th\u00e9 \ud83c\udf75", "brand": null, "id": "b"}"#

  @Test(arguments: [
    "[\(salt), \(tea)]", "[\r\n\(salt),\r\n\(tea),\r\n]", "\(salt)\n\n\(tea)\n", "\u{FEFF}\(salt)\r\(tea)",
    "{\"name\": \"Shop\", \"tags\": [{\"name\": \"x\"}], \"stock\": [\(salt), \(tea)]}",
    "{\"data\": {\"log\": [\(tea), \(tea), \(tea)], \"products\": [\(salt), \(tea)]}}",
    "```json\n// exported\n[\(salt), \(tea)]\n```\n",
  ])
  func findsTheProducts(text: String) throws {
    let catalog = try load(text)
    #expect(catalog.map(\.summary) == ["1|Salt|-|-|1.10|-", "b|Thé 🍵|-|-|2.50|-"])
    #expect(catalog.warnings.isEmpty)
  }

  @Test func readsOneLineAsOneProduct() throws {
    let catalog = try load(
      #"{"name": "Salt", "price": 1, "reviews": [{"name": "Ann", "stars": 5}, {"name": "Bo"}]}"#)
    #expect(catalog.map(\.title) == ["Salt"])
    #expect(catalog[0].fields == [Field(name: "reviews", value: "name: Ann, stars: 5\nname: Bo")])
  }

  @Test func readsNestedValues() throws {
    let catalog = try load(
      """
      [{"id": 1, "name": "Pot", "brand": {"name": "Hill"}, "price": {"amount": 1.299, "currency": "KWD"},
        "categories": ["Kitchen", "Gifts"], "size": {"cm": [1, 2]}, "tags": [], "note": "\\n"}]
      """)
    #expect(catalog[0].summary == "1|Pot|Hill|Kitchen|1.299 KWD|-")
    #expect(
      catalog[0].fields.map { "\($0.name)=\($0.value)" } == ["categories=Kitchen, Gifts", "size.cm=1, 2"])
  }

  @Test func replacesABrokenEscape() throws {
    #expect(try load(#"[{"name": "a\ud83c \"b\" \\"}]"#)[0].title == "a\u{FFFD} \"b\" \\")
  }

  @Test func skipsBrokenLines() throws {
    let catalog = try load("{\"name\": \"cut\n\(Self.salt)\n42\n{\"name\": [\n\(Self.tea)\n")
    #expect(catalog.map(\.id) == ["1", "b"])
    #expect(catalog.warnings == ["3 rows were skipped: the first, on line 1, is not valid JSON."])
  }

  @Test func skipsElementsThatAreNotObjects() throws {
    #expect(try load("[\(Self.salt),\nnull]").warnings == ["1 row was skipped: line 2 is not a JSON object."])
  }
}
