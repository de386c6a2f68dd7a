import Foundation
import TestSupport
import Testing

extension Tmux {
  /// Puts a file that the second release wrote into the state folder.
  func install(released name: String, as path: String) throws {
    let file = Checkout.root.appending(path: "Tests/EndToEndTests/Fixtures/Released/Second/\(name)")
    try home.folder.write(String(contentsOf: file, encoding: .utf8), to: ".local/state/" + path)
  }
}

// Files that apps saved with the second release.
extension LibraryTests {

  @Test func theJotterReopensItsSheet() async throws {
    try terminal.install(released: "jotter.json", as: "jotter/scene.json")
    try await terminal.launch(package["jotter"], until: "│ words")
    try await terminal.wait(for: "[2 Notes]")
  }

  @Test func theClinicReopensItsFormAndSettings() async throws {
    try terminal.install(released: "clinic.json", as: "clinic/scene.json")
    try terminal.install(released: "settings.json", as: "clinic/settings.json")
    try await terminal.launch(package["clinic"], until: "Booking Ada for toothache.")
    try await terminal.press("s", until: "Booking Ada for toothaches.")
    try await terminal.wait(for: "Rooms › Room 2 › Sheet")
    try await terminal.press("Escape")
    try await terminal.wait("for the sheet to close") { !$0[1].contains("Sheet") }
    try await terminal.press("1", until: "true deep Be well.")
  }
}
