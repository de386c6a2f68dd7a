import TerminalUITesting
import Testing

@MainActor
struct PushedViewTests {
  @Observable final class Model {
    var path: [Int] = []
    var names = ["Ash", "Beech"]
    var isShown = false
    var item: String?
    var events: [String] = []
  }

  let model = Model()
  var bound: Bindable<Model> { Bindable(model) }

  @Test func aLinksViewIsNoPartOfTheAppsPathAndValuesGoAboveIt() async {
    let pilot = await Pilot {
      NavigationStack(path: bound.path) {
        NavigationLink("View") { NavigationLink("Value", value: 4) }
          .navigationDestination(for: Int.self) { NavigationLink("Again", destination: Text("Above \($0)")) }
          .navigationTitle("Root")
      }
    }
    await pilot.press(.return, .return, .return)
    #expect(pilot.trail == "Root › View › 4 › Again")
    #expect(pilot.content == [" Above 4"])
    #expect(model.path == [4])
    await pilot.press("~", "]", "]")
    #expect(pilot.trail == "Root › View › 4")
    #expect(model.path == [4])
    model.path = []
    await pilot.press("x")
    #expect(pilot.trail == "Root › View")
  }

  @Test func aLinksViewFollowsItsDataAndPopsWhenItsRowGoes() async {
    let pilot = await Pilot {
      NavigationStack {
        Live {
          List(model.names, id: \.self) { name in
            NavigationLink(name, destination: Text("\(name) of \(model.names.count)"))
          }
        }
      }
    }
    await pilot.press("j", .return)
    model.names.insert("Alder", at: 0)
    await pilot.press("x")
    #expect(pilot.content == [" Beech of 3"])
    model.names.removeLast()
    await pilot.press("x")
    #expect(pilot.content == ["   Alder", " ▸ Ash"])
  }

  @Test func aLinksViewStaysOpenThoughItsRowsGetNewIdsForEveryFrame() async {
    let pilot = await Pilot {
      Live {
        NavigationStack {
          List(model.names.map { PlaceInTreeTests.Fleeting(name: $0) }) { tree in
            NavigationLink(tree.name) { Text("About \(tree.name)") }
          }
        }
      }
    }
    await pilot.press("j", .return, "x", "x")
    #expect(pilot.content == [" About Beech"])
  }

  @Test func aBindingPushesAndPopsAndHearsOfBackAndForward() async {
    let pilot = await Pilot {
      NavigationStack {
        Button("Show") { model.isShown = true }.navigationTitle("Root")
          .navigationDestination(isPresented: bound.isShown) {
            Button("Choose") { model.item = "Elm" }.navigationTitle("Middle")
              .navigationDestination(item: bound.item) { name in
                Button("Leave") { model.isShown = false }.navigationTitle(name)
              }
          }
      }
    }
    await pilot.press(.return, .return, .escape)
    #expect(pilot.trail == "Root › Middle")
    #expect(model.item == nil)
    await pilot.press("]")
    #expect(model.item == "Elm")
    model.item = "Oak"
    await pilot.press("x")
    #expect(pilot.trail == "Root › Middle › Oak")
    await pilot.press(.return, "]")
    #expect(pilot.trail == "Root")
    #expect(model.item == nil)
  }

  @Test func aCoveredScreenSeesEditsToItsStateFromFarAbove() async {
    struct Owner: View {
      let model: Model
      @State var count = 0
      var body: some View {
        NavigationLink("On", value: "a")
          .navigationDestination(for: String.self) { text in
            NavigationLink("On", value: text + "a")
            Button("Add") { count += 1 }
          }
          .onChange(of: count) { model.events.append("count \(count)") }
          .onDisappear { model.events.append("hidden") }
      }
    }
    let pilot = await Pilot {
      NavigationStack {
        NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in Owner(model: model) }
      }
    }
    await pilot.type(String(repeating: "l", count: 30) + "jll")
    #expect(model.events == ["hidden", "count 1", "count 2"])
  }

  @Test func stacksSideBySideOrInTurnKeepTheirOwnPlaces() async throws {
    func stack(_ name: String) -> some View {
      NavigationStack {
        List(1..<4) { NavigationLink("\(name)\($0)", value: $0) }.navigationTitle(name)
          .navigationDestination(for: Int.self) { Text("Is \($0)") }
      }
    }
    let pilot = await Pilot {
      HStack {
        stack("A")
        Live { if model.isShown { stack("C") } else { stack("B") } }
      }
    }
    await pilot.press(.return, .tab, "j", .return)
    #expect(pilot.trail == "B › 2")
    #expect(pilot.content == [" Is 1 Is 2"])
    try await pilot.click("Is 1")
    model.isShown = true
    await pilot.press(.escape)
    #expect(pilot.trail == "A")
    #expect(pilot.lines[2].contains("▸ C1"))
  }

  @Test func oneActionSwapsTwoPresentedDestinationsEitherWay() async {
    struct Swap: View {
      @State var showsA = true
      @State var showsB = false
      var body: some View {
        NavigationStack {
          Text("Root")
            .navigationDestination(isPresented: $showsA) { Button("A") { (showsA, showsB) = (false, true) } }
            .navigationDestination(isPresented: $showsB) { Button("B") { (showsA, showsB) = (true, false) } }
        }
      }
    }
    let pilot = await Pilot { Swap() }
    for next in ["B", "A", "B"] {
      await pilot.press(.return)
      #expect(pilot.content == [" ▸ \(next)"])
    }
    await pilot.press(.escape)
    #expect(pilot.content == [" Root"])
  }

  @Test(arguments: [false, true])
  func closingAPresentedDestinationKeepsOnlyWhatTheSameActionPushed(isCovered: Bool) async {
    struct Maker: View {
      @State var isMaking = true
      @State var path: [Int] = []
      var body: some View {
        NavigationStack(path: $path) {
          Text("Root").navigationTitle("Root")
            .navigationDestination(isPresented: $isMaking) {
              create
              NavigationLink("Next", value: 1)
            }
            .navigationDestination(for: Int.self) { _ in create }
        }
      }
      var create: some View {
        Button("Create") {
          isMaking = false
          path.append(2)
        }
      }
    }
    let pilot = await Pilot { Maker() }
    if isCovered { await pilot.press(.tab, .return) }
    await pilot.press(.return)
    #expect(pilot.trail == "Root › 2")
  }

  @Test func aSidebarsItemReplacesTheDetail() async throws {
    struct People: View {
      @State var name: String?
      var body: some View {
        NavigationSplitView {
          List(["Bob", "Cy"], id: \.self) { row in Button(row) { name = row } }
            .navigationDestination(item: $name) { Text("About \($0)") }
        } detail: {
          Text("Nobody")
        }
      }
    }
    let pilot = await Pilot { People() }
    try await pilot.click("Bob")
    try await pilot.click("Cy")
    #expect(pilot.screen.contains("About Cy"))
  }

  @Test func aRowPresentsItsOwnDestination() async {
    struct Row: View {
      let number: Int
      @State var isOpen = false
      var body: some View {
        Button("Row \(number)") { isOpen = true }
          .navigationDestination(isPresented: $isOpen) { Text("In \(number)") }
      }
    }
    let pilot = await Pilot.resuming(NavigationStack { List(0..<3) { Row(number: $0) } })
    await pilot.press(.downArrow, .return)
    #expect(pilot.content == [" In 1"])
    await pilot.relaunch()
    #expect(pilot.content == [" In 1"])
    await pilot.press(.escape, .downArrow, .return)
    #expect(pilot.content == [" In 2"])
  }
}
