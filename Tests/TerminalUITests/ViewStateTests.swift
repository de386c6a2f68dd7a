import PilotSteps
import TerminalUITesting
import Testing

private struct UnitKey: EnvironmentKey {
  static let defaultValue: String? = "m"
}

extension EnvironmentValues {
  fileprivate var unit: String? {
    get { self[UnitKey.self] }
    set { self[UnitKey.self] = newValue }
  }
}

@MainActor
struct ViewStateTests {
  @Test func searchShowsOnSlashIsSavedAndIsClearedBeforeBack() async {
    struct Trees: View {
      @State var query = ""
      var body: some View {
        List(["ash", "beech", "birch"].filter { $0.hasPrefix(query) }, id: \.self) {
          NavigationLink($0, value: $0)
        }
        .searchable(text: $query).navigationTitle("Trees")
      }
    }
    let pilot = await Pilot {
      Saved { _ in
        NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in Trees() }
          .navigationDestination(for: String.self) { Text($0) }
      }
    }
    await pilot.press(.return, "j")
    #expect(pilot.content == ["   ash", " ▸ beech", "   birch"])
    await pilot.press("/", "b", .downArrow)
    await pilot.relaunch()
    #expect(pilot.content == [" / b", "   beech", " ▸ birch"])
    #expect(pilot.cursor != nil)
    await pilot.press(.return, "h", .escape)
    #expect(pilot.trail == "Root › Trees")
    #expect(pilot.content == ["   ash", "   beech", " ▸ birch"])
    await pilot.relaunch()
    await pilot.press(.escape)
    #expect(pilot.trail == "Root")
  }

  @Test(arguments: FocusTests.Holder.allCases)
  func focusStateMovesAndReportsTheFocus(holder: FocusTests.Holder) async {
    struct Login: View {
      let holder: FocusTests.Holder
      @State var name = ""
      @State var word = ""
      @FocusState var field: Int?

      var body: some View {
        holder {
          Button("Other") {}
          TextField("Name", text: $name).focused($field, equals: 1).onSubmit { field = 2 }
          TextField("Word", text: $word).focused($field, equals: 2).onSubmit { field = nil }
        }
        .navigationTitle("\(name) \(word) \(field ?? 0)")
        .onAppear { field = 1 }
      }
    }
    let pilot = await Pilot { Login(holder: holder) }
    await pilot.press("a", .return, "b", .return, "x")
    #expect(pilot.trail == "a b 0")
    await pilot.press(.downArrow)
    #expect(pilot.trail == "a b 1")
  }

  @Test func aDisabledControlTakesNoFocusAndKeepsItsLetter() async {
    var events: [String] = []
    let pilot = await Pilot {
      VStack {
        TextField("Off", text: .constant(""))
        Button("Off") { events.append("off") }.keyboardShortcut("o")
      }
      .disabled(true)
      Button("On") { events.append("on") }.toolbar {
        Button("Save") { events.append("save") }.disabled(true)
        Button("Send") { events.append("send") }
      }
    }
    await pilot.press("k", "o", "s", .return, "e")
    #expect(events == ["on", "send"])
  }

  @Test func anIdResetsStateAndKeepsTheSavedPlaceWhereverTheViewMoves() async {
    struct Taps: View {
      @State var count = 0
      var body: some View { List(0..<3) { Button("Row \($0), \(count)") { count += 1 } } }
    }
    let id = Observed("a")
    var isMoved = false
    let pilot = await Pilot {
      Live { if isMoved { VStack { Taps().id(id.value) } } else { Taps().id(id.value) } }
    }
    await pilot.press("j", .return)
    id.value = "b"
    await pilot.resize(columns: 70, rows: 20)
    #expect(pilot.selection == "Row 0, 0")
    (id.value, isMoved) = ("a", true)
    await pilot.relaunch()
    #expect(pilot.selection == "Row 1, 0")
  }

  @propertyWrapper struct Length: DynamicProperty {
    @State private var number = 0
    @Environment(\.unit) private var unit

    var wrappedValue: String { "\(number)\(unit ?? "")" }
    var projectedValue: Binding<Int> { $number }
  }

  @Test func anAppsOwnWrapperKeepsItsStateAndReadsItsOwnKeys() async {
    struct Ruler: View {
      @Length var length
      var body: some View { Button(length) { $length.wrappedValue += 1 } }
    }
    let pilot = await Pilot {
      NavigationStack {
        Ruler()
        Ruler().environment(\.unit, nil)
        NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in Ruler() }.environment(
          \.unit, "ft")
      }
    }
    await pilot.press(.return, .return)
    #expect(pilot.content.prefix(2) == [" ▸ 2m", "   0"])
    await pilot.perform(.down, .down, .open, .open)
    #expect(pilot.selection == "1ft")
  }

  @Test func aRouterThatIsMadeAgainAfterALogoutStillSaves() async {
    struct Session: View {
      @AppStorage("session") var number = 0
      var body: some View {
        Saved { _ in
          NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { Text("Is \($0)") }
        }
        .id(number).toolbar { Button("Out") { number += 1 } }
      }
    }
    let pilot = await Pilot { Session() }
    await pilot.press("o", "o", .return)
    #expect(!pilot.screen.contains("saved"))
    await pilot.relaunch()
    #expect(pilot.content == [" Is 1"])
  }
}
