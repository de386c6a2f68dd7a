import Foundation
import TestSupport
import Testing

// The app of the manual's routing recipes.
extension LibraryTests {
  @Test func aLaunchLinkWaitsBehindItsGateThroughAKill() async throws {
    try await terminal.launch(package["shop"] + " shop://order/7", until: "▸ Sign in")
    #expect(
      try await eventually {
        terminal.home.folder.read(".local/state/shop/scene.json")?.contains("OrderID") == true
      })
    try await terminal.end(by: SIGKILL)
    try await terminal.launch(package["shop"], until: "▸ Sign in")
    try await terminal.press("Enter", until: "Orders › Order 7")
  }

  @Test func aKillJustAfterAPaymentResumesBeneathIt() async throws {
    try await terminal.launch(package["shop"])
    try await terminal.press("Down Enter", until: "Paid")
    try await terminal.end(by: SIGKILL)
    try await terminal.launch(package["shop"], until: "▸ Pay now")
    try await terminal.press("] Down Enter Down Enter", until: "Colour: green")
  }

  @Test func aChangedNoteAsks() async throws {
    try await terminal.launch(package["shop"])
    try await terminal.press("Enter hi Escape", until: "▸ Stay")
    try await terminal.press("Left Enter", until: "▸ Write a note")
  }
}
