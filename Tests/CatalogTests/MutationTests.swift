import TestSupport
import Testing

@testable import Catalog

struct MutationTests {
  static let seeds = [
    "sep=;\nid;name;price;category;description\n1;\"Crème; \"\"x\"\"\";1.299,00 €;A > B;<p a=\"b\">Hi&amp;<!-- c --></p>\n1;Tea;5;;\n",
    "Handle,Title,Variant Price\nmug,Mug,\"1,299\"\nmug,,$2.50\ncap,Cap,1e2\n",
    "ID,SKU,Name,Sale price,Regular price,Parent\n1,t,Tee,,,\n2,,Red,8,9,t\n3,,Blue,,7,id:1\n",
    "sku,store_view_code,name,price,special_price,special_price_to_date,qty,configurable_variations\nA,,A,5,4,1/2/30,1,\nB,,B,,,,0,sku=A|sku=B\n",
    "Item Type,Product Name,Product Code/SKU,Price,Track Inventory,Stock\nProduct,A,A,5,by option,\nSKU,B,B,,,1\nRule,,B,[ADD]5%,,\n",
    #"{"products": [{"id": 1, "name": "a\u00e9\ud83c\udf75", "price": {"amount": 1.5e1}, "r": [{"x": [1, null]}]}]}"#,
    "{\"name\": \"a\\n\", \"categories\": [\"b\", \"c\"]}\n{\"code\": \"7\", \"price\": \"3,49\"}\n",
  ]

  @Test(arguments: seeds)
  func readsOrRefusesDamagedFiles(seed: String) throws {
    var random = SeededGenerator(seed: 7)
    let spice = Array("\"\\,;\t\r\n{}[]:<>&#~ .-e0u\0".utf8) + [0xC3, 0xA0, 0xFF]
    var loaded = 0
    for _ in soak(600) {
      var bytes = Array(seed.utf8)
      for _ in 0...random.next() % 3 where !bytes.isEmpty {
        let place = Int.random(in: bytes.indices, using: &random)
        let byte = spice[Int.random(in: spice.indices, using: &random)]
        switch random.next() % 8 {
        case 0: bytes.removeLast(bytes.count - place)
        case 1: bytes += bytes[place...]
        case 2, 3: bytes.remove(at: place)
        case 4, 5: bytes.insert(byte, at: place)
        default: bytes[place] = byte
        }
      }
      do {
        let catalog = try load(bytes: bytes)
        loaded += 1
        for product in catalog {
          #expect(catalog.product(id: product.id)?.summary == product.summary, "\(bytes)")
          #expect(product.fields.allSatisfy { !$0.value.isEmpty })
          #expect(
            catalog.search(product.title)?.products.contains { $0.id == product.id } == true, "\(bytes)")
        }
        #expect(catalog.count(of: .soldOut) == catalog.count { $0.isAmong(.soldOut) })
        #expect(catalog.count(of: .onSale) == catalog.count { $0.isAmong(.onSale) })
        #expect(
          catalog.shelves(.category).all.reduce(0) { $0 + $1.count } == catalog.count { $0.category != nil })
      } catch let error as CatalogError {
        #expect(error.description.contains("shop.txt"))
      }
    }
    #expect(loaded > 5)
  }

  @Test func parsesWhateverIsWritten() throws {
    var random = SeededGenerator(seed: 3)
    let pieces = ["a", "é", "\"", ",", ";", "\n", "\r\n", " ", "\\"]
    for _ in 0..<100 {
      let rows = (0..<3).map { _ in
        (0..<3).map { _ in
          (0..<random.next() % 12).map { _ in pieces[Int.random(in: pieces.indices, using: &random)] }
            .joined().trimmed
        }
      }
      #expect(try parseCSV(Array(writeCSV(rows).utf8)) == rows)
    }
  }
}
