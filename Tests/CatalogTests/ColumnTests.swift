import Testing

@testable import Catalog

struct ColumnTests {
  @Test func everyWordOfTheVocabularyCanMatch() {
    for line in Vocabulary.lines where !line.meaning.hasPrefix("#") {
      #expect(Role(stringValue: line.meaning) != nil || Vocabulary.List(rawValue: line.meaning) != nil)
      #expect(line.words.filter { Vocabulary.simplified($0) != $0 } == [])
    }
  }

  @Test(arguments: [
    "Artikel;Preis", "Nom;Tarif régulier", "Name;Regulärer Preis", "Nombre;Precio normal", "Имя;Базовая цена",
    "Nome;Prezzo di listino", "Naam;Reguliere prijs", "product_name_pt_BR;Preço normal",
  ])
  func knowsATitleAndAPrice(header: String) throws {
    let product = try load(header + "\nTea;2,50\n")[0]
    #expect(product.title == "Tea")
    #expect(product.price?.amount == "2.50")
  }

  @Test(arguments: [
    "name,Bruttó ár,Készlet\nSó,2.50,3\nTea,13.90,12\n", "name,Hinta\nSuola,3\nTee,14\n",
    "name,Kaina\nDruska,3 €\nArbata,14 €\n", "name,Cook's fee\nSalt,2.50\nTea,1.20\n",
  ])
  func namesAColumnThatLooksLikePrices(text: String) throws {
    let mended = try load(text, columns: advice(in: load(text)))
    #expect(mended.warnings == [])
    #expect(mended.allSatisfy { $0.price != nil })
  }

  @Test func aFileWithoutPricesGetsNoWarning() throws {
    #expect(try load("name,Weight,Year,Shelf\nSalt,2.50,1999,12\nTea,1.25,2020,7\n").warnings == [])
  }

  @Test func namesAColumnThatHoldsTheMissingTitles() throws {
    let text = "id,name,Megnevezés\n1,Salt,\n2,,Paprika\n3,,Kolbász\n"
    #expect(try load(text, columns: advice(in: load(text))).map(\.title) == ["Salt", "Paprika", "Kolbász"])
  }

  @Test(arguments: [
    ("price,sale price,on sale\n8,5,No", "8"), ("price,sale price,on sale\n8,5,Yes", "5"),
    ("price,divisor\n1250,100", "12.5"), ("price\n１，２００円", "1200"), ("price,currency\n1.250,KWD", "1.250"),
    ("price,currency\n1.250,JPY", "1250"),
  ])
  func readsAPriceWithItsOtherColumns(text: String, amount: String) throws {
    let catalog = try load("name," + text.replacing("\n", with: "\nTea,"))
    #expect(catalog.warnings == [])
    #expect(catalog[0].price?.amount == amount)
  }

  @Test func aDivisorOfZeroIsReported() throws {
    let catalog = try load("name,price,divisor\nTea,100,0\n")
    #expect(catalog[0].price == nil)
    #expect(catalog.warnings.count == 1)
  }

  @Test func escapesAreUndoneOnlyForTheExporterThatWritesThem() throws {
    let row = #"1,simple,'=Tea,a\nb"#
    #expect(try load("ID,Type,Name,Description\n" + row)[0].summary == "1|=Tea|-|-|-|a\nb")
    #expect(try load("ID,Sort,Name,Description\n" + row)[0].summary == #"1|'=Tea|-|-|-|a\nb"#)
  }

  @Test func skipsTheHeaderOfASecondFile() throws {
    #expect(
      try load("\u{FEFF}name,price\nTea,1\n\u{FEFF}name,price\nJam,2\n").map(\.title) == ["Tea", "Jam"])
  }
}
