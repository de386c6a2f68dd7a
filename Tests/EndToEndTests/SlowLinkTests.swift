import Foundation
import TestSupport
import Testing

extension EndToEnd {
  /// Keys that arrive joined, split or late, and a terminal that stops reading.
  @Suite(.needsTmux) struct SlowLinkTests {
    let home: Home

    init() throws { home = try Home() }

    /// Sends pieces with pauses between them, quits, and returns the titles that were saved.
    func titles(after pieces: [String], pause: Int, in command: String) async throws -> [String] {
      let terminal = try RawTerminal(command, in: home)
      try await terminal.wait(for: "quit")
      for piece in pieces {
        terminal.send(piece)
        try await Task.sleep(for: .milliseconds(pause))
      }
      terminal.send("\u{03}")
      #expect(try await terminal.waitForExit() == 0)
      return try await home.savedTitles()
    }

    @Test func escAndTheNextKeyBothCountThroughAStockTmux() async throws {
      let terminal = try await Tmux(in: home)
      try await terminal.launch("crumbs product/smoked-paprika")
      let client = try RawTerminal("tmux -u -S \(terminal.socket) attach", in: home)
      try await client.wait(for: "similar")
      for (key, text) in [("j", "▸ Ground cumin"), ("\u{1B}[B", "▸ Categories")] {
        client.send("\u{1B}")
        try await Task.sleep(for: .milliseconds(60))
        client.send(key)
        try await terminal.wait(for: text)
      }
    }

    @Test(arguments: [
      (["\u{1B}", "[B", "\r"], 60), (["\u{1B}[", "B", "\r"], 300), (["\u{1B}[", "3", "~j\r"], 300),
    ])
    func aLateTailIsNeverReadAsKeys(pieces: [String], pause: Int) async throws {
      #expect(
        try await titles(after: pieces, pause: pause, in: "crumbs products") == [
          "Products", "Ground cumin, 45 g",
        ])
    }

    @Test func aSplitArrowLeavesTheCursorInItsField() async throws {
      let pieces = ["oil\u{1B}", "[D", "X"]
      #expect(try await titles(after: pieces, pause: 60, in: "crumbs crumbs://search") == ["Search: oiXl"])
    }

    @Test func escdelayIsHonoured() async throws {
      let pieces = ["one two\u{1B}", "bX"]
      #expect(
        try await titles(after: pieces, pause: 100, in: "ESCDELAY=5000 crumbs crumbs://search") == [
          "Search: one Xtwo"
        ])
    }

    @Test(.enabled(if: isSoaking)) func aStalledPasteStaysTextAndCtrlCStillQuits() async throws {
      let pieces = ["\u{1B}[200~olive", "\rq~h"]
      #expect(
        try await titles(after: pieces, pause: 3200, in: "crumbs crumbs://search") == ["Search: olive q~h"])
    }

    @Test(arguments: [true, false])
    func aHugePasteArrivesWhole(isBracketed: Bool) async throws {
      let text = String(repeating: "a", count: 100_000)
      let pieces = [isBracketed ? "\u{1B}[200~\(text)\u{1B}[201~" : text, "b"]
      #expect(try await titles(after: pieces, pause: 0, in: "crumbs crumbs://search") == ["Search: \(text)b"])
    }

    @Test func aTerminalThatStopsReadingHoldsUpNeitherSavingNorASignal() async throws {
      let terminal = try RawTerminal("crumbs number/7", in: home)
      try await terminal.wait(for: "quit")
      terminal.stopReading()
      terminal.send("\r")
      #expect(try await eventually { try await home.savedTitles().count == 2 })
      terminal.send("\r")
      kill(terminal.child.pid, SIGTERM)
      #expect(try await terminal.child.wait() == 128 + SIGTERM)
      #expect(try await home.savedTitles().count == 3)
      #expect(terminal.modes == terminal.originalModes)
    }
  }
}
