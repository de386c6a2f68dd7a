import Foundation
import TestSupport
import Testing

extension EndToEnd {
  @Suite(.needsTmux) struct WindowTests {
    let first: Tmux
    let second: Tmux

    init() async throws {
      first = try await Tmux()
      second = try await Tmux(in: first.home, columns: 100)
    }

    func openBoth(_ command: String = "crumbs", until text: String = "Number: 7") async throws {
      try await first.launch(command + " number/7")
      #expect(
        try await eventually {
          try await first.home.savedTitles(String(command.dropFirst(6))) == ["Number: 7"]
        })
      try await second.launch(command, until: text)
    }

    @Test func aSecondWindowOpensOnThePlaceWithoutItsText() async throws {
      try await first.launch("crumbs tour/leaving")
      try await first.press("w r e n", until: "wren")
      #expect(try await eventually { first.home.folder.read(Home.state)?.contains("wren") == true })
      try await second.launch(until: "Type a note")
    }

    @Test(arguments: [false, true])
    func twoWindowsQuitInEitherOrderBothComeBack(firstQuitsLast: Bool) async throws {
      try await openBoth()
      try await first.press("'~' g Enter", until: "Crumbs › Products")
      try await second.press("'~' g Down Enter", until: "Crumbs › Categories")
      for terminal in firstQuitsLast ? [second, first] : [first, second] { try await terminal.quit() }
      let titles = firstQuitsLast ? ["Products", "Categories"] : ["Categories", "Products"]
      #expect(try await first.home.savedTitles() == [titles[0]])
      try await first.launch(until: "Crumbs › " + titles[0])
      try await second.launch(until: "Crumbs › " + titles[1])
      let files = try await first.home.run("ls .local/state/crumbs | grep -v -e lock -e previous").lines
      #expect(files == ["sample.json", "sample.json.window-2"])
    }

    @Test func onlyReadersPassAWindowThatIsOpen() async throws {
      try await openBoth()
      try await first.quit()
      for command in ["crumbs reset", "echo [] | crumbs import -"] {
        let outcome = try await first.home.run(command)
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("another copy"))
      }
      #expect(try await first.home.run("crumbs export").lines == [#"["Swift.Int","7"]"#])
      try await second.quit()
      #expect(try await first.home.run("crumbs reset && crumbs export").lines == ["[]"])
    }

    @Test func aSecondCopyOfAnExactFileWaitsAndThenTakesOver() async throws {
      try await openBoth("crumbs --state exact", until: "Waiting to save: another copy is using this stack")
      try await second.press("Enter", until: "2 screens deep")
      try await first.quit()
      try await second.wait("to take over") { !$0.contains { $0.contains("Waiting") } }
      try await second.end(by: SIGKILL)
      #expect(try await first.home.savedTitles("--state exact").count == 2)
      #expect(try await first.home.savedTitles("--state exact.previous") == ["Number: 7"])
    }

    @Test func aFreshWindowThatWentNowhereIsNotResumed() async throws {
      try await first.launch("crumbs number/7")
      try await second.launch("crumbs --fresh")
      for terminal in [first, second] { try await terminal.quit() }
      try await first.launch(until: "Number: 7")
    }

    @Test func aCopyThatEndsUnsavedSaysSo() async throws {
      try await openBoth("crumbs --state exact", until: "Waiting to save")
      try await second.quit()
      try await second.wait(for: "crumbs: not saved: another copy is using this stack")
    }

    @Test func theWindowPastTheLimitTakesAnyFileThatComesFree() async throws {
      let locks = ([""] + (2...32).map { ".window-\($0)" }).map {
        first.home.folder[Home.state + $0 + ".lock"]
      }
      try first.home.folder.write("", to: Home.state + ".lock")
      let held = locks.map { open($0, O_RDWR | O_CREAT | O_CLOEXEC, 0o600) }
      defer { for file in held { close(file) } }
      for file in held { #expect(flock(file, LOCK_EX) == 0) }
      try await first.launch("crumbs number/7", until: "Waiting to save")
      flock(held[4], LOCK_UN)
      try await first.wait("to take a file") { !$0.contains { $0.contains("Waiting") } }
      try await first.end(by: SIGKILL)
      #expect(first.home.folder.read(Home.state + ".window-5")?.contains("Number: 7") == true)
    }

    @Test func quittingAfterTheFolderWasDeletedSavesThePlace() async throws {
      try await openBoth()
      try await second.quit()
      try await first.home.run("rm -r .local/state/crumbs")
      try await first.quit()
      #expect(try await first.home.savedTitles() == ["Number: 7"])
    }
  }
}
