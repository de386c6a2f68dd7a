import PilotSteps
import TerminalUITesting
import TestSupport
import Testing

/// A list of numbers at every level, with a filter.
struct NumberTree: View {
  struct Level: View {
    let number: Int
    @ScreenStorage("filter") var filter = ""

    var body: some View {
      List((0..<100).filter { String($0).hasPrefix(filter) }, id: \.self) {
        NavigationLink("Row \($0)", value: $0)
      }
      .searchable(text: $filter).navigationTitle("N\(number)")
    }
  }

  @State var router: Router?
  @State var path: [Int] = []

  var body: some View {
    if let router {
      NavigationStack(path: Bindable(router).path) { root }.navigationTabs()
    } else {
      NavigationStack(path: $path) { root }.navigationTabs()
    }
  }

  var root: some View {
    List(0..<100) { NavigationLink("Row \($0)", value: $0) }.navigationTitle("Top")
      .navigationDestination(for: Int.self) { Level(number: $0) }
  }

  /// Runs a test with a router, or with the app's own array.
  static func run(hasRouter: Bool, _ test: (Pilot) async throws -> Void) async rethrows {
    try await Pilot.resuming(NumberTree(router: hasRouter ? Router(file: "stack.json") : nil), test: test)
  }
}

@MainActor
struct PlacesTests {
  @Test(arguments: [true, false])
  func aMarkComesBackWithItsRowsAndTextAfterARelaunch(hasRouter: Bool) async {
    await NumberTree.run(hasRouter: hasRouter) { pilot in
      await pilot.press("j", "l", "j", "j", "l", "/", "4", .downArrow, .tab, "m")
      #expect(pilot.screen.contains("Marked"))
      let marked = pilot.content
      await pilot.press("~", "g", "j", "l", "G", "l")
      await pilot.relaunch()
      await pilot.press("'")
      #expect(pilot.content.first?.contains("Marked") == true)
      await pilot.press(.return)
      #expect(pilot.trail == "Top › N1 › N2")
      #expect(pilot.content == marked)
      await pilot.press("h")
      #expect(pilot.selection == "Row 2")
      await pilot.press("'", "/", "9", "9", .return)
      #expect(pilot.trail == "Top › N1 › N99")
    }
  }

  @Test(arguments: [true, false])
  func aPushKeepsTwoForwardScreensButNotOne(hasRouter: Bool) async {
    await NumberTree.run(hasRouter: hasRouter) { pilot in
      await pilot.perform(.open, .back, .down, .open, .places)
      #expect(pilot.screen.contains("No places yet"))
      await pilot.perform(.places, .down.times(3), .open, .back, .back, .down, .open, .places)
      #expect(pilot.selection?.hasPrefix("Top › N1 › N3 ") == true)
    }
  }

  @Test func unmarkingKeepsThePlaceAndOnlyAConfirmedDeleteLosesIt() async {
    await NumberTree.run(hasRouter: true) { pilot in
      await pilot.perform(.open, .mark, .mark, .places)
      #expect(pilot.content.first?.contains("Recently left") == true)
      await pilot.press("d", .return)
      #expect(pilot.selection?.hasPrefix("Top › N0") == true)
      await pilot.press("d", .leftArrow, .return)
      await pilot.relaunch()
      #expect(pilot.screen.contains("No places yet"))
    }
  }

  @Test func aNewStackKeepsTheOldOne() async {
    await NumberTree.run(hasRouter: true) { pilot in
      await pilot.perform(.down, .open, .stackPanel)
      await pilot.press("n", modifiers: .control)
      await pilot.press("'", .return)
      #expect(pilot.lines[0...1].map { $0.filter { $0 != "─" } } == [" Top › N1", ""])
    }
  }

  @Test(arguments: ["{", #"{"version":1,"places":[7]}"#, ""])
  func aDamagedFileIsSetAsideAndCostsNoStack(text: String) async throws {
    try await NumberTree.run(hasRouter: true) { pilot in
      await pilot.perform(.down, .open)
      try Data(text.utf8).write(to: pilot.stateDirectory.appending(path: "stack.json.places"))
      await pilot.relaunch()
      await pilot.perform(.mark)
      #expect(pilot.screen.contains("was damaged"))
      await pilot.perform(.places)
      #expect(pilot.selection?.hasPrefix("Top › N1") == true)
      #expect(
        try Data(contentsOf: pilot.stateDirectory.appending(path: "stack.json.places.damaged")).count
          == text.count)
    }
  }

  @Test func aNewerFileIsLeftAlone() async throws {
    try await NumberTree.run(hasRouter: true) { pilot in
      let (file, text) = (
        pilot.stateDirectory.appending(path: "stack.json.places"), #"{"version":2,"places":{}}"#
      )
      try Data(text.utf8).write(to: file)
      await pilot.perform(.open, .mark)
      #expect(pilot.screen.contains("newer release"))
      #expect(try String(contentsOf: file, encoding: .utf8) == text)
    }
  }

  @Test func theStackPanelShowsForwardLevelsAndWhatIsSaved() async {
    await NumberTree.run(hasRouter: true) { pilot in
      await pilot.press("j", "l", "j", "j", "l", "/", "4", .tab, "h", "b")
      #expect(pilot.selection?.hasPrefix("1  N1  here") == true)
      #expect(pilot.screen.contains("Keeps  row 3 (2)"))
      await pilot.press("k")
      #expect(pilot.screen.contains("Type   Swift.Int\n   Value  2\n   Keeps  filter “4”"))
      await pilot.press(.return)
      #expect(pilot.trail == "Top › N1 › N2")
    }
  }
}
