import PilotSteps
import TerminalUITesting
import TestSupport
import Testing

@MainActor
struct PlaceInTreeTests {
  @Test(arguments: seeds([1, 2, 3, 20]))
  func afterAnyKeysARelaunchShowsTheSameScreen(seed: Int) async {
    var random = SeededGenerator(seed: UInt64(seed))
    let keys: [KeyEquivalent] =
      Array(repeating: .return, count: 7) + Array(repeating: .downArrow, count: 7)
      + [
        .escape, .escape, .upArrow, .tab, .end, .pageDown, .leftArrow, "]", "1", "2", "3", "/", "?", "b", "x",
        ">",
      ]
    await Pilot.resuming(Bookcase()) { pilot in
      for step in soak(60) {
        for _ in 0...random.below(8) { await pilot.press(keys[random.below(keys.count)]) }
        if random.below(4) == 0 { await pilot.click(column: random.below(70), row: random.below(12)) }
        if random.below(5) == 0 {
          await pilot.resize(columns: [40, 80, 130][random.below(3)], rows: [10, 24][random.below(2)])
        }
        if pilot.screen.contains("Really remove") { await pilot.press(.escape) }
        await pilot.press("l", modifiers: .control)
        guard pilot.isRunning else { return await pilot.relaunch() }
        let (before, cursor) = (pilot.screen, "\(pilot.cursor as Any)")
        await pilot.relaunch()
        await pilot.press("l", modifiers: .control)
        guard pilot.screen != before || "\(pilot.cursor as Any)" != cursor else { continue }
        Issue.record("At step \(step) this:\n\(before)\nbecame:\n\(pilot.screen)")
        return
      }
    }
  }

  @Test func halfASentenceInASheetsStackComesBackAndEscLeadsDown() async {
    await Pilot.resuming(Bookcase()) { pilot in
      await pilot.type("2jljl" + "jljjjll" + "To my si")
      await pilot.relaunch()
      await pilot.type("ster")
      #expect(pilot.screen.contains("To my sister"))
      for crumb in ["Lend Book 106", "Book 106", "Book 6", "Shelf 2", "Shelves", "Shelves"] {
        await pilot.press(.escape)
        #expect(pilot.crumbs.hasSuffix(crumb))
      }
    }
  }

  @Test func textThatAPoppedScreenTypedIntoTheStateBelowComesBack() async {
    struct Compose: View {
      @State var notes = ""
      var body: some View {
        NavigationStack {
          NavigationLink("Notes: \(notes)") { TextField("Notes", text: $notes) }
          Button("Send") { notes = "" }
        }
      }
    }
    await Pilot.resuming(Compose()) { pilot in
      await pilot.press(.return, "h", "i", .escape)
      await pilot.relaunch()
      #expect(pilot.selection == "Notes: hi")
      await pilot.press("j", .return, "k")
      await pilot.relaunch()
      #expect(pilot.selection == "Notes:")
    }
  }

  @Test func aSelectionThatASearchHasHiddenComesBackAndGetsTheCursorAgain() async {
    struct Mail: View {
      @State var chosen: Int?
      @State var query = ""
      var body: some View {
        NavigationSplitView {
          List((1...9).filter { query.isEmpty || "\($0)" == query }, id: \.self, selection: $chosen) {
            Text("No. \($0)")
          }
          .searchable(text: $query)
        } detail: {
          Text("Reading \(chosen ?? 0)")
        }
      }
    }
    await Pilot.resuming(Mail()) { pilot in
      await pilot.perform(.down, .down, .search("7"))
      await pilot.relaunch()
      #expect(pilot.screen.contains("Reading 3"))
      await pilot.press(.escape)
      #expect(pilot.selection?.hasPrefix("No. 3") == true)
    }
  }

  @Test func aDialogIsNeverRestored() async {
    await Pilot.resuming(Bookcase()) { pilot in
      await pilot.perform(.open, .lastRow, .open)
      #expect(pilot.screen.contains("Really remove it?"))
      await pilot.relaunch()
      #expect(pilot.selection == "Remove")
      #expect(!pilot.screen.contains("Really"))
    }
  }

  struct Fleeting: Identifiable, Hashable {
    let id = UUID()
    let name: String
  }

