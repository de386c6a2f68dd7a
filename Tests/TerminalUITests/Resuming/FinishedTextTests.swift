import Foundation
import TerminalUITesting
import Testing

@MainActor
struct FinishedTextTests {
  struct Compose: View {
    @Observable final class Letter { var text = "" }

    var isGuarded = false
    var cancelClears = false
    let close: () -> Void
    @State var letter = Letter()
    @State var subject = ""

    var body: some View {
      TextField("Letter", text: cancelClears ? $subject : $letter.text).onSubmit(close)
        .confirmsLeaving("Discard it?", when: isGuarded && !letter.text.isEmpty)
        .toolbar {
          ToolbarItem(placement: .cancellationAction) {
            Button("Cancel") {
              if cancelClears { subject = "" }
              close()
            }
          }
        }
    }
  }

  func write(_ stage: Stage, isGuarded: Bool = false, cancelClears: Bool = false) async -> Pilot {
    let pilot = await Pilot.saving(stage.owner) {
      Staged(stage: stage) { open in
        Button("Write") { open(1) }
        Button("Other") { open(2) }.onOpenURL { _ in open(2) }
      } page: { _, close in
        Compose(isGuarded: isGuarded, cancelClears: cancelClears, close: close)
      }
    }
    await pilot.press(.return)
    await pilot.type("dear wren")
    return pilot
  }

  @Test(arguments: Stage.allCases)
  func sentTextIsInNoFileAndDoesNotReturn(stage: Stage) async {
    let pilot = await write(stage)
    await pilot.press(.tab, "m", "/", .return)
    #expect(pilot.shows("Write"))
    #expect(!pilot.savedText.contains("wren"))
    await pilot.killAndLaunch()
    await pilot.press("]")
    #expect(!pilot.shows("wren"))
  }

  @Test(arguments: Stage.allCases, [true, false])
  func forwardUndoesCancel(stage: Stage, clears: Bool) async {
    let pilot = await write(stage, cancelClears: clears)
    await pilot.press(.escape)
    #expect(!pilot.shows("wren"))
    #expect(pilot.keptTexts.isEmpty)
    await pilot.killAndLaunch()
    await pilot.press("]")
    #expect(pilot.shows("dear wren"))
  }

  @Test(arguments: Stage.allCases)
  func cancelAsksAndLeavingFinishesTheText(stage: Stage) async {
    let pilot = await write(stage, isGuarded: true)
    await pilot.press(.escape)
    #expect(pilot.shows("Discard it?"))
    await pilot.press(.return)
    #expect(pilot.shows("dear wren"))
    await pilot.press(.escape, .leftArrow, .return)
    #expect(pilot.shows("Write"))
    #expect(!pilot.savedText.contains("wren"))
  }

  @Test(arguments: Stage.allCases)
  func textThatForwardLosesIsKeptWithANotice(stage: Stage) async {
    let pilot = await write(stage)
    await pilot.press(.escape, .downArrow, .return)
    if stage == .sheet { await pilot.press("x", .escape) }
    #expect(pilot.shows("What you had typed is in"))
    #expect(pilot.keptTexts == ["dear wren"])
  }

  @Test func aLinkAtLaunchKeepsTheTextThatItCovers() async {
    struct Issues: View {
      @State var path: [Int] = []
      var body: some View {
        NavigationStack(path: $path) {
          NavigationLink("Issue", value: 1).navigationDestination(for: Int.self) { id in
            Staged(stage: .sheet) { open in
              Button("Comment on \(id)") { open(1) }
            } page: { _, _ in
              Field()
            }
          }
        }
        .onOpenURL { _ in path = [2] }
      }
    }
    let pilot = await Pilot.resuming(Issues())
    await pilot.press(.return, .return)
    await pilot.type("precious")
    await pilot.relaunch(opening: URL(string: "x://2"))
    #expect(pilot.shows("Comment on 2", "What you had typed is in"))
    #expect(!pilot.shows("Resumed"))
    #expect(pilot.keptTexts == ["precious"])
  }

  @Test func textThatTheAppHasTakenRaisesNoAlarm() async {
    struct Editor: View {
      let stored: Observed<String>
      @State var text = ""
      var body: some View { TextField("Text", text: $text).onDisappear { stored.value += text } }
    }
    let stored = Observed("")
    let pilot = await Pilot.resuming(
      NavigationStack { List(1..<3) { NavigationLink("Open \($0)") { Editor(stored: stored) } } }.environment(
        stored))
    await pilot.press(.return, "a", "b", .escape, .downArrow, .return)
    #expect(stored.value == "ab")
    #expect(pilot.keptTexts.isEmpty)
  }

