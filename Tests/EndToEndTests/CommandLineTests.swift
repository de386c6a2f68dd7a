import Foundation
import TestSupport
import Testing

extension EndToEnd {
  struct CommandLineTests {
    let home: Home

    init() throws { home = try Home() }

    @Test func importPathExportAndReset() async throws {
      let path = #"["Swift.String","\"a/b c\"","Crumbs.Product","{\"id\":\"turmeric\"}","Swift.Int","7"]"#
      try home.folder.write(path, to: "path.json")
      #expect(try await home.run("crumbs import path.json") == Home.Outcome())
      #expect(
        try await home.run("crumbs path").output == """
          Number: 7\tcrumbs://number/7
          Ground turmeric, 50 g\tcrumbs://product/turmeric
          Search: a/b c\tcrumbs://search?q=a%2Fb%20c

          """)
      try await home.run("crumbs export | crumbs --stack copy import -; crumbs reset")
      #expect(try await home.run("crumbs export; crumbs export --stack copy").lines == ["[]", path])
    }

    @Test(.needsShared) func everySwiftUIPathComesBack() async throws {
      let files = try await home.run("ls $SHARED/swiftui-paths/*.json").lines
      try #require(!files.isEmpty)
      for file in files {
        let exported = try await home.run("crumbs import '\(file)' && crumbs export").output
        let original = try JSONDecoder().decode([String].self, from: Data(contentsOf: URL(filePath: file)))
        #expect(try JSONDecoder().decode([String].self, from: Data(exported.utf8)) == original)
      }
    }

    @Test(
      arguments: [
        ("crumbs", 1, "standard input is not a terminal"), ("crumbs --fresh number/1", 1, "not a terminal"),
        ("crumbs --catalog gone.csv", 1, "no such file"), ("crumbs --catalog .", 1, "it is a folder"),
        ("crumbs product/nothing", 1, "no product has the id"),
        ("crumbs --frseh", 2, "did you mean --fresh?"),
        ("crumbs exprot", 2, "did you mean export?"), ("echo '{}' | crumbs import -", 1, "not an array"),
        (#"echo '["a"]' | crumbs import -"#, 1, "odd count"), ("crumbs import gone", 1, "no such file"),
        ("crumbs search >/dev/full", 1, "no space left"),
        ("echo a,b >x; crumbs search --catalog x", 1, "--columns"),
      ] as [(String, Int32, String)])
    func badInputGetsOneLineAndLeavesTheStack(command: String, status: Int32, cause: String) async throws {
      try await home.run(#"echo '["Swift.Int","7"]' | crumbs import -"#)
      let saved = try #require(home.folder.read(Home.state))
      let outcome = try await home.run(command)
      #expect(outcome.status == status)
      #expect(outcome.output.isEmpty)
      #expect(outcome.errors.contains(cause) && outcome.errors.count { $0 == "\n" } == 1, "\(outcome.errors)")
      #expect(home.folder.read(Home.state) == saved)
    }

    @Test func searchPrintsJSONLines() async throws {
      try home.folder.write("Nom;Prix\nCrème fraîche;1.299,00 €\nCrème;\nThé;2,5\n", to: "shop.txt")
      let lines = try await home.run("crumbs search CREME --catalog shop.txt --json --limit 2").lines
      #expect(
        lines.map { $0.drop { $0 != "," } } == [
          #","title":"Crème","brand":null,"category":null,"price":null,"formerPrice":null,"currency":null,"description":null,"sku":null,"stock":null}"#,
          #","title":"Crème fraîche","brand":null,"category":null,"price":"1299.00","formerPrice":null,"currency":"€","description":null,"sku":null,"stock":null}"#,
        ])
    }

    @Test func aWindowsEncodingIsReadWithoutFoundationsHelp() async throws {
      let outcome = try await home.run(
        #"printf 'id,name\n1,Cr\350me \200\n' | crumbs search --catalog - --encoding windows-1252"#)
      #expect(outcome.lines == ["1\tCrème €\t\t\t"])
    }

    @Test func aClosedPipeEndsQuietly() async throws {
      try await home.run("{ echo id,name; seq 20000 | sed 's/$/,Tea/'; } >shop.csv")
      let outcome = try await home.run("{ crumbs search --catalog shop.csv; echo $? >&2; } | head -1")
      #expect(outcome == Home.Outcome(output: "1\tTea\t\t\t\n", errors: "0\n"))
    }

    @Test(
      .enabled(if: isSoaking),
      .needsShared,
      arguments: [
        ("grocerydb.csv", 24_046), ("shopify-packt.csv", 20), ("woocommerce-sample.csv", 15),
        ("prestashop-semicolon.csv", 7), ("google-merchant-spanish.tsv", 381), ("openfoodfacts.jsonl", 2000),
        ("dummyjson-products.json", 194),
      ])
    func aRealFileGivesItsCountOfDistinctIds(name: String, count: Int) async throws {
      struct Product: Decodable { let id: String }
      let lines = try await home.run("crumbs search --json --catalog $SHARED/catalogs/\(name)").lines
      let ids = try lines.map { try JSONDecoder().decode(Product.self, from: Data($0.utf8)).id }
      #expect(ids.count == count)
      #expect(Set(ids).count == count)
    }

    @Test func helpHasExamplesAndVersionHasANumber() async throws {
      #expect(try await home.run("crumbs --help").output.contains("Examples:\n  crumbs products.csv"))
      #expect(try await home.run("crumbs --version").output.wholeMatch(of: /crumbs \d+\.\d+\.\d+\n/) != nil)
    }
  }
}
