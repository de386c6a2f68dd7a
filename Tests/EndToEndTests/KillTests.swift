import Foundation
import TestSupport
import Testing

extension EndToEnd {
  struct KillTests {
    struct State: Decodable {
      struct Screen: Decodable {}
      let path: [String]
      let screens: [Screen]
    }

    @Test func killsAtRandomMomentsLeaveAWholeFile() async throws {
      let home = try Home()
      var random = SeededGenerator(seed: 5)
      var previous = ["Swift.Int", "0"]
      try await home.run(#"echo '["Swift.Int","0"]' | crumbs import -"#)
      for round in soak(240) {
        let terminal = try RawTerminal("crumbs", in: home)
        // One kill in six lands somewhere in the launch.
        if !round.isMultiple(of: 6) { try await terminal.wait(for: "quit") }
        for _ in 0...random.below(4) {
          terminal.send("\r")
          usleep(UInt32(random.below(2500)))
        }
        kill(terminal.child.pid, SIGKILL)
        #expect(try await terminal.child.wait() == 128 + SIGKILL)
        let state = try JSONDecoder().decode(
          State.self, from: Data(contentsOf: URL(filePath: home.folder[Home.state])))
        try #require(state.path.suffix(previous.count) == previous[...], "round \(round) lost a screen")
        #expect(state.screens.count * 2 == state.path.count)
        previous = state.path
      }
      #expect(previous.count > 2, "no push was ever saved")
      #expect(
        try await home.run("ls .local/state/crumbs | grep -v saving").lines == [
          "sample.json", "sample.json.lock",
        ])
    }

    @Test func aClosedTerminalWithNoSignalSavesAndEnds() async throws {
      let home = try Home()
      let terminal = try RawTerminal("crumbs crumbs://search", in: home)
      try await terminal.wait(for: "quit")
      terminal.send("saffron")
      try await terminal.wait(for: "saffron")
      terminal.close()
      #expect(try await terminal.child.wait() == 128 + SIGHUP)
      #expect(try await home.savedTitles() == ["Search: saffron"])
    }
  }
}
