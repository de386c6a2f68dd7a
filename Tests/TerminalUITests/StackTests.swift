import TerminalUITesting
import TestSupport
import Testing

/// A stack on a router with a file, and no other persistence code.
struct Saved<Root: View>: View {
  @State var router = Router(file: "stack.json")
  @ViewBuilder let root: (Router) -> Root

  var body: some View {
    NavigationStack(path: $router.path) { root(router).navigationTitle("Root") }
  }
}

@MainActor
struct StackTests {
  struct Note: View {
    @ScreenStorage("text") var text = ""
    @State var taps = 0

    var body: some View {
      NavigationLink("Again", value: 7)
      Button("Taps \(taps)") { taps += 1 }
      TextField("empty", text: $text)
    }
  }

  func notes() async -> Pilot {
    await Pilot {
      Saved { _ in NavigationLink("Open", value: 7).navigationDestination(for: Int.self) { _ in Note() } }
    }
  }

  @Test func equalValuesAreSeparateScreens() async {
    let pilot = await notes()
    await pilot.press(.return, .downArrow, .return, .downArrow, "a", .tab, .return)
    #expect(pilot.content == [" ▸ Again", "   Taps 0", " empty"])
    await pilot.press(.escape)
    #expect(pilot.content == [" ▸ Again", "   Taps 1", " a"])
  }

  @Test func forwardBringsBackThePlaceUntilANewPush() async {
    let pilot = await notes()
    await pilot.press(.return, .tab, .tab, "a", .escape, "]")
    #expect(pilot.content.last == " a")
    await pilot.press(.escape, .return)
    #expect(pilot.content[2] == " empty")
    #expect(pilot.keptTexts == ["a"])
    #expect(!pilot.screen.contains("forward"))
  }

  @Test func unknownAndUndecodableValuesArePlaceholdersAndAreSavedBack() async throws {
    let json = #"["Swift.Int","2","Swift.Int","\"two\"","Old.Thing","{\"b\":1, \"a\":2}","Swift.Int","1"]"#
    let pilot = await Pilot {
      Saved { router in
        Button("Load") { try? router.restore(from: Data(json.utf8)) }
          .navigationDestination(for: Int.self) { Text("Number \($0)") }
      }
    }
    await pilot.press(.return)
    await pilot.quit()
    #expect(Router(file: pilot.stateDirectory.appending(path: "stack.json")).encoded() == Data(json.utf8))
    await pilot.relaunch()
    for expected in ["Number 2", "no longer decodes", "Cannot show Old.Thing", "Number 1"] {
      #expect(pilot.screen.contains(expected))
      await pilot.press(.escape)
    }
  }

