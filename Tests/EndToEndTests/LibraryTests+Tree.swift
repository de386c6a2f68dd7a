import Foundation
import TestSupport
import Testing

// The bookcase has three tabs, and no saving code but `.restoresNavigation()`.
extension LibraryTests {
  var scene: String { terminal.home.folder.read(".local/state/bookcase/scene.json") ?? "" }

  @Test func aKillWithHalfASentenceInASheetsStackComesBackExactly() async throws {
    try await terminal.launch(package["bookcase"])
    try await terminal.press("j l 2 j l j l j j j l l 'To my si' Left", until: "To my si")
    #expect(try await eventually { scene.contains(#""tail":1"#) && scene.contains("To my si") })
    let before = try await terminal.picture
    try await terminal.end(by: SIGKILL)
    try await terminal.launch(package["bookcase"], until: "Resumed")
    try await terminal.press("C-l")
    #expect(try await eventually { try await terminal.picture == before })
    for crumb in ["Lend Book 6", "Book 6", "Shelf 2", "Shelves"] {
      try await terminal.press("Escape")
      try await terminal.wait("for \(crumb)") {
        $0[1].hasSuffix(" " + crumb) && !$0[1].hasSuffix("Lend " + crumb)
      }
    }
    try await terminal.press("1", until: "Books › Book 2")
  }

  @Test func theManualsAppWithTabsResumes() async throws {
    try await terminal.launch(package["jotter"])
    try await terminal.press("2 Enter 'a few words'", until: "a few words")
    try await terminal.end(by: SIGTERM)
    try await terminal.launch(package["jotter"], until: "│ a few words")
  }

  /// Saved ids come from the structure of the views, so this fails if the way of making them changes.
  @Test func theVersion2FixtureReopensInEveryTab() async throws {
    let fixture = Checkout.root.appending(path: "Tests/NavigationTests/Fixtures/version-2.json")
    try terminal.home.folder.write(
      String(contentsOf: fixture, encoding: .utf8), to: ".local/state/bookcase/scene.json")
    try await terminal.launch(package["bookcase"], until: "To my si")
    try await terminal.press("Tab h h 3", until: "Notes › Note 2")
    try await terminal.wait(for: "│ Note")
    try await terminal.press("1 ]", until: "Books › Book 2 › Book 102")
    try await terminal.press("'~'", until: "/ 2")
  }

  @Test func killsAtRandomMomentsWithSheetsAndTabsOpenLeaveAFileThatResumes() async throws {
    var random = SeededGenerator(seed: 11)
    let moves = ["1\rjjj\r", "2j\r\rjjj\r", "\r", "hh", "h", "3\r"]
    var sheets = 0
    for _ in 0..<40 {
      let app = try RawTerminal(package["bookcase"], in: terminal.home)
      try await app.wait(for: "quit")
      for _ in 0...random.below(3) {
        app.send("\u{1B}\u{1B}\u{1B}[A" + moves[random.below(moves.count)])
        usleep(UInt32(random.below(60_000)))
      }
      kill(app.child.pid, SIGKILL)
      #expect(try await app.child.wait() == 128 + SIGKILL)
      _ = try JSONSerialization.jsonObject(with: Data((scene.isEmpty ? "{}" : scene).utf8))
      if scene.contains("sheets") { sheets += 1 }
    }
    #expect(sheets > 0)
    #expect(
      try await terminal.home.run("ls .local/state/bookcase | grep -v saving").lines == [
        "scene.json", "scene.json.lock",
      ])
  }
}
