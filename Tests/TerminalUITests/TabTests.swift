import PilotSteps
import TerminalUITesting
import Testing

@MainActor
struct TabTests {
  @Observable final class Log {
    @ObservationIgnored var evaluated: Set<String> = []
    @ObservationIgnored var events: [String] = []
    var names = ["One", "Two"]
  }

  struct Counter: View {
    let name: String
    let log: Log
    @State var count = 0

    var body: some View {
      let _ = log.evaluated.insert(name)
      NavigationStack {
        List {
          NavigationLink("Deeper", value: 1)
          Button("\(name) \(count)") { count += 1 }
        }
        .navigationDestination(for: Int.self) { Text("\(name) at \($0)") }
      }
      .onAppear { log.events.append("+\(name)") }
      .onDisappear { log.events.append("-\(name)") }
    }
  }

  let log = Log()

  func counters() async -> Pilot {
    await Pilot {
      Live {
        TabView {
          ForEach(log.names, id: \.self) { name in Counter(name: name, log: log).tabItem { Text(name) } }
        }
      }
    }
  }

  @Test func eachTabKeepsItsStackAndStateAndBackStopsAtItsRoot() async throws {
    let pilot = await counters()
    await pilot.press("j", .return, "k", .return, "2", "j", .return, .return, .escape, .escape)
    #expect(pilot.crumbs == "Two")
    #expect(pilot.selection == "Two 2")
    try await pilot.click("1 One")
    #expect(pilot.crumbs == "One › 1")
    await pilot.press(.escape, "j")
    #expect(pilot.selection == "One 1")
    await pilot.press("<")
    #expect(pilot.lines[0] == "  1 One  [2 Two]")
    #expect(log.events.sorted() == ["+One", "+One", "+Two", "+Two", "-One", "-One", "-Two"])
  }

  @Test func aKeyEvaluatesNoHiddenTab() async {
    let pilot = await counters()
    log.evaluated = []
    await pilot.press("2", "j", .return, "k", .return, .escape, "?", .escape)
    #expect(log.evaluated == ["Two"])
  }

  @Test func aTabIsKnownByItsIdAsOthersComeAndGo() async {
    let pilot = await counters()
    await pilot.press("2", "j", .return)
    log.names = ["Zero", "One", "Two"]
    await pilot.press(.return)
    #expect(pilot.lines[0].hasSuffix("[3 Two]"))
    #expect(pilot.selection == "Two 2")
    log.names = ["Zero"]
    await pilot.press("j")
    #expect(pilot.selection == "Zero 0")
  }

  @Test func withoutRestoringTheFirstTabOpens() async {
    let pilot = await counters()
    await pilot.press("2", .return)
    await pilot.relaunch()
    await pilot.press("2")
    #expect(pilot.crumbs == "Two")
  }

  @Test func theSelectionWorksBothWaysAndAnAppsShortcutWinsOverADigit() async {
    struct Chooser: View {
      @State var chosen = "b"
      var body: some View {
        TabView(selection: $chosen) {
          Tab("A", value: "a") { Text("Chosen \(chosen)") }
          Tab("B", value: "b") { Text("Chosen \(chosen)") }
          Tab("C", value: "c") { Text("Chosen \(chosen)") }
        }
        .toolbar { Button("Last") { chosen = "c" }.keyboardShortcut("2") }
      }
    }
    let pilot = await Pilot { Chooser() }
    for (key, chosen): (KeyEquivalent, String) in [("x", "b"), ("1", "a"), ("2", "c")] {
      await pilot.press(key)
      #expect(pilot.lines[3] == " Chosen \(chosen)")
    }
  }

  @Test func digitsPassThroughATabThatHasOnlyTextFields() async {
    struct Named: View {
      @State var first = ""
      @State var last = ""
      var body: some View {
        List {
          TextField("First", text: $first)
          TextField("Last", text: $last)
        }
        .tabItem { Text("Name") }
      }
    }
    let pilot = await Pilot {
      TabView {
        Text("Start")
        Named()
        Text("End")
      }
    }
    await pilot.perform(.tab(2), .tab(3))
    #expect(pilot.lines[0] == "  1   2 Name  [3]")
    await pilot.perform(.tab(2), .search("x"))
    await pilot.press(.tab, "y", .tab, "1", "2")
    #expect(pilot.lines[3...4] == ["   x", " ▸ y"])
  }

  @Test func tabsInsideAStackUseItsDestinationsAndComeBackWithForward() async {
    let pilot = await Pilot {
      NavigationStack {
        NavigationLink("Open") {
          TabView {
            Tab("A") { Text("First") }
            Tab("B") {
              NavigationLink("On", value: 5).navigationDestination(for: Int.self) { Text("Is \($0)") }
            }
          }
        }
      }
    }
    await pilot.press(.return, "2", .return)
    #expect(pilot.content == [" Is 5"])
    await pilot.press(.escape, .escape, "]")
    #expect(pilot.content == ["  1 A  [2 B]", " ▸ On"])
  }

  @Test func innerTabsLeaveTheDigitsToTheOuterOnes() async {
    let pilot = await Pilot {
      TabView {
        Tab("Pages") { TabView { ForEach(1..<4) { Text("Page \($0)") } } }
        Tab("Other") { Text("Elsewhere") }
      }
    }
    await pilot.perform(.nextTab, .tab(2), .tab(1))
    #expect(pilot.lines[3...4] == ["  •  [•]  •", " Page 2"])
  }

  @Test func pastTheLimitsComesARefusal() async {
    struct Nest: View {
      var body: some View { TabView { Tab("In") { AnyView(Nest()) } } }
    }
    let many = await Pilot { TabView { ForEach(0..<65) { Text("\($0)") } } }
    #expect(many.screen.contains("at most 64 tabs, and this has 65"))
    let deep = await Pilot(rows: 30) { Nest() }
    #expect(deep.screen.contains("nest at most 16 deep"))
  }
}
