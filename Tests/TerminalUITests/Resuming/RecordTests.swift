import Foundation
import TerminalUITesting
import Testing

@MainActor
struct RecordTests {
  struct Note: Identifiable, Codable, Hashable {
    var id = 1
    var title = "T"
    var body = "old"
  }

  enum Route: Codable, Hashable { case edit(Note) }
  enum PlainRoute: Hashable { case edit(Note) }
  enum Way: CaseIterable { case sheet, link, route, plainRoute, destination, router }
  enum Source: CaseIterable { case rows, state, model }

  @Observable final class Model { var notes: [Note] = [] }

  struct Edit: View {
    @State var draft: Note
    var body: some View {
      VStack {
        TextField("Title", text: $draft.title)
        Text("\(draft.title): \(draft.body).")
      }
    }
  }

  struct Notebook: View {
    let way: Way
    let source: Source
    let rows: [Note]
    @State var notes: [Note]
    @State var model = Model()
    @State var sheet: Note?
    @State var pushed: Note?
    @State var path = NavigationPath()
    @Environment(Router.self) var router: Router?

    init(_ way: Way, _ source: Source, _ all: [Note]) {
      (self.way, self.source, rows) = (way, source, all)
      _notes = State(initialValue: source == .state ? all : [])
      if source == .model { model.notes = all }
    }

    var body: some View {
      NavigationStack(path: router.map { Bindable($0).path } ?? $path) {
        VStack {
          if source == .rows {
            List(rows, rowContent: opener)
          } else {
            (notes + model.notes).first.map(opener)
          }
        }
        .navigationDestination(for: Note.self) { Edit(draft: $0) }
        .navigationDestination(for: Route.self) { if case .edit(let note) = $0 { Edit(draft: note) } }
        .navigationDestination(for: PlainRoute.self) { if case .edit(let note) = $0 { Edit(draft: note) } }
        .navigationDestination(item: $pushed) { Edit(draft: $0) }
      }
      .sheet(item: $sheet) { Edit(draft: $0) }
    }

    @ViewBuilder func opener(_ note: Note) -> some View {
      switch way {
      case .sheet: Button("Open") { sheet = note }
      case .link, .router: NavigationLink("Open", value: note)
      case .route: Button("Open") { path.append(Route.edit(note)) }
      case .plainRoute: NavigationLink("Open", value: PlainRoute.edit(note))
      case .destination: Button("Open") { pushed = note }
      }
    }
  }

  let stored = Observed([Note()])

  func launch(_ way: Way, _ source: Source) async -> Pilot {
    let pilot = await Pilot.saving(way == .router ? .router : .array) { Notebook(way, source, stored.value) }
    await pilot.press(.return, "X")
    return pilot
  }

  @Test(arguments: Way.allCases, Source.allCases)
  func aScreenComesBackOnTodaysRecordWithTheUsersEdit(way: Way, source: Source) async {
    let pilot = await launch(way, source)
    #expect(!pilot.savedText.contains("old"))
    for body in ["new", "newer"] {
      await pilot.killAndLaunch { stored.value[0].body = body }
      #expect(pilot.shows("TX: \(body).", "Resumed"))
      #expect(pilot.cursor != nil)
    }
  }

  @Test(arguments: Way.allCases)
  func forwardBringsTodaysRecord(way: Way) async {
    let pilot = await launch(way, .rows)
    await pilot.press(.escape)
    stored.value[0].body = "new"
    await pilot.press("]")
    #expect(pilot.shows("TX: new."))
    await pilot.press(.escape)
    await pilot.killAndLaunch { stored.value[0].body = "newer" }
    await pilot.press("]")
    #expect(pilot.shows("TX: newer."))
    #expect(pilot.keptTexts.isEmpty)
  }

  @Test(arguments: [Way.link, .route, .router])
  func aMarkBringsTodaysRecord(way: Way) async {
    let pilot = await launch(way, .rows)
    await pilot.press(.tab, "m", .escape)
    await pilot.killAndLaunch { stored.value[0].body = "new" }
    await pilot.press("'", .return)
    #expect(pilot.shows("TX: new."))
  }

  @Test(arguments: Way.allCases, Source.allCases)
  func aRecordThatIsGoneIsNotReopenedAndItsTextIsKept(way: Way, source: Source) async {
    let pilot = await launch(way, source)
    await pilot.killAndLaunch { stored.value = [] }
    #expect(pilot.reportsLoss)
    #expect(!pilot.shows("Resumed"))
    #expect(!pilot.shows("TX"))
    #expect(pilot.keptTexts == ["TX"])
  }

  @Test(arguments: Way.allCases)
  func aRecordThatLoadsLateIsWaitedForThroughAKill(way: Way) async {
    let pilot = await launch(way, .rows)
    await pilot.killAndLaunch { stored.value = [] }
    await pilot.killAndLaunch()
    stored.value = [Note(body: "late")]
    #expect(await pilot.wait { pilot.shows("TX: late.") })
    #expect(pilot.keptTexts.isEmpty)
    #expect(!pilot.reportsLoss)
  }

