import TerminalUITesting
import Testing

/// State, actions and dialogs reach the view or the item that they were meant for.
@MainActor
struct RightTargetTests {
  @Observable final class Model {
    var aisle: String?
    var shelf: String?
    var bin: String?
    var letters = ["old advert"]
    var isAsking = false
    var status = "Ask"
  }

  let model = Model()

  @Test func twoUsesOfOneViewValueHaveTheirOwnState() async {
    struct Counter: View {
      @State var count = 0
      var body: some View { Button("Count \(count)") { count += 1 } }
    }
    let counter = Counter()
    let pilot = await Pilot {
      counter
      counter
    }
    await pilot.press(.return, .return)
    #expect(pilot.content == [" ▸ Count 2", "   Count 0"])
  }

  @Test func aLateDismissLeavesAnotherScreenAlone() async {
    struct Note: View {
      let keep: (DismissAction) -> Void
      @Environment(\.dismiss) var dismiss
      var body: some View { Button("Save") { keep(dismiss) } }
    }
    var late: DismissAction?
    let pilot = await Pilot {
      NavigationStack {
        List(1..<3) { NavigationLink("Note \($0)", value: $0) }
          .navigationDestination(for: Int.self) { Note { late = $0 }.navigationTitle("Note \($0)") }
      }
    }
    await pilot.press(.return, .return, .escape, .downArrow, .return)
    late?()
    await pilot.press("z")
    #expect(late != nil)
    #expect(pilot.trail.hasSuffix("Note 2"))
  }

  @Test(arguments: ["south", "north"])
  func aLinkChangesThreeItemsAtOnce(shelf: String) async {
    let spot = Bindable(model)
    let pilot = await Pilot {
      NavigationStack {
        Text("").navigationTitle("Top").navigationDestination(item: spot.aisle) { aisle in
          Text("").navigationTitle(aisle).navigationDestination(item: spot.shelf) { shelf in
            Text("").navigationTitle(shelf).navigationDestination(item: spot.bin) {
              Text("").navigationTitle($0)
            }
          }
        }
      }
    }
    (model.aisle, model.shelf, model.bin) = ("1", "north", "a")
    #expect(await pilot.wait { pilot.trail == "Top › 1 › north › a" })
    (model.aisle, model.shelf, model.bin) = ("2", shelf, "b")
    #expect(await pilot.wait { pilot.trail == "Top › 2 › \(shelf) › b" })
    await pilot.press("~")
    #expect([model.aisle, model.shelf, model.bin] == [nil, nil, nil])
  }

  private var deleting: some View {
    Live { [model] in
      Button(model.status) { model.isAsking = true }
        .confirmationDialog(
          "Delete \(model.letters.first ?? "")?", isPresented: Bindable(model).isAsking,
          presenting: model.letters.first
        ) { letter in Button("Delete", role: .destructive) { model.status = "Deleted \(letter)" } }
    }
  }

  @Test func aDialogKeepsTheItemThatItNamed() async {
    let pilot = await Pilot { deleting }
    await pilot.press(.return)
    model.letters.insert("new contract", at: 0)
    await pilot.press(.leftArrow)
    #expect(pilot.screen.contains("Delete old advert?"))
    await pilot.press(.return)
    #expect(model.status == "Deleted old advert")
    await pilot.press(.return)
    #expect(pilot.screen.contains("Delete new contract?"))
  }

  @Test func aDialogAboutNothingDoesNotShow() async {
    model.letters = []
    let pilot = await Pilot { deleting }
    await pilot.press(.return)
    #expect(model.isAsking)
    #expect(!pilot.screen.contains("Cancel"))
  }

  @Test(arguments: [(KeyEquivalent.return, "Saved"), (.escape, "Kept")])
  func enterAndEscPressADialogsDefaultAndCancelButtons(key: KeyEquivalent, status: String) async {
    let pilot = await Pilot { [model] in
      Button("Close") { model.isAsking = true }
        .alert("Keep the changes?", isPresented: Bindable(model).isAsking) {
          Button("Discard") { model.status = "Discarded" }
          Button("Save") { model.status = "Saved" }.keyboardShortcut(.defaultAction)
          Button("Keep") { model.status = "Kept" }.keyboardShortcut(.cancelAction)
        }
    }
    await pilot.press(.return, key)
    #expect(model.status == status)
  }

  private struct Cities: View {
    @Environment(\.dismiss) var dismiss
    var body: some View { Button("Paris") { dismiss(returning: "Paris") } }
  }

  private struct Leg: View {
    let name: String
    var usesSheet = false
    @State var city = "-"
    @State var isChoosing = false
    var body: some View {
      Group {
        if usesSheet {
          Button("\(name): \(city)") { isChoosing = true }.sheet(isPresented: $isChoosing) { Cities() }
        } else {
          NavigationLink("\(name): \(city)") { Cities() }
        }
      }
      .onNavigationResult(of: String.self) { city = $0 }
    }
  }

  @Test(arguments: [false, true], [false, true])
  func aResultReachesTheRowThatAskedForIt(usesSheet: Bool, isLazy: Bool) async {
    let pilot = await Pilot.resuming(
      NavigationStack {
        if isLazy {
          List(["From", "To"], id: \.self) { Leg(name: $0, usesSheet: usesSheet) }
        } else {
          Form {
            Leg(name: "From", usesSheet: usesSheet)
            Leg(name: "To", usesSheet: usesSheet)
          }
        }
      })
    await pilot.press(.downArrow, .return)
    await pilot.relaunch()
    await pilot.press(.return)
    #expect(pilot.screen.contains("From: -"))
    #expect(pilot.screen.contains("To: Paris"))
  }

  @Test func aTransientScreenInASheetsStackRaisesNoNotice() async {
    struct Pay: View {
      @State var isPaying = false
      var body: some View {
        Button("Pay") { isPaying = true }
          .sheet(isPresented: $isPaying) { NavigationStack { Text("Paying").navigationTransient() } }
      }
    }
    let pilot = await Pilot.resuming(Pay())
    await pilot.press(.return)
    #expect(pilot.screen.contains("Paying"))
    #expect(!pilot.screen.contains("transient"))
    await pilot.relaunch()
    #expect(!pilot.screen.contains("Paying"))
  }

  private struct Trip: View {
    @State var query = ""
    @State var found = "-"
    @State var isFinding = false
    var body: some View {
      NavigationStack {
        Form {
          Leg(name: "From")
          Leg(name: "To")
          Button("Refresh") {}
          TextField("Find", text: $query).onSubmit { isFinding = true }
          Text("Found: \(found)")
        }
        .sheet(isPresented: $isFinding) { Cities() }
        .onNavigationResult(of: String.self) { found = $0 }
      }
    }
  }

  @Test func aResultAfterForwardReachesTheLinkThatOpenedTheScreen() async {
    let pilot = await Pilot { Trip() }
    await pilot.press(.downArrow, .return, .escape, .downArrow, .return, "]", .return)
    #expect(pilot.screen.contains("To: Paris"))
    #expect(pilot.screen.contains("Found: -"))
  }

  @Test func aResultOfASheetThatNoButtonOpenedReachesTheScreen() async {
    let pilot = await Pilot { Trip() }
    await pilot.press(.return, .escape, .downArrow, .downArrow, .downArrow, .return, .return)
    #expect(pilot.screen.contains("From: -"))
    #expect(pilot.screen.contains("Found: Paris"))
  }
}
