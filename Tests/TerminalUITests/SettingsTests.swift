import TerminalUITesting
import Testing

@MainActor
struct SettingsTests {
  private enum Folder: String, Codable { case inbox, sent }

  private struct Reader: View {
    @AppStorage("folder") var folder = Folder.inbox
    @AppStorage("folder") var text = "none"
    @AppStorage("folder") var optional: String?

    var body: some View {
      Text("\(folder.rawValue) \(text) \(optional ?? "nil")").toolbar {
        Button("Enum") { folder = .sent }
        Button("Text") { text = "inbox" }
        Button("Odd") { optional = "null" }
        Button("Nil") { optional = nil }
      }
    }
  }

  @Test func anEnumAStringAndAnOptionalReadOneKeyAlike() async {
    let pilot = await Pilot { Reader() }
    for (key, line) in [("e", " sent sent sent"), ("t", " inbox inbox inbox"), ("n", " inbox none nil")] {
      await pilot.type(key)
      await pilot.relaunch()
      #expect(pilot.content == [line])
    }
    await pilot.press("o")
    #expect(pilot.content[0].hasSuffix(" null"))
  }

  @Test func quotedTextFromTheSecondReleaseIsStillRead() async throws {
    let pilot = await Pilot { Reader() }
    await pilot.quit()
    try Data(#"{"folder":"\"sent\""}"#.utf8).write(to: pilot.stateDirectory.appending(path: "settings.json"))
    await pilot.relaunch()
    #expect(pilot.content == [#" sent "sent" sent"#])
  }
}
