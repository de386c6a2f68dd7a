import Foundation
import TestSupport
import Testing

extension EndToEnd {
  /// What is remembered about a shop, from one launch to the next and from one export to the next.
  struct NewExportTests {
    let home: Home

    init() throws {
      home = try Home()
      try home.folder.write("id,Wording,price\n1,Tea,2\n2,Jam,3\n3,Oil,4\n", to: "monday.csv")
      try home.folder.write("id,Wording,price\n4,Rye,1\n3,Oil,5\n2,Jam,9\n", to: "tuesday.csv")
    }

    /// Runs the app until it shows each of some texts, types some keys, and quits.
    func visit(_ arguments: String, seeing texts: String..., typing keys: String = "") async throws {
      let terminal = try RawTerminal("crumbs " + arguments, in: home)
      for text in texts { try await terminal.wait(for: text) }
      terminal.send(keys + "\u{03}")
      #expect(try await terminal.waitForExit() == 0)
    }

    @Test func aNewExportStartsFromThePlaceMarksAndOptionsOfTheLast() async throws {
      try await visit("monday.csv product/2 --columns title=Wording", seeing: "Jam", typing: "m")
      try await visit("monday.csv", seeing: "Jam")
      try await visit("tuesday.csv", seeing: "Jam", "monday.csv", typing: "~'")
      try await visit("tuesday.csv", seeing: "Marked")
      #expect(
        try await home.savedTitles("--catalog monday.csv --columns title=Wording") == ["Products", "Jam"])
    }

    @Test func anotherShopWithTheSameIDsStartsAtTheRoot() async throws {
      try home.folder.write("id,Wording,price\n1,Saw,2\n2,Axe,3\n3,Awl,4\n", to: "tools.csv")
      try await visit("monday.csv product/2 --columns title=Wording", seeing: "Jam")
      try await visit("tools.csv --columns title=Wording", seeing: "tools.csv")
      #expect(try await home.run("crumbs tools.csv export --columns title=Wording").lines == ["[]"])
    }

    @Test func optionsAreForgottenOnRequestAndNeverUsedToPrint() async throws {
      try home.folder.write("name,Wording\nTea,Leaves\n", to: "shop.csv")
      try await visit("shop.csv about --columns title=Wording", seeing: "--forget-options")
      try await visit("shop.csv products", seeing: "Leaves")
      #expect(try await home.run("crumbs shop.csv search | cut -f2").lines == ["Tea"])
      try await visit("shop.csv --forget-options", seeing: "Tea")
      try await visit("shop.csv", seeing: "Tea")
    }

    @Test func aRecordOfANewerVersionIsLeftAlone() async throws {
      try home.folder.write(#"{"version":2}"#, to: "state.json.shop")
      try await visit("monday.csv --state state.json --columns title=Wording", seeing: "not remembered")
      #expect(home.folder.read("state.json.shop") == #"{"version":2}"#)
    }

    @Test func aRecordOfVersion1GivesItsOptions() async throws {
      let record = Checkout.root.appending(path: "Tests/EndToEndTests/Fixtures/version-1.shop")
      try await home.run("cp '\(record.path)' mine.json.shop")
      try await visit("monday.csv products --state mine.json", seeing: "Jam")
    }

    @Test func aPipeInTheCataloguesPlaceLeavesTheOldRows() async throws {
      let terminal = try RawTerminal("crumbs monday.csv products --columns title=Wording", in: home)
      try await terminal.wait(for: "Jam")
      try await home.run("rm monday.csv; mkfifo monday.csv")
      terminal.send("r")
      try await terminal.wait(for: "regular")
    }
  }
}
