import Foundation
import TestSupport
import Testing

extension Tmux {
  /// Puts a file that the second release wrote into the state folder.
  func install(released name: String, as path: String) throws {
    let file = Checkout.root.appending(path: "Tests/EndToEndTests/Fixtures/Released/Second/States/\(name)")
    try home.folder.write(String(contentsOf: file, encoding: .utf8), to: ".local/state/" + path)
  }
}

// Apps that were written against the second release, and the files that they saved with it.
extension LibraryTests {
  @Test func aChangeToAnUnobservedClassShowsInTheNextFrame() async throws {
    try await terminal.launch(package["releasedTill"])
    try await terminal.press("Enter Enter", until: "Coins: 2.")
  }

  @Test func aTaskRunsOnWhileItsScreenIsCovered() async throws {
    try await terminal.launch(package["releasedKettle"])
    try await terminal.press("Enter Enter", until: "It has boiled")
    try await terminal.press("Left", until: "▸ Started 1 time")
  }

  @Test func theReleasedJotterReopensItsSheet() async throws {
    try terminal.install(released: "jotter.json", as: "releasedJotter/scene.json")
    try await terminal.launch(package["releasedJotter"], until: "│ words")
    try await terminal.wait(for: "[2 Notes]")
  }

  @Test func theReleasedClinicReopensItsFormAndSettingsAndKeepsItsInlineModel() async throws {
    try terminal.install(released: "clinic.json", as: "releasedClinic/scene.json")
    try terminal.install(released: "settings.json", as: "releasedClinic/settings.json")
    try await terminal.launch(package["releasedClinic"], until: "Booking Ada for toothache.")
    try await terminal.press("s", until: "Booking Ada for toothaches.")
    try await terminal.wait(for: "Rooms › Room 2 › Sheet")
    try await terminal.press("Escape")
    try await terminal.wait("for the sheet to close") { !$0[1].contains("Sheet") }
    try await terminal.press("1", until: "true deep Be well.")
    try await terminal.press("Enter Enter", until: "Waiting: 2.")
  }
}
