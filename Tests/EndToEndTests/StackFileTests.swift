import Foundation
import TestSupport
import Testing

extension EndToEnd {
  /// Which stack a catalogue gets, and what keeps it safe.
  struct StackFileTests {
    let home: Home
    let seven = #"echo '["Swift.Int","7"]' | crumbs import -"#

    init() async throws {
      home = try Home()
      try await home.run("printf 'name\\nTea\\n' >a.csv; printf 'name\\nJam\\n' >b.csv")
    }

    @Test func twoPipedCataloguesKeepAStackEach() async throws {
      try home.folder.write(
        """
        \(seven) --catalog <(cat a.csv); echo '["Swift.Int","8"]' | crumbs import - --catalog <(cat b.csv)
        crumbs export --catalog <(cat a.csv); crumbs export --catalog <(cat b.csv)
        """, to: "script")
      #expect(try await home.run("bash script").lines == [#"["Swift.Int","7"]"#, #"["Swift.Int","8"]"#])
    }

    @Test func aPipesReleasedStackIsTakenOver() async throws {
      try home.folder.write(
        #"{"version":1,"path":["Swift.Int","7"]}"#, to: ".local/state/crumbs/63-df0efed3a4877d02.json")
      // The number that `<(…)` gets unless the shell has inherited that descriptor.
      let terminal = try RawTerminal(
        "bash -c 'exec 9<&0; cat a.csv | crumbs --catalog /dev/fd/63 63<&0 <&9'", in: home)
      try await terminal.wait(for: "Number: 7")
      terminal.send("q")
      try await terminal.waitForExit()
      #expect(
        try await home.run("bash -c 'crumbs export --catalog <(cat a.csv)'").lines == [#"["Swift.Int","7"]"#])
    }

    @Test func aLinkKeepsItsPlaceWhenItIsPointedAtAnotherExport() async throws {
      try await home.run("ln -s a.csv latest.csv; \(seven) --catalog latest.csv; ln -sf b.csv latest.csv")
      #expect(try await home.savedTitles("--catalog latest.csv") == ["Number: 7"])
      let terminal = try RawTerminal("crumbs --catalog latest.csv", in: home)
      try await terminal.wait(for: "Number: 7")
      terminal.send("\rq")
      try await terminal.waitForExit()
      #expect(try await home.savedTitles("--catalog b.csv").count == 2)
      #expect(try await home.savedTitles("--catalog a.csv").count == 1)
    }

    @Test func anExportHasEachSearchAsItWasTyped() async throws {
      let terminal = try RawTerminal("crumbs recipes", in: home)
      try await terminal.wait(for: "quit")
      terminal.send("/egg\r/feta\r\u{03}")
      try await terminal.waitForExit()
      try await home.run("crumbs export | crumbs import - --stack copy")
      let titles = try await home.savedTitles("--stack copy")
      #expect(try await home.savedTitles() == titles)
      #expect(titles.contains("Recipes: egg"))
      #expect(titles.contains("Search: feta"))
    }

    @Test func theLockOutlastsItsFolder() async throws {
      let terminal = try RawTerminal("crumbs number/1", in: home)
      #expect(try await eventually { home.folder.read(Home.state)?.contains("Number: 1") == true })
      for step in ["rm -r .local; ", ""] {
        #expect(try await home.run(step + seven).errors.contains("another copy"))
        terminal.send("\r")
        #expect(try await eventually { try await home.savedTitles().first == "Number: 1" })
      }
    }

    @Test func theFolderIsSyncedAfterTheRename() async throws {
      try home.folder.write(
        """
        #include <stdio.h>
        #include <sys/stat.h>
        int fsync(int file) {
          struct stat status;
          fstat(file, &status);
          dprintf(1, "%s%s\\n", S_ISDIR(status.st_mode) ? "folder" : "file", stat("s", &status) ? "" : " renamed");
          return 0;
        }
        """, to: "spy.c")
      let outcome = try await home.run(
        "clang -shared -fPIC spy.c -o spy.so && echo [] | LD_PRELOAD=./spy.so crumbs import - --state s")
      #expect(outcome.lines.prefix(2) == ["file", "folder renamed"], "\(outcome)")
    }

    @Test func aSaveThatFailsAtQuitIsOneLineAndAFailure() async throws {
      let terminal = try RawTerminal("prlimit --fsize=0 crumbs", in: home)
      try await terminal.wait(for: "quit")
      terminal.send("\rq")
      #expect(try await terminal.waitForExit() == 1)
      #expect(
        terminal.output.hasSuffix(
          "crumbs: not saved: file too large, so cannot write \(home.folder[Home.state])\r\n"))
    }

    @Test func aLaunchThatSavesNothingDoesNotPromiseToResume() async throws {
      let terminal = try await Tmux()
      try await terminal.launch("crumbs --no-save", until: "read-only")
      #expect(try await !terminal.lines.joined().contains("run crumbs again"))
    }

    @Test(arguments: [("--no-save", "read-only"), ("--fresh", "until you open")])
    func theScreenSaysWhenNothingIsBeingSaved(option: String, reason: String) async throws {
      try await RawTerminal("crumbs \(option)", in: home).wait(for: reason)
    }
  }
}
