import TerminalUITesting
import Testing

@MainActor
struct FormTests {
  struct Chore: Identifiable {
    let id: Int
    var isDone = false
  }

  struct Order: View {
    @State var name = ""
    @State var word = ""
    @State var isGift = false
    @AppStorage("size") var size = "small"

    var body: some View {
      Form {
        Section("Who") {
          TextField("Name", text: $name, prompt: Text("Your name"))
          SecureField("Password", text: $word)
        }
        Section {
          Toggle("Gift", isOn: $isGift)
          Picker("Size", selection: $size) {
            Text("Small").tag("small")
            ForEach(["medium", "large"], id: \.self) { Label($0, systemImage: "box") }
          }
        } footer: {
          Text("Ships in a week")
        }
      }
    }
  }

  @Test func aFormIsFilledInWithEnterAndItsPasswordIsNeverSaved() async throws {
    try await Pilot.resuming(columns: 40, rows: 12, Order()) { pilot in
      await pilot.press("A", .return, "z", "z", "z", .return, " ", "j", .return, "j", "j", .return)
      #expect(
        pilot.content == [
          "   Who", "   Name      A", "   Password  •••", "", "   [x] Gift",
          " ▸ Size      ‹ large ›", "   Ships in a week",
        ])
      await pilot.relaunch()
      #expect(
        pilot.content[1...5] == [
          "   Name      A", "   Password  ________", "", "   [x] Gift", " ▸ Size      ‹ large ›",
        ])
      let saved = try String(contentsOf: pilot.stateDirectory.appending(path: "scene.json"), encoding: .utf8)
      #expect(!saved.contains("zzz"))
    }
  }

  @Test func settingsKeepWhatAnotherWindowWroteAndAreNeverWrittenOverWhenDamaged() async throws {
    let pilot = await Pilot(columns: 120) { Order() }
    let file = pilot.stateDirectory.appending(path: "settings.json")
    try Data(#"{"other": "kept"}"#.utf8).write(to: file)
    await pilot.press(.downArrow, .downArrow, .downArrow, .return, "j", .return)
    #expect(
      await pilot.wait {
        let saved = try? JSONDecoder().decode([String: String].self, from: Data(contentsOf: file))
        return saved == ["other": "kept", "size": "medium"]
      })
    try Data("{".utf8).write(to: file)
    await pilot.relaunch()
    await pilot.press(.return, "j", .return)
    #expect(pilot.screen.contains("Not saved: the settings are not a JSON object"))
    #expect(try Data(contentsOf: file).count == 1)
  }

  @Test func aToolbarsConfirmationAndCancellationWorkWhileTyping() async {
    var events: [String] = []
    let pilot = await Pilot {
      TextField("Name", text: .constant("")).toolbar {
        ToolbarItem(placement: .cancellationAction) { Button("Cancel") { events.append("cancel") } }
        ToolbarItemGroup(placement: .confirmationAction) { Button("Add") { events.append("add") } }
      }
    }
    #expect(pilot.lines[23].hasPrefix(" esc cancel  ctrl-s add"))
    await pilot.press("s", modifiers: .control)
    await pilot.press(.escape, "a", .tab, "a")
    #expect(events == ["add", "cancel", "add"])
  }

  @Test func aBindingToAnElementFollowsItAndOutlivesIt() async {
    struct Tasks: View {
      @State var tasks = (1...3).map { Chore(id: $0) }
      var body: some View {
        List($tasks) { $task in
          Button("\(task.id) \(task.isDone)") {
            tasks.removeFirst()
            task.isDone = true
          }
        }
      }
    }
    let pilot = await Pilot { Tasks() }
    await pilot.press(.return, "j", .return)
    #expect(pilot.content == [" ▸ 3 true"])
  }

  @Test func aModifierHasStateAndAnOptionalIsAView() async {
    struct Counted: ViewModifier {
      @State var count = 0
      func body(content: Content) -> some View {
        content.onTapGesture { count += 1 }.navigationTitle("Taps \(count)")
      }
    }
    let (present, absent): (Text?, Text?) = (Text("Here"), nil)
    let pilot = await Pilot {
      ZStack {
        Text("##").picture(named: "wall")
        absent
        present.modifier(Counted())
      }
    }
    await pilot.press(.return, .return)
    #expect(pilot.trail == "Taps 2")
    #expect(pilot.content == [" ▸ Here"])
  }

  enum Step: Hashable {
    case start
    case user(id: String, tab: Int)
    case book(Bookcase.Book)
  }

  struct Wordy: Hashable {
    var id = UUID()
    var pages = [1, 2, 3]
  }

  @Test func anUntitledScreenGetsAShortCrumb() async {
    let pilot = await Pilot(columns: 100) {
      Saved { router in
        Button("Dive") {
          router.path = NavigationPath([Step.start, .user(id: "ann", tab: 2), .book(Bookcase.Book(id: 4))])
          router.append(Wordy())
        }
        .navigationDestination(for: Step.self) { _ in EmptyView() }.navigationDestination(for: Wordy.self) {
          _ in EmptyView()
        }
      }
    }
    await pilot.press(.return)
    #expect(pilot.trail == "Root › start › user ann › book Book 4 › Wordy")
  }

  @Test func spacingGivesWayAndTheFocusedControlIsAlwaysOnScreen() async {
    let pilot = await Pilot(rows: 10) {
      VStack(spacing: 20) {
        ForEach(1..<12) { Button("Button \($0)") {}.padding(.vertical, 2) }
        Text("The end")
      }
    }
    for number in 1..<12 {
      #expect(pilot.selection == "Button \(number)")
      #expect(pilot.content.count == 6)
      await pilot.press(.downArrow)
    }
    #expect(pilot.content.last == " The end")
  }

  @Test func aRowKeepsItsGapsUnlessTheyCrowdOutItsContent() async {
    let pilot = await Pilot(columns: 22) {
      ForEach([3, 30], id: \.self) { gap in
        HStack(spacing: gap) {
          Text("Key")
          Text("a value that is too long").lineLimit(1)
        }
      }
    }
    #expect(pilot.content == [" Key   a value that …", " Key a value that is…"])
  }

  @Test func aScrollViewOfAHundredThousandLinesBuildsOnlyAFewScreensOfThem() async {
    var built: Set<Int> = []
    let long = String(repeating: " word", count: 20)
    let pilot = await Pilot {
      ScrollView {
        VStack {
          ForEach(0..<100_000) { number in
            let _ = built.insert(number)
            return Text("Line \(number)" + (number.isMultiple(of: 3) ? long : ""))
          }
        }
      }
    }
    await pilot.press(.pageDown, .end)
    #expect(pilot.screen.contains("Line 99999"))
    #expect(built.count < 120)
    let text = (0..<100_000).map { "Row \($0)" }.joined(separator: "\r\n")
    let one = await Pilot { ScrollView { Text(text) } }
    await one.press(.end, .upArrow)
    #expect(one.content.last == " Row 99998")
  }

  @Test func aTaskCanRunAProgramAndQuitWithItsStatus() async {
    struct Tool: View {
      @Environment(\.runInTerminal) var run
      @Environment(\.quit) var quit
      var body: some View {
        Button("Missing") { Task { try await run(["no-such-program"]) } }
        Button("Run") { Task { quit(status: try await run(["sh", "-c", "exit $0", "7"])) } }
      }
    }
    let pilot = await Pilot { Tool() }
    await pilot.press(.return)
    #expect(
      await pilot.wait { pilot.screen.contains("Cannot run no-such-program: there is no such program") })
    await pilot.press("j", .return)
    #expect(await pilot.wait { !pilot.isRunning && pilot.exitStatus == 7 })
  }
}