  @Test func whatIsNotCodableEndsTheRestoredPartAndIsReported() async {
    struct Unsaved: View {
      @State var item: Fleeting?
      @State var path = NavigationPath()
      var body: some View {
        NavigationStack(path: $path) {
          NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in
            Button("Present") { item = Fleeting(name: "") }
            Button("Push") { path.append(Fleeting(name: "")) }
          }
          .navigationTitle("Root")
        }
        .sheet(item: $item) { _ in Text("Up") }
      }
    }
    await Pilot.resuming(columns: 140, Unsaved()) { pilot in
      for keys in ["ll", "jl"] {
        await pilot.type(keys)
        #expect(
          pilot.screen.contains("Not saved: TerminalUITests.PlaceInTreeTests.Fleeting cannot be encoded"))
        await pilot.relaunch()
        #expect(pilot.trail == "Root › 1")
      }
    }
  }

  @Test func aLinksViewComesBackThoughItsRowLoadsLateWithANewId() async {
    struct Trees: View {
      @State var trees: [Fleeting] = []
      var body: some View {
        NavigationStack { List(trees) { tree in NavigationLink(tree.name) { Text("About \(tree.name)") } } }
          .task {
            await Task.yield()
            trees = ["Ash", "Elm", "Oak"].map { Fleeting(name: $0) }
          }
      }
    }
    await Pilot.resuming(Trees()) { pilot in
      await pilot.perform(.down, .open)
      for _ in 0..<2 {
        await pilot.relaunch()
        #expect(pilot.content == [" About Elm"])
      }
    }
  }

  @Observable final class Document {
    var text = "one"
  }

  @Test func typedTextNeverOverwritesWhatTheAppHasSinceChanged() async {
    let document = Document()
    await Pilot.resuming(Live { TextField("", text: Bindable(document).text) }) { pilot in
      await pilot.type(" two")
      await pilot.quit()
      document.text = "edited elsewhere"
      await pilot.relaunch()
      #expect(document.text == "edited elsewhere")
    }
  }

  @Test func textThatTheAppClearedAsItLeftStaysCleared() async {
    struct Compose: View {
      @State var tab = 0
      @State var text = ""
      var body: some View {
        TabView(selection: $tab) {
          TextField("Empty", text: $text).onSubmit { (text, tab) = ("", 1) }.tabItem { Text("Write") }
          Tab("Sent") { Text("Thanks") }
        }
      }
    }
    await Pilot.resuming(Compose()) { pilot in
      await pilot.press("a", .return)
      await pilot.relaunch()
      await pilot.press("1")
      #expect(pilot.lines[3] == " Empty")
    }
  }

  @Test(arguments: [
    (#""sheets":\{"[^"]*":\{("copy":true,)?"item":"#, "Books › Book 1"),
    (#""path":\["TerminalUITests[^"]*","#, "Books"),
  ])
  func oneDamagedPartCostsOnlyItself(part: String, crumbs: String) async throws {
    try await Pilot.resuming(Bookcase()) { pilot in
      await pilot.type("2jl" + "1ljjjl")
      await pilot.quit()
      let file = pilot.stateDirectory.appending(path: "scene.json")
      var text = try String(contentsOf: file, encoding: .utf8)
      let place = try #require(text.firstRange(of: Regex(part)))
      text.insert(contentsOf: part.contains("item") ? #""}{","other":"# : "7,", at: place.upperBound)
      try Data(text.utf8).write(to: file)
      await pilot.relaunch()
      #expect(pilot.crumbs == crumbs)
      await pilot.press("2")
      #expect(pilot.crumbs == "Shelves › Shelf 2")
    }
  }

  @Test func aSceneFileOfVersion1GivesItsScreensToAStackThatSavesItsOwnPath() async throws {
    struct Owner: View {
      @ScreenStorage("path") var path: [Int] = []
      var body: some View {
        NavigationStack(path: $path) {
          List(0..<9) { NavigationLink("Row \($0)", value: $0) }.navigationDestination(for: Int.self) { _ in
            StackTests.Note()
          }
        }
      }
    }
    let old = #"""
      {"version":1,"path":["Swift.Int","4"],"screens":[{"title":"4","state":{"focus":"field0","storage.text":"kept"}}],
      "root":{"state":{"list0.id":"4","list0.row":"4"}},"app":{"state":{"storage.path":"[4]"}}}
      """#
    let pilot = await Pilot { Owner() }
    await pilot.quit()
    try Data(old.utf8).write(to: pilot.stateDirectory.appending(path: "scene.json"))
    for _ in 0..<2 { await pilot.relaunch() }
    await pilot.type("!")
    #expect(pilot.content.last == " kept!")
    await pilot.press(.escape)
    #expect(pilot.selection == "Row 4")
  }

  @Test func eachIdHasAStateOfItsOwn() async {
    struct PerFolder: App {
      static var folder = "/a"
      var body: some Scene { WindowGroup { Bookcase() }.restoresNavigation(id: Self.folder) }
    }
    let pilot = await Pilot(PerFolder.self)
    await pilot.press(.return)
    for (folder, crumbs) in [("/b", "Books"), ("/a", "Books › Book 1")] {
      PerFolder.folder = folder
      await pilot.relaunch()
      #expect(pilot.crumbs == crumbs)
    }
  }
}
