import Foundation
import TestSupport
import Testing

extension EndToEnd {
  @Suite(.needsTmux) struct ResumeTests {
    @Test func aCopiedBinaryResumesCellForCellAndWalksBack() async throws {
      let terminal = try await Tmux()
      try await terminal.home.run("cp \"$(readlink bin/crumbs)\" copy")
      try await terminal.launch("./copy")
      try await terminal.press("Enter Down Enter s / Space g r Left Down", until: "▸ Ground coriander")
      let before = try await terminal.picture
      try await terminal.quit()
      try await terminal.launch("./copy")
      try await terminal.wait(for: "Resumed")
      try await terminal.press("C-l")
      #expect(try await eventually { try await terminal.picture == before })
      #expect(try await terminal.trail == "Crumbs › Products › Ground cumin, 45 g › Search: Spices gr")
      try await terminal.press("Escape", until: "s similar")
      try await terminal.press("Escape", until: "▸ Ground cumin")
      try await terminal.press("Escape", until: "▸ Products")
    }

    @Test(.enabled(if: isSoaking), .needsShared) func aRealCatalogueResumesOnAStackOfItsOwn() async throws {
      let terminal = try await Tmux(columns: 119)
      let command = "crumbs --catalog $SHARED/catalogs/grocerydb.csv"
      try await terminal.launch(command)
      try await terminal.press("Enter", until: "1/24,046")
      try await terminal.press("Enter s", until: " of 24,046")
      try await terminal.press("Down Enter", until: "s similar")
      let before = try await terminal.lines.prefix(20)
      try await terminal.quit()
      try await terminal.launch(command)
      #expect(try await terminal.lines.prefix(20) == before)
      for text in [" of 24,046", "s similar", "1/24,046", "▸ Products"] {
        try await terminal.press("Escape", until: text)
      }
      #expect(try await terminal.home.savedTitles().isEmpty)
    }

    @Test func twentyRandomNumbersSurviveSIGKILL() async throws {
      let terminal = try await Tmux(rows: 34)
      try await terminal.launch("crumbs number/0")
      try await terminal.press("-N 20 Enter", until: "21 screens deep")
      #expect(try await eventually { try await terminal.home.savedTitles().count == 21 })
      let (titles, trail) = (try await terminal.home.savedTitles(), try await terminal.trail)
      try await terminal.end(by: SIGKILL)
      try await terminal.launch(until: "Resumed")
      #expect(try await terminal.trail == trail)
      try await terminal.press("b", until: "Swift.Int")
      let shown = try await terminal.lines.dropFirst(2).prefix(21).compactMap {
        $0.firstMatch(of: /Number: \d+/)?.output
      }
      #expect(shown.reversed().map(String.init) == titles)
    }

    @Test func aLaunchLinkReplacesTheStackOnceAndBuildsTheWayBack() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs recipe/shakshuka")
      try await terminal.quit()
      try await terminal.launch("crumbs crumbs://product/turmeric")
      #expect(try await terminal.trail == "Crumbs › Products › Ground turmeric, 50 g")
      try await terminal.press("Escape", until: "180 products")
      try await terminal.press("Escape", until: "▸ Products")
      try await terminal.quit()
      #expect(try await terminal.home.savedTitles().isEmpty)
      #expect(
        try await terminal.home.savedTitles("--state \(Home.state).previous") == ["Recipes", "Shakshuka"])
    }

    @Test func aDeadEndIsLeftByOneKeyOrByFresh() async throws {
      let terminal = try await Tmux()
      try await terminal.home.run(#"echo '["Gone.Type","{}","Swift.Int","7"]' | crumbs import -"#)
      try await terminal.launch("crumbs --fresh", until: "▸ Products")
      try await terminal.quit()
      try await terminal.launch(until: "Cannot show Gone.Type")
      try await terminal.press("'~'", until: "▸ Products")
    }

    @Test func noSaveRestoresAndTouchesNothing() async throws {
      let terminal = try await Tmux()
      let state = #"{"version": 1, "path": ["Swift.Int", "7"]}"#
      try terminal.home.folder.write(state, to: "kept/state")
      try await terminal.launch("crumbs --no-save --state kept/state", until: "Number: 7")
      try await terminal.press("Enter", until: "2 screens deep")
      try await terminal.quit()
      #expect(try await terminal.home.run("ls kept; cat kept/state").output == "state\n" + state)
    }
  }
}
