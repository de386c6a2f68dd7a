import Foundation
import TestSupport
import Testing

extension EndToEnd {
  @Suite(.needsTmux) struct DiskFaultTests {
    /// Makes root, which may run the tests, respect permissions too.
    let unprivileged = geteuid() == 0 ? "setpriv --bounding-set=-dac_override --inh-caps=-dac_override" : ""

    @Test(arguments: ["", #"{"version": 1, "path": ["Swift.In"#])
    func aDamagedFileIsKeptAndTheAppSaysSo(contents: String) async throws {
      let terminal = try await Tmux()
      try terminal.home.folder.write(contents, to: Home.state)
      try await terminal.launch(until: "The saved stack was damaged")
      #expect(try await terminal.trail == "Crumbs")
      #expect(terminal.home.folder.read(Home.state + ".damaged") == contents)
    }

    @Test(arguments: [
      ("mkfifo state", "test -p state", "not a regular file"),
      ("mkdir state", "rmdir state", "not a regular file"),
      (#"echo '{"version": 5}' | tee state >copy"#, "cmp state copy", "format version 5"),
    ])
    func whatIsNotOursIsLeftAlone(setUp: String, check: String, message: String) async throws {
      let terminal = try await Tmux()
      try await terminal.home.run(setUp)
      try await terminal.launch("crumbs --state state", until: message)
      try await terminal.press("Enter", until: "1/180")
      try await terminal.quit()
      for command in ["crumbs reset", "crumbs export", "echo [] | crumbs import -"] {
        let outcome = try await terminal.home.run(command + " --state state")
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains(message))
      }
      #expect(try await terminal.home.run(check).status == 0)
    }

    @Test func aWriteThatFailsHalfWayKeepsTheLastFileAndIsTriedAgain() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs number/7")
      #expect(try await eventually { terminal.home.folder.read(Home.state)?.contains("Number: 7") == true })
      try await terminal.home.run("prlimit --pid \(terminal.pid) --fsize=40:")
      try await terminal.press("Enter", until: "Not saved: file too large")
      #expect(try await terminal.home.savedTitles() == ["Number: 7"])
      try await terminal.home.run("prlimit --pid \(terminal.pid) --fsize=unlimited:")
      try await terminal.wait("for the fault to clear") { !$0.joined().contains("Not saved") }
      #expect(try await terminal.home.savedTitles().count == 2)
    }

    @Test func aReadOnlyFolderIsReportedUntilItIsWritable() async throws {
      let terminal = try await Tmux()
      try await terminal.home.run("mkdir -m 500 locked")
      let outcome = try await terminal.home.run(
        "echo [] | \(unprivileged) crumbs import - --state locked/state")
      #expect(outcome.status == 1)
      #expect(outcome.errors.contains("permission denied"))
      try await terminal.launch(
        "\(unprivileged) crumbs --state locked/state", until: "Not saved: permission denied")
      try await terminal.press("Enter", until: "1/180")
      try await terminal.home.run("chmod 700 locked")
      try await terminal.wait("for the fault to clear") { !$0.joined().contains("Not saved") }
      #expect(try await terminal.home.savedTitles("--state locked/state") == ["Products"])
    }

    @Test func aTabThatIsClosedWhileThePlacesAreReadOnlyIsSavedLater() async throws {
      let terminal = try await Tmux()
      let places = Home.state + ".places"
      try terminal.home.folder.write(#"{"version":1,"places":[]}"#, to: places)
      try await terminal.home.run("chmod 400 \(places)")
      try await terminal.launch("\(unprivileged) crumbs")
      try await terminal.press("t Enter x", until: "Not saved: permission denied")
      try await terminal.home.run("chmod 600 \(places)")
      try await terminal.wait("for the fault to clear") { !$0.joined().contains("Not saved") }
      try await terminal.press(#""'""#, until: "▸ Crumbs › Products")
    }

    @Test func aDamagedPlacesFileIsNamedWhenALaunchLinkSetsItAside() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs number/7")
      try await terminal.quit()
      try terminal.home.folder.write(#"{"version":1,"pla"#, to: Home.state + ".places")
      try await terminal.launch("crumbs number/8", until: "The places file was damaged")
    }

    @Test func withoutAHomeTheAppRunsAndASubcommandFails() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("-u HOME crumbs", until: "Not saved: there is no state folder")
      try await terminal.press("Enter", until: "1/180")
      let outcome = try await terminal.home.run("env -u HOME crumbs path")
      #expect(outcome.status == 1)
      #expect(outcome.errors.contains("set HOME or XDG_STATE_HOME"))
    }
  }
}
