import TestSupport
import Testing

extension EndToEnd {
  @Suite(.needsTmux) struct InputTests {
    @Test func aBurstMovesByEveryKeyAndBackReturnsToTheSameRow() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs products")
      try await terminal.press("-N 50 Down", until: "51/180")
      try await terminal.press("Enter", until: "s similar")
      let trail = try await terminal.trail
      try await terminal.press("Escape", until: "51/180")
      try await terminal.press("Enter", until: "s similar")
      #expect(try await terminal.trail == trail)
    }

    @Test(arguments: ["Escape", "Left", "h", "BSpace", "["])
    func twentyBacksInOneWriteStopAtTheRoot(key: String) async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs products")
      try await terminal.press("-N 20 \(key)", until: "▸ Products")
      try await terminal.press("Down", until: "▸ Categories")
    }

    @Test func anyScriptIsTypedAndFoundAndBothEraseKeysTakeOneCharacter() async throws {
      let terminal = try await Tmux()
      try terminal.home.folder.write("name\nPâte brisée\nТовар дня\nTea\n", to: "shop.csv")
      try await terminal.launch("crumbs --catalog shop.csv crumbs://search")
      try await terminal.send("pâte")
      try await terminal.wait(for: "1 of 3")
      try await terminal.send("\u{15}Товар🎈e\u{301}\u{08}\u{7F}")
      try await terminal.wait("for the Russian product") {
        $0[0].hasSuffix("Search: Товар") && $0[4].contains("Товар дня")
      }
    }

    @Test func aPasteIsTextAndAnUnknownSequenceIsNothing() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs products")
      try await terminal.send("\u{1B}[200~q\rhh\u{1B}[201~\u{1B}[99;9z\u{1B}[15~j")
      try await terminal.wait(for: "2/180")
      try await terminal.send("/\u{1B}[200~olive\roil\u{03}\u{1B}[201~")
      try await terminal.wait(for: "Products › Search: olive oil")
    }

    @Test func theWheelScrollsAndClicksOpenRowsAndCrumbs() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs products")
      try await terminal.send("\u{1B}[<65;10;10M")
      try await terminal.wait(for: "4/180")
      try await terminal.send("\u{1B}[<0;10;4M\u{1B}[<0;10;4m")
      try await terminal.wait(for: "Products › Ground turmeric")
      try await terminal.send("\u{1B}[<0;3;1M\u{1B}[<0;3;1m")
      try await terminal.wait(for: "▸ Products")
    }

    @Test func yCopiesTheLinkToTmuxAndElsewhereClaimsOnlyToHaveAsked() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs recipe/shakshuka")
      try await terminal.press("y", until: "Copied crumbs://recipe/shakshuka")
      #expect(try await terminal.tmux("show-buffer; echo") == ["crumbs://recipe/shakshuka"])
      let bare = try RawTerminal("crumbs --stack bare number/7", in: terminal.home)
      try await bare.wait(for: "quit")
      bare.send("y")
      try await bare.wait(for: "Asked the terminal to copy")
      #expect(bare.output.contains("\u{1B}]52;c;Y3J1bWJzOi8vbnVtYmVyLzc=\u{07}"))
    }

    @Test func copyingFillsTheBufferOfATmuxThatHasNoClipboardFlag() async throws {
      let home = try Home()
      try home.folder.write("#!/bin/sh\n[ \"$2\" = - ] && cat >buffer", to: "bin/tmux")
      try await home.run("chmod +x bin/tmux")
      let bare = try RawTerminal("TMUX=old crumbs number/7", in: home)
      try await bare.wait(for: "quit")
      bare.send("y")
      try await bare.wait(for: "Copied")
      #expect(home.folder.read("buffer") == "crumbs://number/7")
    }

    @Test func aDoubleClickOpensOneLevel() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs categories")
      try await terminal.send(String(repeating: "\u{1B}[<0;10;5M\u{1B}[<0;10;5m", count: 2) + "q")
      try await terminal.waitForPrompt(status: 0)
      #expect(try await terminal.home.savedTitles().count == 2)
    }

    @Test func aFieldMovesAndErasesByWord() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs crumbs://search")
      try await terminal.press(
        "'one two-three four' C-Left M-b M-BSpace M-d M-f X", until: "Search: one  fourX")
      try await terminal.send("\u{1B}\u{1B}[DY")
      try await terminal.wait(for: "Search: one  YfourX")
    }

    @Test(arguments: [("linux", "Search: rye"), ("xterm-256color", "Crumbs")])
    func escAndTabIsShiftTabOnlyOnTheLinuxConsole(type: String, title: String) async throws {
      let terminal = try await Tmux()
      try await terminal.launch("TERM=\(type) crumbs crumbs://search")
      try await terminal.send("rye\u{1B}\tq")
      try await terminal.waitForPrompt(status: 0)
      #expect(try await terminal.home.savedTitles().last ?? "Crumbs" == title)
    }

    @Test func textIsTypedInTheLocalesCharacterSet() async throws {
      let home = try Home()
      try #require(await home.run("localedef -i cs_CZ -f ISO-8859-2 ./latin2").status == 0)
      let terminal = try RawTerminal("LOCPATH=\"$HOME\" LANG=latin2 crumbs crumbs://search", in: home)
      try await terminal.wait(for: "quit")
      terminal.send(
        bytes: Array("chl".utf8) + [0xE9] + Array("b \u{1B}[200~".utf8) + [0xF8] + "\u{1B}[201~\u{03}".utf8)
      try await terminal.waitForExit()
      #expect(try await home.savedTitles() == ["Search: chléb ř"])
    }

    @Test(
      .enabled(if: isSoaking),
      arguments: [
        "crumbs://", "products", "product/turmeric", "categories", "category/Spices", "search?q=oil",
        "recipes",
        "recipes?q=egg", "recipe/shakshuka", "number/7", "account/home",
      ])
    func aStormOfResizesKeepsTheSelection(link: String) async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs '\(link)'")
      try await terminal.press("Down y", until: "Copied")
      let selection = try await terminal.lines.first { $0.contains("▸") }
      for (columns, rows) in [(25, 5), (1, 1), (200, 60), (2, 30), (80, 24)] {
        try await terminal.resize(columns: columns, rows: rows)
      }
      try await terminal.wait("for the whole screen") { lines in
        lines.last?.hasSuffix("quit") == true && lines.first { $0.contains("▸") } == selection
      }
      try await terminal.quit()
    }
  }
}