  @Test func aDestinationDeclaredOnAPushedScreenResolvesAfterARelaunchWithoutStartingItsTasks() async {
    var started = 0
    let pilot = await Pilot {
      Saved { _ in
        NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in
          NavigationLink("Deeper", value: "deep")
            .navigationDestination(for: String.self) { Text("Found \($0)") }
            .task { started += 1 }
        }
      }
    }
    await pilot.press(.return, .return)
    await pilot.relaunch()
    #expect(pilot.content == [" Found deep"])
    #expect(started == 1)
  }

  @Test func aCoveredScreenKeepsTheTitleThatItsTaskLoaded() async {
    struct Loading: View {
      @State var title = "Loading"
      var body: some View {
        NavigationLink("Deeper", value: "deep").navigationDestination(for: String.self) { Text($0) }
          .navigationTitle(title).task { title = "Loaded" }
      }
    }
    let pilot = await Pilot {
      Saved { _ in NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in Loading() } }
    }
    await pilot.press(.return, .return)
    await pilot.relaunch()
    #expect(pilot.trail == "Root › Loaded › deep")
  }

  enum Step: Hashable {
    case edit, review

    @ViewBuilder var view: some View {
      switch self {
      case .edit: Text("Delete")
      case .review: Text("Review")
      }
    }
  }

  struct Editor: View {
    let step: Step
    @Environment(\.dismiss) var dismiss

    var body: some View {
      Group { Button(action: { dismiss() }, label: { step.view }) }.fontWeight(.bold).foregroundColor(.gray)
    }
  }

  @Test func forwardDoesNotBringBackADismissedScreen() async {
    let pilot = await Pilot {
      NavigationStack {
        NavigationLink("Edit", value: Step.edit).navigationDestination(for: Step.self) { Editor(step: $0) }
      }
    }
    await pilot.press(.return, .escape, "]")
    #expect(pilot.selection == "Delete")
    await pilot.press(.return, "]")
    #expect(pilot.selection == "Edit")
  }

  @Test func aPushOrAPopCancelsTasksAndBackRunsOnAppearAgain() async {
    var events: [String] = []
    let pilot = await Pilot {
      NavigationStack {
        NavigationLink("Open", value: 1).onAppear { events.append("root") }
          .navigationDestination(for: Int.self) { number in
            NavigationLink("On", value: number + 1).task {
              try? await Task.sleep(for: .seconds(3600))
              events.append("cancelled \(number)")
            }
          }
      }
    }
    await pilot.press(.return, .return)
    #expect(await pilot.wait { events == ["root", "cancelled 1"] })
    await pilot.press(.escape)
    #expect(await pilot.wait { events == ["root", "cancelled 1", "cancelled 2"] })
    await pilot.press(.escape)
    #expect(await pilot.wait { events.dropFirst(3).sorted() == ["cancelled 1", "root"] })
  }

  @Test func destinationsOfTwoTypesWithOneNameAreReported() async {
    struct One: Codable, StableNavigationName { static let navigationName = "Same" }
    struct Two: Codable, StableNavigationName { static let navigationName = "Same" }
    let pilot = await Pilot {
      Saved { _ in
        NavigationLink("Open", value: Two())
          .navigationDestination(for: One.self) { _ in Text("One") }
          .navigationDestination(for: Two.self) { _ in Text("Two") }
      }
    }
    #expect(pilot.screen.contains("two types claim the name Same"))
    await pilot.press(.return)
    #expect(pilot.content.first == " Two")
    await pilot.relaunch()
    #expect(pilot.screen.contains("Cannot show Same"))
  }

  @Test func aLinkOfTheWrongTypeForAnArrayIsExplained() async {
    struct Numbers: View {
      @State var path = [Int]()
      var body: some View { NavigationStack(path: $path) { NavigationLink("Open", value: "text") } }
    }
    let pilot = await Pilot { Numbers() }
    await pilot.press(.return)
    #expect(pilot.screen.contains("cannot hold a Swift.String"))
  }

  @Test func storageAboveTheStackSharesTheRoutersFile() async throws {
    struct Outer: View {
      @ScreenStorage("count") var count = 0
      @State var router = Router(file: "stack.json")
      var body: some View { NavigationStack(path: $router.path) { Button("Count \(count)") { count += 1 } } }
    }
    let pilot = await Pilot { Outer() }
    await pilot.press(.return, .return)
    await pilot.relaunch()
    #expect(pilot.selection == "Count 2")
    #expect(
      try !FileManager.default.contentsOfDirectory(atPath: pilot.stateDirectory.path).contains("scene.json"))
  }

  @Test func aLongTrailKeepsTheRootAndTheLastCrumbsAndTakesClicks() async throws {
    let pilot = await Pilot(columns: 40) {
      Saved { router in
        Button("Dive") { router.path = NavigationPath(101...130) }
          .navigationDestination(for: Int.self) { _ in EmptyView() }
      }
    }
    await pilot.press(.return)
    #expect(pilot.trail == "Root › 26 more › 127 › 128 › 129 › 130")
    try await pilot.click("128")
    #expect(pilot.trail.hasSuffix("127 › 128"))
  }

  @Test(.enabled(if: isSoaking), arguments: ["link", "array", "router"])
  func aPushPastTheLimitSaysWhyAndLosesNothing(by pusher: String) async {
    struct Deep: View {
      let pusher: String
      @State var router = Router()
      @State var numbers: [Int] = []

      var body: some View {
        if pusher == "router" {
          NavigationStack(path: $router.path) { root }
        } else {
          NavigationStack(path: $numbers) { root }
        }
      }

      var root: some View {
        Button("Dive") { (numbers, router.path) = (Array(1...10_000), NavigationPath(1...10_000)) }
          .navigationDestination(for: Int.self) { number in
            if pusher == "link" { NavigationLink("On", value: 0) } else { Button("On", action: push) }
            Text("At \(number) of \(pusher == "router" ? router.count : numbers.count).")
          }
      }

      func push() {
        numbers.append(0)
        router.append(0)
      }
    }
    let pilot = await Pilot.resuming(columns: 120, Deep(pusher: pusher))
    await pilot.press(.return, .return)
    #expect(
      pilot.screen.contains("a stack can have 10,000 screens at most, so go back before opening another"))
    #expect(pilot.screen.contains("At 10000 of 10000."))
    await pilot.press(.escape)
    #expect(pilot.screen.contains("At 9999 of 9999."))
  }

  @Test func aGateOnAScreenThatCodePushedFarPastStillCloses() async {
    struct Deep: View {
      @State var numbers: [Int] = []

      var body: some View {
        NavigationStack(path: $numbers) {
          Button("Dive") { numbers = Array(1...100) }.navigationDestination(for: Int.self) { number in
            Text("Screen \(number)").navigationGate(for: Int.self, where: { $0 == 50 }, isOpen: number != 2) {
              Text("Locked out")
            }
          }
        }
      }
    }
    let pilot = await Pilot { Deep() }
    await pilot.press(.return)
    #expect(pilot.content == [" Locked out"])
  }
}
