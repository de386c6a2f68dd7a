import Foundation
import TestSupport
import Testing

/// Stands outside `EndToEnd`, so that the other suites run while its package builds.
@Suite(.serialized, .enabled(if: isSoaking), .needsTmux, BuildsDependentPackage()) struct LibraryTests {
  let terminal: Tmux
  let package: DependentPackage

  init() async throws {
    package = try #require(DependentPackage.current)
    terminal = try await Tmux()
  }

  @Test func theTutorialBuildsWithNoWarningPassesItsTestAndResumes() async throws {
    #expect(!package.log.contains("warning") && package.log.contains("with 10 tests"), "\(package.log)")
    try await terminal.launch(package["tickets"] + " tickets://ticket/2", until: "Password")
    try await terminal.press("ada Enter hunter2 Enter Enter", until: "Tickets › Paint the shed")
    try await terminal.press("e Tab Green", until: "Green")
    try await terminal.quit()
    try await terminal.launch(package["tickets"], until: "Green")
    try await terminal.press("C-s", until: "e edit")
    #expect(terminal.home.folder.read("tickets.json")?.contains("Green") == true)
    try await terminal.press("S", until: "Password")
    #expect(try await terminal.home.run("grep -r hunter2 .local").status == 1)
  }

  @Test func theReadmesAppResumes() async throws {
    try await terminal.launch(package["readme"])
    try await terminal.press("Down Enter", until: "This is 2")
    try await terminal.quit()
    try await terminal.launch(package["readme"], until: "This is 2")
  }

  @Test func aLaunchURLIsOpenedAfterRestoring() async throws {
    try await terminal.launch(package["probe"])
    try await terminal.press("Enter", until: "Room 1")
    try await terminal.quit()
    try await terminal.launch(package["probe"] + " probe://room/5", until: "probe › 1 › 5")
  }

  @Test(arguments: [("t", "the floor gave way"), ("r", "The app crashed.")])
  func aCrashAfterAKeyIsReadableAndTheStackResumes(key: String, message: String) async throws {
    let before = try await terminal.modes
    try await terminal.launch(package["probe"])
    try await terminal.press("Enter q", until: "[0]$")
    try await terminal.launch(package["probe"], until: "Room 1")
    try await terminal.press(key, until: message)
    try await terminal.wait(for: "]$")
    #expect(try await terminal.modes == before)
    try await terminal.launch(package["probe"], until: "Room 1")
  }

  @Test func aRestoredScreenThatTrapsIsSetAside() async throws {
    try await terminal.launch(package["probe"])
    try await terminal.press("Enter q", until: "[0]$")
    try await terminal.launch("PROBE_TRAPS=1 " + package["probe"], until: "the room is haunted")
    try await terminal.wait(for: "]$")
    try await terminal.launch("PROBE_TRAPS=1 " + package["probe"], until: "The saved stack crashed the app")
    #expect(try await terminal.trail == "probe")
    #expect(
      terminal.home.folder.read(".local/state/probe/stack.json.crashed")?.contains("Swift.Int") == true)
  }

  @Test func anAppThatCallsExitKeepsItsLastPushAndGivesTheTerminalBack() async throws {
    let before = try await terminal.modes
    try await terminal.launch(package["probe"])
    try await terminal.press("e", until: "[3]$")
    #expect(try await terminal.modes == before)
    try await terminal.launch(package["probe"], until: "Room 9")
  }

  @Test func whatTheAppPrintsWaitsForTheEnd() async throws {
    try await terminal.launch(package["probe"])
    try await terminal.press("p Enter", until: "Room 1")
    #expect(try await terminal.lines[1].hasPrefix("───"))
    try await terminal.press("q", until: "printed words")
  }

  @Test(arguments: [SIGTERM, SIGHUP, SIGTSTP])
  func aSignalSendsTheAppToTheBackground(signal: Int32) async throws {
    try await terminal.launch(package["probe"])
    kill(try terminal.pid, signal)
    try await terminal.wait(for: "phase background")
    if signal == SIGTSTP {
      try await terminal.wait(for: "Stopped")
      try await terminal.press("fg Enter", until: "Open the door")
      try await terminal.press("q", until: "phase active")
    }
  }
}
