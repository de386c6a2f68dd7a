import Foundation
import TestSupport
import Testing

// The kitty keyboard protocol, on a bare terminal since tmux does not have it.
extension LibraryTests {
  @Test(arguments: ["q", "\u{1B}[99;5u", "t", "r", "e"])
  func unambiguousKeysAreTurnedOffOnEveryWayOut(key: String) async throws {
    let bare = try RawTerminal(package["probe"], in: terminal.home)
    try await bare.wait(for: "quit")
    #expect(bare.keyboardFlags == (main: 0, alternate: 5))
    bare.send(key)
    try await bare.waitForExit()
    #expect(bare.keyboardFlags == (main: 0, alternate: 0))
  }

  @Test func aChildGetsOrdinaryKeysAndTheAppItsOwnAgain() async throws {
    try terminal.home.folder.write("echo child here; read line", to: "child")
    let bare = try RawTerminal(package["probe"], in: terminal.home)
    try await bare.wait(for: "quit")
    bare.send("c")
    try await bare.wait(for: "child here")
    #expect(bare.keyboardFlags == (main: 0, alternate: 0))
    bare.send("\n")
    try await bare.wait(for: "Status 0")
    #expect(bare.keyboardFlags == (main: 0, alternate: 5))
  }

  @Test func aChildsStatusArrivesEvenIfTheAppWasStartedWithSIGCHLDIgnored() async throws {
    try terminal.home.folder.write("exit 3", to: "child")
    let bare = try RawTerminal("--ignore-signal=CHLD \(package["probe"])", in: terminal.home)
    try await bare.wait(for: "quit")
    bare.send("c")
    try await bare.wait(for: "Status 3")
  }

  @Test func aVariableLeavesUnambiguousKeysOff() async throws {
    let bare = try RawTerminal("NO_KITTY_KEYS=1 crumbs", in: terminal.home)
    try await bare.wait(for: "quit")
    bare.send("q")
    try await bare.waitForExit()
    #expect(!bare.output.contains(#/\e\[[<=>]\d*u/#))
  }

  @Test func aChildInheritsNoTemporaryFile() async throws {
    try terminal.home.folder.write("ls -l /proc/$$/fd >descriptors", to: "child")
    let bare = try RawTerminal(package["probe"], in: terminal.home)
    try await bare.wait(for: "quit")
    bare.send("c")
    try await bare.wait(for: "Status 0")
    let descriptors = try #require(terminal.home.folder.read("descriptors"))
    #expect(descriptors.contains("/dev/pts/"))
    #expect(!descriptors.contains("(deleted)"))
  }

  @Test func theShellGetsOrdinaryKeysAfterCtrlZ() async throws {
    let bare = try RawTerminal("setsid -w -c bash --norc", in: terminal.home)
    bare.send("crumbs\n")
    try await bare.wait(for: "quit")
    bare.send("\u{1B}[122;5u")
    try await bare.wait(for: "Stopped")
    #expect(bare.keyboardFlags == (main: 0, alternate: 0))
    bare.send("fg\n")
    #expect(try await eventually { bare.keyboardFlags == (main: 0, alternate: 5) })
    bare.send("q")
    #expect(try await eventually { bare.keyboardFlags == (main: 0, alternate: 0) })
    #expect(bare.output.ranges(of: "\u{1B}[>").count == bare.output.ranges(of: "\u{1B}[<u").count)
  }

  @Test func anEscGoesBackAndAnAltKeyWithNoMeaningDoesNot() async throws {
    let bare = try RawTerminal("ESCDELAY=60000 crumbs --stack keys product/turmeric", in: terminal.home)
    try await bare.wait(for: "quit")
    bare.send("\u{1B}[120;3u\u{1B}[113;3u\u{1B}[27u\u{1B}[99;5u")
    #expect(try await bare.waitForExit() == 0)
    #expect(try await terminal.home.savedTitles("--stack keys") == ["Products"])
  }
}

extension RawTerminal {
  /// The protocol's flags after all the output so far, with a stack for each screen as its specification has it.
  fileprivate var keyboardFlags: (main: Int, alternate: Int) {
    var (stacks, screen) = ([[0], [0]], 0)
    for match in output.matches(of: #/\e\[(?:\?1049([hl])|([<=>])(\d*)u)/#) {
      let number = match.3.flatMap { Int($0) }
      switch match.1 ?? match.2 {
      case "h": screen = 1
      case "l": screen = 0
      case ">": stacks[screen].append(number ?? 0)
      case "<": stacks[screen] = [0] + stacks[screen].dropFirst().dropLast(number ?? 1)
      default: stacks[screen] = stacks[screen].dropLast() + [number ?? 0]
      }
    }
    return (stacks[0].last ?? 0, stacks[1].last ?? 0)
  }
}
