import PilotSteps
import TerminalUITesting
import Testing

@MainActor
struct PresentationTests {
  struct Item: Identifiable { let id: Int }

  @Observable final class Model {
    var isOpen = false
    var isAsking = false
    var item: Item?
    var events: [String] = []
  }

  struct Done: View {
    @Environment(\.dismiss) var dismiss
    var body: some View { Button("Done") { dismiss() } }
  }

  let model = Model()
  var bound: Bindable<Model> { Bindable(model) }

  @Test func backClosesADialogThenPopsInASheetThenClosesItThenPops() async {
    let pilot = await Pilot {
      NavigationStack {
        NavigationLink("Below") {
          Button("Present") { model.isOpen = true }.sheet(
            isPresented: bound.isOpen, onDismiss: { model.events.append("closed") }
          ) {
            NavigationStack {
              NavigationLink("Inner") {
                Button("Ask") { model.isAsking = true }.alert("Sure?", isPresented: bound.isAsking) {}
              }
            }
          }
        }
        .navigationTitle("Root")
      }
    }
    await pilot.press(.return, .return, .return, .return)
    #expect(pilot.screen.contains("Sure?"))
    for trail in ["Root › Below › Sheet › Inner", "Root › Below › Sheet", "Root › Below", "Root"] {
      await pilot.press(.escape)
      #expect(pilot.trail == trail)
      #expect(!pilot.screen.contains("Sure?"))
    }
    #expect(model.events == ["closed"])
  }

  @Test func noKeyOrClickGetsPastASheet() async throws {
    let pilot = await Pilot {
      Button("Present") { model.events.append("pressed") }.sheet(isPresented: .constant(true)) { Text("Up") }
        .toolbar { Button("Act") { model.events.append("acted") } }
    }
    await pilot.press("a", .return)
    try await pilot.click("Pr")
    #expect(model.events.isEmpty)
  }

  @Test func dismissActsOnTheNearestAndWorksWhereBackIsRefused() async {
    model.isOpen = true
    let pilot = await Pilot {
      Text("Base").sheet(isPresented: bound.isOpen) {
        NavigationStack {
          NavigationLink("Inner") { Done().navigationBarBackButtonHidden() }
          Done()
        }
        .interactiveDismissDisabled()
      }
    }
    await pilot.press(.escape, .return, "~", .escape)
    #expect(pilot.trail.hasSuffix("Sheet › Inner"))
    #expect(pilot.screen.contains("its own buttons"))
    await pilot.press(.return)
    #expect(pilot.trail.hasSuffix("Sheet"))
    await pilot.press(.escape, "j", .return)
    #expect(!model.isOpen)
    model.isOpen = true
    await pilot.press("q")
    #expect(!pilot.isRunning)
  }

  @Test func anotherItemGetsAFreshSheet() async {
    struct Taps: View {
      @State var count = 0
      var body: some View { Button("Taps \(count)") { count += 1 } }
    }
    model.item = Item(id: 1)
    let pilot = await Pilot {
      Text("Base").fullScreenCover(item: bound.item, onDismiss: { model.events.append("closed") }) { _ in
        Taps()
      }
    }
    await pilot.press(.return)
    #expect(pilot.content == [" ▸ Taps 1"])
    model.item = Item(id: 2)
    await pilot.press("x")
    #expect(pilot.content == [" ▸ Taps 0"])
    #expect(model.events == ["closed"])
  }

  @Test func aDestructiveDialogStartsOnCancelAndNoLetterConfirms() async {
    let pilot = await Pilot {
      Button("Ask") { model.isAsking = true }.alert(
        "Really delete?", isPresented: bound.isAsking, presenting: "it"
      ) { name in
        Button("Keep", role: .cancel) { model.events.append("kept") }
        Button("Delete", role: .destructive) { model.events.append("deleted \(name)") }.keyboardShortcut("d")
      }
    }
    await pilot.press(.return, .return, .return, .escape, .return)
    await pilot.type("dykly")
    await pilot.press(.leftArrow, "d", "y", " ")
    #expect(model.events == ["kept", "kept"])
    #expect(model.isAsking)
    await pilot.press(.return)
    #expect(model.events.last == "deleted it")
    #expect(!model.isAsking)
  }

  @Test func manyButtonsScrollInASmallWindow() async {
    model.isAsking = true
    let pilot = await Pilot(columns: 40, rows: 10) {
      Text("Base").confirmationDialog("Move to", isPresented: bound.isAsking) {
        ForEach(1..<10) { number in Button("Folder \(number)") { model.events.append("\(number)") } }
      }
    }
    await pilot.perform(.down.times(7))
    #expect(pilot.selection == "Folder 8")
    #expect(pilot.lines[2] == " Move to")
  }

  @Test func aRowAndACoveredScreenCanPresent() async {
    struct Row: View {
      let number: Int
      @State var isOpen = false
      var body: some View {
        Button("Row \(number)") { isOpen = true }.sheet(isPresented: $isOpen) { Text("Of \(number)") }
      }
    }
    let pilot = await Pilot {
      NavigationStack {
        NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in
          NavigationLink("On", value: "rows").alert("From below", isPresented: bound.isAsking) {}
        }
        .navigationDestination(for: String.self) { _ in List(0..<100) { Row(number: $0) } }
      }
    }
    await pilot.press(.return, .return, .end, .return)
    #expect(pilot.screen.contains("Of 99"))
    model.isAsking = true
    await pilot.press("x")
    await pilot.press("x")
    #expect(pilot.screen.contains("From below"))
    await pilot.press(.return, .escape)
    #expect(!model.isAsking)
    #expect(pilot.selection == "Row 99")
  }
}
