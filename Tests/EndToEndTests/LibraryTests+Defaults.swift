import Foundation
import TestSupport
import Testing

extension LibraryTests {
  @Test func userDefaultsAreSavedAtQuitOnASignalAndSoonAfterAChange() async throws {
    try await terminal.launch(package["defaults"])
    try await terminal.press("c")
    try await terminal.quit()
    try await terminal.launch(package["defaults"], until: "Count 1,")
    try await terminal.press("c", until: "Count 2,")
    try await terminal.end(by: SIGTERM)
    try await terminal.launch(package["defaults"], until: "Count 2,")
    try await terminal.press("c", until: "Count 3,")
    #expect(
      try await eventually {
        terminal.home.folder.read(".local/state/defaults/settings.json")?.contains(">3<") == true
      })
    #expect(terminal.home.folder.read(".config/defaults.plist")?.contains("integer") != true)
  }

  @Test func whatAnEarlierReleaseLeftInTheConfigFolderMovesToTheStateFolder() async throws {
    let list = try PropertyListSerialization.data(fromPropertyList: ["count": 7], format: .xml, options: 0)
    try terminal.home.folder.write(String(decoding: list, as: UTF8.self), to: ".config/defaults.plist")
    for _ in 0..<2 {
      try await terminal.launch(package["defaults"], until: "Count 7,")
      try await terminal.end(by: SIGKILL)
      #expect(terminal.home.folder.read(".config/defaults.plist")?.contains("count") != true)
    }
  }

  @Test func aSettingReachesAnotherWindowAtOnce() async throws {
    let other = try await Tmux(in: terminal.home)
    try await terminal.launch(package["defaults"], until: "level 0,")
    try await other.launch(package["defaults"], until: "level 0,")
    try await terminal.press("u", until: "level 1,")
    try await other.wait(for: "level 1, and 1 in")
  }

  @Test func appStorageAgreesWithUserDefaultsAndReadsWhatWasStoredBefore() async throws {
    try terminal.home.folder.write(#"{"level":"4"}"#, to: ".local/state/defaults/settings.json")
    try await terminal.launch(package["defaults"], until: "level 4, and 4 in")
    try await terminal.press("u", until: "level 5, and 5 in")
    for (key, text) in [("m", "level 99, and 99 in"), ("r", "level 0, and 0 in")] {
      try await terminal.press(key, until: text)
      try await terminal.quit()
      try await terminal.launch(package["defaults"], until: text)
    }
  }
}
