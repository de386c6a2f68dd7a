import Foundation
import TestSupport
import Testing

// The flags that every app takes, and what else helps its author.
extension LibraryTests {
  @Test func watchingKeepsTheTextThroughAChangeAnErrorAndACrash() async throws {
    let name = "tickets/Sources/watched/App.swift"
    let source = try #require(package.folder.read(name))
    func save(_ words: String, until text: String) async throws {
      // Many editors write another file, and rename it.
      try package.folder.write(source.replacing(#""First version""#, with: words), to: name + "~")
      try #require(rename(package.folder[name + "~"], package.folder[name]) == 0)
      try #require(
        try await eventually(timeout: .seconds(300)) { try await terminal.lines.joined().contains(text) })
    }
    let modes = try await terminal.modes
    try await terminal.launch(package["watched"] + " --watch")
    try await terminal.press("Enter Enter hello", until: "hello")
    try await save("missing", until: "cannot find 'missing'")
    try package.folder.write(#"let missing = "Second version""#, to: "tickets/Sources/watched/New.swift")
    try await save("missing", until: "Second version")
    try await terminal.press("Space you", until: "hello you")
    try await save(#"[""][1]"#, until: "The new build crashed")
    try await terminal.press("Escape", until: "hello you")
    try await terminal.quit()
    #expect(try await terminal.modes == modes)
    #expect(terminal.home.folder.read(".local/state/watched/scene.json")?.contains("hello") == false)
  }

  @Test func withNoSwiftOrNoPackageTheAppSaysSoAndRunsOn() async throws {
    try await terminal.launch("PATH=/nowhere \(package["readme"]) --watch", until: "there is no swift")
    try await terminal.quit()
    try FileManager.default.copyItem(atPath: package["readme"], toPath: terminal.home.folder["copy"])
    try await terminal.launch("./copy --watch", until: "in no package's build folder")
    try await terminal.press("Enter", until: "This is 1")
  }

  @Test func everyAppTakesFreshNoSaveAndHelp() async throws {
    let app = package["readme"]
    #expect(try await terminal.home.run(app + " --help").output.contains("--no-save"))
    try await terminal.launch(app)
    try await terminal.press("Enter", until: "This is 1")
    try await terminal.quit()
    try await terminal.launch(app + " --no-save", until: "This is 1")
    try await terminal.press("Left Down Enter", until: "This is 2")
    try await terminal.quit()
    try await terminal.launch(app, until: "This is 1")
    try await terminal.quit()
    try await terminal.launch(app + " --fresh", until: "▸ Number 1")
    try await terminal.quit()
    #expect(
      terminal.home.folder.read(".local/state/readme/stack.json.previous")?.contains("Swift.Int") == true)
  }

  @Test func thePaneShowsWhatADebugBuildPrints() async throws {
    try await terminal.launch(package["printing"])
    try await terminal.press("B Enter Enter", until: "> opening")
  }

  @Test func theHiddenCursorRestsOnTheFocus() async throws {
    try await terminal.launch(package["readme"])
    try await terminal.press("Down Down", until: "▸ Number 3")
    #expect(try await eventually { try await terminal.cursor == "0 1 4" })
  }
}
