import Foundation
import TestSupport
import Testing

// What an app needs to be a tool among others: children, pipes and an exit status.
extension LibraryTests {
  @Test func aChildHasTheTerminalAndItsKeysAndGivesItBackWhole() async throws {
    let before = try await terminal.modes
    let script = #"echo "child has $1"; read line; echo "read $line"; exec sleep 600"#
    try terminal.home.folder.write(script, to: "child")
    try await terminal.launch(package["probe"])
    try await terminal.press("Enter", until: "Room 1")
    let modes = try await terminal.modes
    try await terminal.press("c", until: "child has $HOME; *")
    #expect(terminal.home.folder.read(".local/state/probe/stack.json")?.contains("Swift.Int") == true)
    #expect(try await terminal.modes == before)
    try await terminal.press("C-z", until: "Stopped")
    try await terminal.press("fg Enter")
    try await terminal.wait("for the job") { $0.contains("sh launch") }
    try await terminal.press("q Enter", until: "read q")
    try await terminal.press("C-c", until: "Status 130")
    #expect(try await terminal.modes == modes)
    try await terminal.press("Escape", until: "Open the door")
    try await terminal.quit()
  }

  @Test func aChildOfProcessHasNoSignalsBlocked() async throws {
    try await terminal.launch(package["probe"])
    try await terminal.press("m q", until: "SigBlk:")
    #expect(
      try await terminal.lines.contains { $0.hasPrefix("SigBlk:") && $0.hasSuffix(" 0000000000000000") })
  }

  @Test func theManualsChooserChoosesFromAPipe() async throws {
    try terminal.home.folder.write(#"x=$(seq 3 | \#(package["chooser"])); echo "chose $x""#, to: "script")
    try await terminal.launch("sh script")
    try await terminal.press("Down Enter", until: "chose 2")
  }

  @Test func betweenPipesItDrawsOnTheTerminalAndPrintsToThePipe() async throws {
    let before = try await terminal.modes
    try terminal.home.folder.write(
      #"x=$(echo piped | \#(package["probe"])); echo "status $? and <$x>""#, to: "script")
    try await terminal.launch("sh script")
    try await terminal.press("a", until: "status 4 and <answer to piped")
    try await terminal.waitForPrompt(status: 0)
    #expect(try await terminal.modes == before)
  }
}
