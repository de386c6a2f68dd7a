import Foundation
import TestSupport
import Testing

extension EndToEnd {
  /// A shop owner at work in a catalogue, and a script that asks for a product.
  @Suite(.needsTmux) struct WorkingTests {
    let terminal: Tmux
    var home: Home { terminal.home }

    init() async throws {
      terminal = try await Tmux(columns: 100)
      try home.folder.write(
        """
        Handle,Title,Vendor,Type,Option1 Name,Option1 Value,Variant SKU,Variant Price
        tin,Tin mug,Forge,Cups,Size,One,TIN-1,60.00
        cup,Espresso cup,Kiln,Cups,Size,One,CUP-1,5.00
        jug,Milk jug,Kiln,Jugs,Size,Small,JUG-S,24.00
        jug,,,,,Large,JUG-L,31.00

        """, to: "shop.csv")
    }

    @Test func fromABrandsDearestProductToTwoTabsAndAMark() async throws {
      try await terminal.launch("crumbs --catalog shop.csv", until: "Go a few screens deep")
      try await terminal.press("j j Enter / k i Enter o o o", until: "▸ Milk jug")
      try await terminal.press("Enter Enter j Y", until: "Copied JUG-L")
      #expect(try await terminal.tmux("list-buffers -F '#{buffer_sample}'") == ["JUG-L"])
      try await terminal.press("m", until: "Marked")
      try await terminal.press("t '~' / t i n Enter", until: "Search: tin › Tin mug")
      try await home.run("sed -i s/60.00/65.00/ shop.csv")
      try await terminal.wait(for: "shop.csv has changed")
      try await terminal.press("r", until: "65.00")
      try await terminal.quit()
      try await terminal.launch("crumbs --catalog shop.csv", until: "Search: tin › Tin mug")
      try await terminal.press("1", until: "▸ Size: Large")
      try await terminal.press(#"x "'""#, until: "Marked")
      try await terminal.press("Enter", until: "▸ Size: Large")
      #expect(try await terminal.trail == "Crumbs › Brands: ki › Kiln › Milk jug › Variants")
    }

    @Test func aFileThatNoLongerReadsLeavesTheOldRows() async throws {
      try await terminal.launch("crumbs --catalog shop.csv product/cup")
      try await home.run(": > shop.csv")
      try await terminal.press("r", until: "Kept the old rows")
      try await terminal.press("h", until: "▸ Espresso cup")
      try await home.run("rm shop.csv")
      try await terminal.press("r", until: "no such file")
      try await home.run("echo name > shop.csv")
      try await terminal.wait(for: "shop.csv has changed")
    }

    @Test func aLaunchLinkSelectsTheRowsThatLeadThere() async throws {
      try await terminal.launch("crumbs --catalog shop.csv product/jug/variants/JUG-L")
      for row in ["Size: Large", "Variants", "Milk jug", "Products"] {
        try await terminal.press("h", until: "▸ " + row)
      }
    }

    @Test(arguments: ["crumbs account", "crumbs --fresh", "sh -c 'echo [] | crumbs import -; crumbs'"])
    func aReplacedStackIsAmongThePlaces(command: String) async throws {
      try await terminal.launch("crumbs recipe/shakshuka")
      try await terminal.press("j j", until: "▸ 2 tbsp")
      try await terminal.quit()
      for command in [command, "crumbs number/2"] {
        try await terminal.launch(command)
        try await terminal.press("g Enter")
        try await terminal.quit()
      }
      try await terminal.launch()
      try await terminal.press(#""'" / s h a k Enter"#, until: "▸ 2 tbsp")
    }

    @Test func twoWindowsThatMarkAtOnceLoseNoMark() async throws {
      let other = try await Tmux(in: home, rows: 40)
      try await terminal.launch("crumbs brand/Red%20Barn")
      try await other.launch("crumbs category/Spices")
      let keys = "Enter m J m J m J m J m C-c"
      try await home.run(
        "tmux -S \(terminal.socket) send-keys \(keys) & tmux -S \(other.socket) send-keys \(keys); wait")
      for window in [terminal, other] { try await window.waitForPrompt(status: 0) }
      try await other.launch()
      try await other.press(#""'""#, until: "Marked")
      let marks = try await other.lines.prefix { !$0.contains("Recently") }.filter { $0.contains("just now") }
      #expect(marks.count == 10)
    }

    @Test func pickPrintsAProductAndReopensOnItsRow() async throws {
      try home.folder.write(#"x=$(crumbs pick --catalog shop.csv "$@"); echo "status $? got $x.""#, to: "ask")
      try await terminal.launch("sh ask", until: "enter pick")
      try await terminal.press("j Enter", until: "status 0 got cup.")
      try await terminal.launch("sh ask", until: "▸ Espresso cup")
      try await terminal.press("j Right", until: "Products › Milk jug")
      try await terminal.press("q", until: "status 130 got .")
      try await terminal.launch("sh ask --json", until: "Products › Milk jug")
      try await terminal.press("Enter", until: #"status 0 got {"id":"jug","title":"Milk jug""#)
      try await terminal.launch("sh ask", until: "Products › Milk jug")
      try await terminal.press("h h Escape", until: "status 130 got .")
      try await terminal.launch("sh ask", until: "▸ Milk jug")
      #expect(try await home.savedTitles("--catalog shop.csv") == [])
    }

    @Test func pipedCataloguesKeepStacksOfTheirOwnWhichStacksLists() async throws {
      try await terminal.launch("sh -c 'cat shop.csv | crumbs --catalog -'")
      try await terminal.press("Enter Enter", until: "Products › Tin mug")
      try await terminal.quit()
      try await terminal.launch(
        "sh -c 'head -3 shop.csv | crumbs --catalog -'", until: "Started from your place")
      try await terminal.press("'~'", until: "2 products in a pipe")
      try await terminal.quit()
      try await terminal.launch("sh -c 'cat shop.csv | crumbs --catalog -'", until: "Products › Tin mug")
      try await terminal.quit()
      try await terminal.launch("crumbs --catalog shop.csv --stack mine brands")
      try await terminal.quit()
      let stacks = try await home.run("crumbs stacks | cut -f 1-3").lines
      #expect(stacks.first == "\(home.folder["shop.csv"])\tmine\tCrumbs › Brands")
      #expect(
        stacks.contains { $0.hasPrefix("pipe-") && $0.hasSuffix("\tdefault\tCrumbs › Products › Tin mug") })
    }
  }
}