  @Test func textThatATaskReplacesIsKept() async {
    struct Synced: View {
      let server: Observed<String>
      @State var text = ""
      var body: some View {
        TextField("Text", text: $text).onChange(of: server.value) { text = server.value }
      }
    }
    let server = Observed("")
    let pilot = await Pilot.resuming(Synced(server: server))
    await pilot.type("mine")
    server.value = "theirs"
    #expect(await pilot.wait { pilot.keptTexts == ["mine"] })
  }

  @Test(arguments: [true, false])
  func quittingAsksOnlyIfGuardedTextWouldBeLost(saves: Bool) async {
    let app = Compose(isGuarded: true) {}
    let pilot = await saves ? Pilot.resuming(app) : Pilot { app }
    await pilot.press("a", .tab, "q")
    #expect(pilot.isRunning == !saves)
    guard !saves else { return }
    #expect(pilot.shows("Discard it?", "Quit"))
    await pilot.press(.leftArrow, .return)
    #expect(!pilot.isRunning)
  }

  @Test func goingToAMarkKeepsWhatIsTypedOnTheRoot() async {
    let pilot = await Pilot.saving(.array) {
      OwnedStack(owner: .array) { _ in
        NavigationLink("Open", value: 1)
        Field()
      } page: { _, _ in
        Text("Page")
      }
    }
    await pilot.press(.return, "m", .escape, .downArrow, "a", "b", .upArrow, "'", .return)
    await pilot.killAndLaunch()
    await pilot.press(.escape)
    #expect(pilot.shows(" ab"))
  }

  @Test(arguments: [true, false])
  func textThatComesBackWithoutWhatWasAddedBesideItSaysSo(adds: Bool) async {
    struct Trip: View {
      @State var title = ""
      @State var items: [String] = []
      @State var next = ""
      var body: some View {
        Form {
          TextField("Title", text: $title)
          TextField("Item", text: $next).onSubmit { (items, next) = (items + [next], "") }
        }
      }
    }
    let pilot = await Pilot.resuming(Trip())
    await pilot.press("T", .return, "m")
    if adds { await pilot.press(.return) }
    await pilot.killAndLaunch()
    #expect(pilot.shows("Only the text came back") == adds)
    #expect(pilot.keptTexts.isEmpty)
    await pilot.press(.tab)
    await pilot.killAndLaunch()
    #expect(!pilot.shows("Only the text"))
  }

  @Test func resumedIsSaidOnlyIfThePlaceIsBack() async {
    struct Resetting: View {
      @State var path: [Int] = []
      var body: some View {
        NavigationStack(path: $path) {
          NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { Text("Screen \($0)") }
            .onAppear { path = [] }
        }
      }
    }
    let pilot = await Pilot.resuming(Resetting())
    await pilot.press(.return)
    await pilot.killAndLaunch()
    #expect(pilot.shows("Open"))
    #expect(!pilot.shows("Resumed"))
  }

  @Test(arguments: [true, false])
  func anAppThatRestoresItsOwnPathRaisesNoAlarm(byLink: Bool) async {
    struct Item: Hashable { let name: String }
    struct Own: View {
      let byLink: Bool
      @AppStorage("name") var saved = ""
      @State var path: [Item] = []
      var body: some View {
        NavigationStack(path: $path) {
          VStack {
            if byLink {
              NavigationLink("Open", value: Item(name: "a"))
            } else {
              Button("Open") { path = [Item(name: "a")] }
            }
          }
          .navigationDestination(for: Item.self) { Field(title: $0.name) }
        }
        .task { if !saved.isEmpty { path = [Item(name: saved)] } }
        .onChange(of: path) { saved = path.last?.name ?? "" }
      }
    }
    let pilot = await Pilot.resuming(Own(byLink: byLink))
    await pilot.press(.return, "x")
    for text in ["x", "xy"] {
      await pilot.killAndLaunch()
      #expect(pilot.content.first == " " + text)
      #expect(!pilot.reportsLoss)
      await pilot.press("y")
      #expect(!pilot.shows("Not saved"))
      #expect(pilot.keptTexts.isEmpty)
    }
  }
}
