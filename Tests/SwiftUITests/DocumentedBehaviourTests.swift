import Combine
import SwiftUI
import TerminalUITesting
import Testing

/// Modifiers and operators that do more than change looks do what Apple documents.
@MainActor
struct DocumentedBehaviourTests {
  @Test func textSortsAsPeopleOrderIt() async {
    struct File: Identifiable { let id: String }
    let files = ["banana", "Cherry", "apple", "file 10", "file 2", "Éclair"].map(File.init)
    let pilot = await Pilot.showing([KeyPathComparator<File>]()) { order in
      Table(files.sorted(using: order.wrappedValue), sortOrder: order) { TableColumn("Name", value: \.id) }
    }
    await pilot.press("o")
    let shown = pilot.lines.compactMap { line in files.first { line.hasSuffix(" " + $0.id) }?.id }
    #expect(shown == ["apple", "banana", "Cherry", "Éclair", "file 2", "file 10"])
  }

  @Test func whatCannotBeSeenIsNotShown() async {
    let pilot = await Pilot.showing(0) { paid in
      Text("Wrong password").opacity(0)
      Text("PIN").blur(radius: 20)
      Text("Faded").opacity(0.5)
      Button("Pay") { paid.wrappedValue += 1 }.allowsHitTesting(paid.wrappedValue == 0)
    }
    await pilot.press(.return, .return, .return)
    #expect(pilot.lines[2...5].map { $0.trimmingCharacters(in: .whitespaces) } == ["1", "", "░░░", "Faded"])
    await pilot.press("q")
    #expect(!pilot.isRunning)
  }

  @Test(.timeLimit(.minutes(5)))
  func aTimerFiresOnlyOnceItIsConnectedOrScheduled() async {
    let unconnected = Timer.publish(every: 0.001, on: .main, in: .common)
    let pilot = await Pilot.showing(0) { ticks in
      Text("Clock").onReceive(unconnected) { _ in ticks.wrappedValue += 1 }
    }
    await withCheckedContinuation { fired in
      Timer.scheduledTimer(withTimeInterval: 0.02, repeats: false) { _ in fired.resume() }
    }
    #expect(pilot.value == "0")
    let connection = unconnected.connect()
    #expect(await pilot.wait { pilot.value != "0" })
    connection.cancel()
  }

  @Test(arguments: [(1000, 1), (50, 151)])
  func aBufferKeepsAsManyValuesAsItSays(size: Int, oldest: Int) async {
    let subject = PassthroughSubject<Int, Never>()
    var values = subject.buffer(size: size, prefetch: .keepFull, whenFull: .dropOldest).values
      .makeAsyncIterator()
    for number in 1...200 { subject.send(number) }
    #expect(await values.next() == oldest)
  }

  @Test func aMenuHoldsMenusAndLinks() async {
    let pilot = await Pilot.showing("") { log in
      Menu("Actions") {
        Menu("Move to") { Button("Archive") { log.wrappedValue = "archived" } }
        NavigationLink("Details") { Text("The details") }
      }
    }
    await pilot.press(.return, .return, .return)
    #expect(pilot.value == "archived")
    await pilot.press(.return, .tab, .return)
    #expect(pilot.value == "The details")
  }

  @Test(arguments: [(false, "inner outer"), (true, "inner")])
  func submitActionsRunOutwardsUpToAScope(isScoped: Bool, ran: String) async {
    let pilot = await Pilot.showing("") { log in
      TextField("Name", text: .constant("")).onSubmit { log.wrappedValue += "inner " }.submitScope(isScoped)
        .onSubmit { log.wrappedValue += "outer" }
    }
    await pilot.press(.return)
    #expect(pilot.value == ran)
  }

  @Test func badgesSubtitlesAndStatusShowTheirWords() async {
    let pilot = await Pilot(columns: 40, rows: 9) {
      TabView {
        NavigationStack {
          List { NavigationLink("Drafts") { Text("None").toolbar(.hidden, for: .tabBar) }.badge(2) }
            .navigationSubtitle("Work").toolbar { ToolbarItem(placement: .status) { Text("Updated") } }
        }
        .tabItem { Text("Mail") }.badge(7)
        Text("People").tabItem { Text("People") }
      }
    }
    for words in ["Mail (7)", "Work", "Updated"] { #expect(pilot.screen.contains(words)) }
    #expect(pilot.lines.contains { $0.contains("Drafts") && $0.hasSuffix("2") })
    await pilot.press(.return, "2")
    #expect(pilot.screen.contains("None"))
    #expect(!pilot.screen.contains("People"))
  }

  @Test func defaultsKeepAWholeURL() throws {
    let name = "test-\(UUID())"
    let defaults = try #require(UserDefaults(suiteName: name))
    defer { defaults.removePersistentDomain(forName: name) }
    let url = URL(string: "https://example.com/a?b=c")
    defaults.set(url, forKey: "home")
    #expect(defaults.url(forKey: "home") == url)
  }
}
