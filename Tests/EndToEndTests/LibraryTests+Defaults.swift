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
      try await eventually { terminal.home.folder.read(".config/defaults.plist")?.contains(">3<") == true })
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
