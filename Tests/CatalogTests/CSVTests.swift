import Testing

@testable import Catalog

struct CSVTests {
  static let clean = "id,name,price\n1,\"Crème, \"\"extra\"\"\",3.49\n2,Salt’s,1.00\n"
  static let products = ["1|Crème, \"extra\"|-|-|3.49|-", "2|Salt’s|-|-|1.00|-"]
  static let rows = [["id", "name", "price"], ["1", "Crème, \"extra\"", "3.49"], ["2", "Salt’s", "1.00"]]

  @Test(arguments: [",", ";", "\t", "|"], ["\n", "\r\n", "\r"])
  func readsAnySeparatorAndLineEnd(separator: String, lineEnd: String) throws {
    let catalog = try load(writeCSV(Self.rows, separator: separator, lineEnd: lineEnd))
    #expect(catalog.map(\.summary) == Self.products)
    #expect(catalog.warnings.isEmpty)
  }

  @Test(arguments: [
    "\u{FEFF}" + clean, "sep=:\n" + writeCSV(rows, separator: ":"),
    "Products\nExported today,by us\n,,\n" + clean,
    clean.replacing("\n", with: "\n\n,,\n"), String(clean.dropLast()), clean + "\u{1A}",
    clean.replacing("id,name,price", with: " Product ID ,NAME *,[Price]"),
    clean.replacing("3.49", with: "3.49,,").replacing("1,\"", with: "1, \""),
  ])
  func readsFilesAsPeopleSaveThem(text: String) throws {
    let catalog = try load(text)
    #expect(catalog.map(\.summary) == Self.products)
    #expect(catalog.warnings.isEmpty)
  }

  @Test(arguments: [false, true], ["", "\u{FEFF}"])
  func readsUTF16OnlyWhenItIsNamed(bigEndian: Bool, mark: String) throws {
    let bytes = utf16(mark + Self.clean, bigEndian: bigEndian)
    let options = try ReadOptions(columns: nil, encoding: bigEndian && mark.isEmpty ? "utf-16be" : "utf-16")
    #expect(try load(bytes: bytes, options: options).map(\.summary) == Self.products)
    #expect(refusal { try load(bytes: bytes) }.contains("line 1 is not UTF-8 text"))
  }

  @Test func otherBytesAreRefusedWithTheirLineAndTheRemedy() {
    let message = refusal { try load(bytes: Array("name\r\nТовар\r\nCaf".utf8) + [0xE9]) }
    #expect(
      message.hasSuffix(
        "line 3 is not UTF-8 text; name the file's encoding with --encoding, such as windows-1252 or utf-16"))
  }

  @Test func aRememberedEncodingNeverGarblesAFileThatIsNowUTF8() throws {
    var options = ReadOptions()
    options.rememberedEncoding = "windows-1252"
    #expect(try load(bytes: Array("name\nCaf".utf8) + [0xE9], options: options).map(\.title) == ["Café"])
    #expect(try load(bytes: "name\nCafé".utf8, options: options).map(\.title) == ["Café"])
  }

  @Test func readsANamedEncoding() throws {
    let bytes = Array("name\n".utf8) + [0xD7, 0xE0, 0xE9]
    #expect(try load(bytes: bytes, options: ReadOptions(columns: nil, encoding: "cp1251"))[0].title == "Чай")
    let message = refusal { try load(bytes: bytes, options: ReadOptions(columns: nil, encoding: "utf-8")) }
    #expect(message.contains("line 2 is not utf-8 text"))
  }

  @Test func keepsQuotesThatArePartOfTheText() throws {
    let catalog = try load("name\tbrand\n\"Best\" pizza\tA\n12\" pan\tB\n")
    #expect(catalog.map(\.title) == ["\"Best\" pizza", "12\" pan"])
  }

  @Test func showsRaggedRowsAndWarnsOfLongOnes() throws {
    let catalog = try load("name,price,origin\nSalt\nPot,1,299,Peru\n")
    #expect(catalog[0].fields.isEmpty)
    #expect(
      catalog[1].fields == [Field(name: "origin", value: "299"), Field(name: "Column 4", value: "Peru")])
    #expect(catalog.warnings.first?.hasPrefix("1 row has more cells than the header: line 3") == true)
  }

  @Test func countsSkippedRows() throws {
    let catalog = try load(
      "id,name,price\r\n1,\"Two\r\nlines\",1\r\n,,5\r\nid,name,price\r\n2,,3\r\nTotal,,9\r\n")
    #expect(catalog.map(\.title) == ["Two lines", "2"])
    #expect(catalog.warnings == ["3 rows were skipped: the first, on line 4, has neither a title nor an id."])
  }

  @Test func warnsOfAHeaderAlone() throws {
    #expect(try load("id,name\n").warnings == ["The file has columns but no products."])
  }

  @Test func takesColumnsByName() throws {
    let text = "Ref,Wording,\"Cost (a,b)\",name,Sale price\n7,Salt,2.50,other,1.00\n"
    let catalog = try load(text, columns: "title=wording,price=Cost (a,b),id=REF")
    #expect(catalog[0].summary == "7|Salt|-|-|2.50|-")
    #expect(catalog[0].fields.map(\.name) == ["name", "Sale price"])
  }

  @Test func fallsBackToTheNextColumnOfARole() throws {
    let catalog = try load("name,Short description,Description\nA,short,long\nB,brief,\n")
    #expect(catalog.map(\.description) == ["long", "brief"])
  }

  @Test func saysWhichColumnsHaveValues() throws {
    let bare = try load("name,brand,category,price\nSalt,,,\n")
    #expect(!bare.hasBrands)
    #expect(!bare.hasCategories)
    #expect(!bare.hasPrices)
    let full = try load("name,brand,category,price\nSalt,A,B,1\n")
    #expect(full.hasBrands)
    #expect(full.hasCategories)
    #expect(full.hasPrices)
  }
}