  @Test func textOnAScreenWhoseRecordWasDeletedIsKept() async {
    let pilot = await Pilot.resuming(
      NavigationStack {
        NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in
          Live { if let note = stored.value.first { Edit(draft: note) } else { Text("Gone") } }
        }
      })
    await pilot.press(.return, "X")
    await pilot.killAndLaunch { stored.value = [] }
    #expect(pilot.shows("Gone"))
    #expect(pilot.reportsLoss)
    #expect(pilot.keptTexts == ["TX"])
  }

  struct Chooser: View {
    @Observable final class Choice { var name = "Fig" }

    let stage: Stage
    let isInModel: Bool
    @State var name = "Fig"
    @State var choice = Choice()

    var body: some View {
      Staged(stage: stage) { open in
        ForEach(["Fig", "Plum"], id: \.self) { fruit in
          Button(fruit) {
            if isInModel { choice.name = fruit } else { name = fruit }
            open(1)
          }
        }
      } page: { _, _ in
        Text("Note on \(isInModel ? choice.name : name)")
        Field()
      }
    }
  }

  @Test(arguments: Stage.allCases, [true, false])
  func aScreenWhoseActionChangedUnsavedStateIsNotReopened(stage: Stage, isInModel: Bool) async {
    let pilot = await Pilot.saving(stage.owner) { Chooser(stage: stage, isInModel: isInModel) }
    // The second time, the action sets the value that is there already.
    await pilot.press(.downArrow, .return, .escape, .return)
    await pilot.type("ripe")
    await pilot.killAndLaunch()
    #expect(!pilot.shows("Note on"))
    #expect(pilot.reportsLoss)
    #expect(pilot.keptTexts == ["ripe"])
  }

  @Test(arguments: Stage.allCases, [true, false])
  func aScreenWhoseActionChangedNothingComesBack(stage: Stage, isInModel: Bool) async {
    let pilot = await Pilot.saving(stage.owner) { Chooser(stage: stage, isInModel: isInModel) }
    await pilot.press(.return)
    await pilot.type("ripe")
    await pilot.killAndLaunch()
    #expect(pilot.shows("Note on Fig", "ripe", "Resumed"))
  }

  @Test func aScreenComesBackIfTheAppSavesWhatItsActionChanged() async {
    struct Growing: View {
      let stored: Observed<[Note]>
      @State var isOpen = false
      var body: some View {
        Button("New") {
          stored.value.append(Note(id: 2))
          isOpen = true
        }
        .sheet(isPresented: $isOpen) { Text("Editing") }.environment(stored)
      }
    }
    let pilot = await Pilot.resuming(Growing(stored: stored))
    await pilot.press(.return)
    await pilot.killAndLaunch { stored.value.insert(Note(id: 3), at: 0) }
    #expect(pilot.shows("Editing"))
    await pilot.killAndLaunch { stored.value = [] }
    #expect(!pilot.shows("Editing"))
    #expect(pilot.reportsLoss)
  }

  @Test(arguments: PathOwner.allCases, [0, 1])
  func aLinkThatIsNowDisabledIsNotFollowedUntilItIsEnabled(owner: PathOwner, depth: Int) async {
    let cart = List(["Pay"], id: \.self) { title in
      Live {
        Group {
          if owner == .none {
            NavigationLink(title) { Text("Total") }
          } else {
            NavigationLink(title, value: 2)
          }
        }
        .disabled(stored.value.isEmpty)
      }
    }
    let pilot = await Pilot.saving(owner) {
      OwnedStack(owner: owner) { _ in
        if depth == 0 { cart } else { NavigationLink("Cart", value: 1) }
      } page: { number, _ in
        if number == 1 { cart } else { Text("Total") }
      }
    }
    for _ in 0...depth { await pilot.press(.return) }
    await pilot.killAndLaunch()
    #expect(pilot.shows("Total", "Resumed"))
    await pilot.killAndLaunch { stored.value = [] }
    #expect(pilot.shows("Pay"))
    #expect(!pilot.shows("Resumed"))
    #expect(pilot.reportsLoss)
    stored.value = [Note()]
    #expect(await pilot.wait { pilot.shows("Total") })
  }

  struct Fruit: Identifiable, Hashable {
    let id = UUID()
    let name: String
  }

  @Test(arguments: [0, 1], [true, false])
  func aLinkAtTheSameRowWithTheSameWordsAndANewIDIsTheSameLink(depth: Int, pushesID: Bool) async {
    let fruits = Observed(["Fig", "Plum"].map(Fruit.init))
    let list = Live {
      List(fruits.value) { NavigationLink($0.name, value: pushesID ? AnyHashable($0.id) : AnyHashable($0)) }
    }
    let pilot = await Pilot.resuming(
      NavigationStack {
        VStack { if depth == 0 { list } else { NavigationLink("Fruits", value: 1) } }
          .navigationDestination(for: Int.self) { _ in list }
          .navigationDestination(for: Fruit.self) { Text("Is \($0.name)") }
          .navigationDestination(for: UUID.self) { id in
            Text("Is \(fruits.value.first { $0.id == id }?.name ?? "not found")")
          }
      })
    if depth == 1 { await pilot.press(.return) }
    await pilot.press(.downArrow, .return)
    for _ in 0..<2 {
      await pilot.killAndLaunch { fruits.value = ["Fig", "Plum"].map(Fruit.init) }
      #expect(pilot.shows("Is Plum", "Resumed"))
    }
    await pilot.killAndLaunch { fruits.value = ["Fig", "Pear"].map(Fruit.init) }
    #expect(!pilot.shows("Is Pear"))
  }
}
