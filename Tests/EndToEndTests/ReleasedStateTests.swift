import Foundation
import TestSupport
import Testing

extension EndToEnd {
  /// The released binary wrote these files, and showed this trail, first line and selection as it did.
  @Suite(.needsTmux) struct ReleasedStateTests {
    static let screens = [
      ("root", "Crumbs", "Products", "Recipes"),
      ("products", "Crumbs › Products", "180 products", "Navel oranges"),
      ("product", "Crumbs › Products › Ground cumin, 45 g", "Ground cumin", "Beef chilli"),
      ("categories", "Crumbs › Categories", "14 categories", "Drinks"),
      ("category", "Crumbs › Categories › Dairy & Eggs", "15 products", "Unsalted butter"),
      ("search-typing", "Crumbs › Search: oil", "/ oil", "Extra virgin olive oil"),
      (
        "search-results", "Crumbs › Products › Smoked paprika, 75 g › Search: Spices", "/ Spices",
        "Ground coriander"
      ),
      ("recipes", "Crumbs › Recipes", "30 recipes", "Banana and walnut bread"),
      ("recipe-search", "Crumbs › Recipes › Recipes: egg", "/ egg", "Spaghetti carbonara"),
      ("recipe", "Crumbs › Recipes › Shakshuka", "olive oil", "2 tbsp"),
      ("numbers", "Crumbs › Number: 0 › Number: 31 › Number: 288", "Go to random", "Back to the root"),
      ("account", "Crumbs › Login › Home", "Go to Other", "Log out"),
      ("forward", "Crumbs › Products", "180 products", "Ground cumin"),
      ("go-to", "Crumbs", ": recipe/", "recipe/carbonara"),
      ("stack", "Crumbs › Products › Smoked paprika, 75 g › Search: Spices", "3  Search", "2  Smoked"),
    ]

    func launch(on name: String) async throws -> Tmux {
      let terminal = try await Tmux()
      let file = Checkout.root.appending(path: "Tests/EndToEndTests/Fixtures/Released/First/\(name).json")
      try terminal.home.folder.write(String(contentsOf: file, encoding: .utf8), to: Home.state)
      try await terminal.launch()
      return terminal
    }

    @Test(arguments: screens)
    func eachScreenReopensOnTheSameRows(name: String, trail: String, first: String, selection: String)
      async throws
    {
      let terminal = try await launch(on: name)
      for _ in 0..<2 {
        try await terminal.wait(for: "▸ " + selection)
        #expect(try await terminal.trail == trail)
        #expect(try await terminal.lines[2].contains(first))
        try await terminal.quit()
        try await terminal.launch()
      }
    }

    /// In these catalogues the open product has another id now, or has become a variant.
    @Test(arguments: [("new-id-column", "Rye loaf"), ("repeated-rows", "Jam"), ("row-kinds", "Kettle")])
    func anOldIDOpensAndSelectsItsProduct(name: String, title: String) async throws {
      let terminal = try await Tmux()
      let files = Checkout.root.path + "/Tests/EndToEndTests/Fixtures/Released/OldIDs/" + name
      try await terminal.home.run("cp '\(files).csv' shop.csv; cp '\(files).json' state.json")
      try await terminal.launch("crumbs --catalog shop.csv --state state.json")
      #expect(try await terminal.trail == "Crumbs › Products › " + title)
      try await terminal.press("Left", until: "▸ " + title)
    }

    @Test func theSecondReleasesTabsFilterOrderAndMarkComeBack() async throws {
      let terminal = try await Tmux()
      for name in ["sample.json", "sample.json.places"] {
        try terminal.install(released: name, as: "crumbs/" + name)
      }
      try await terminal.launch()
      try await terminal.wait(for: "Crumbs › Red Barn: ground")
      try await terminal.wait(for: "▸ Ground coriander")
      try await terminal.wait(for: "Price ↑")
      try await terminal.press("2 ]", until: "Crumbs › Recipes › ")
      try await terminal.press(#""'""#, until: "▸ Crumbs › Red Barn: ground")
    }

    @Test func theCursorForwardHistoryAndOpenHelpComeBack() async throws {
      try await launch(on: "search-typing").press("X", until: "Search: oiXl")
      try await launch(on: "forward").press("] ]", until: "Ground cumin, 45 g › Search: Spices")
      try await launch(on: "help").wait(for: "move a page")
    }

    static let third = Checkout.root.path + "/Tests/EndToEndTests/Fixtures/Released/Third"

    @Test func theThirdReleasesTabsMarkAndAwaitedResultComeBack() async throws {
      let terminal = try await Tmux()
      try await terminal.home.run(
        "mkdir -p .local/state/crumbs && cp '\(Self.third)'/sample.json* .local/state/crumbs")
      try await terminal.launch(until: "Crumbs › Brands: red › Red Barn")
      try await terminal.wait(for: "▸ Bay leaves")
      try await terminal.press("2 Down Enter", until: "▸ Colour: green")
      try await terminal.press(#""'""#, until: "▸ Crumbs › Brands: red › Red Barn")
    }

    @Test func theThirdReleasesLinkToAPlaceOpens() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs $(cat '\(Self.third)/place.txt')", until: "Brands: red › Red Barn")
      try await terminal.wait(for: "Price ↑")
      try await terminal.press("'~'", until: "▸ Brands")
    }

    @Test func theThirdReleasesRememberedOptionsStillReadTheirCatalogue() async throws {
      let terminal = try await Tmux()
      try await terminal.home.run("cp '\(Self.third)'/laden.* .")
      try await terminal.launch("crumbs laden.csv --state laden.json", until: "Crumbs › Products › Käse")
      try await terminal.press("Left Up", until: "▸ Crème fraîche")
      let search = try await terminal.home.run(
        "crumbs laden.csv --state laden.json --columns title=Kurz search creme")
      #expect(search.output.contains("Crème fraîche"), "\(search.errors)")
    }

    @Test(.enabled(if: isSoaking)) func aStackDeeperThanTodaysLimitOpensWhole() async throws {
      let terminal = try await Tmux()
      try await terminal.home.run("gunzip < '\(Self.third)/deep.json.gz' > deep.json")
      try await terminal.launch("crumbs --state deep.json", until: "11,999 screens deep")
      try await terminal.press("]", until: "12,000 screens deep")
      try await terminal.quit()
      #expect(try await terminal.home.savedTitles("--state deep.json").count == 12_000)
      try await terminal.home.run("crumbs --state deep.json export | jq -e 'length == 24000'")
    }
  }
}
