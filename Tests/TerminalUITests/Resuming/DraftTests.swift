import TerminalUITesting
import Testing

/// Typed text returns to the record that it was typed into, and the app hears of it.
@MainActor
struct DraftTests {
  /// Outlives a relaunch, as data that the app saves does.
  @Observable final class Disk {
    var answers = ["", ""]
  }

  struct Person {
    var name: String
  }

  @Test func aFieldThatMovesToAnotherElementLeavesTheFirstAlone() async {
    struct People: View {
      @State var people = ["Ann", "Bob", "Cy"].map(Person.init)
      @State var chosen: Int?
      var body: some View {
        NavigationSplitView {
          List(0..<3, id: \.self, selection: $chosen) { Text("\($0)=\(people[$0].name)") }
        } detail: {
          if let chosen { TextField("Name", text: $people[chosen].name) }
        }
      }
    }
    let pilot = await Pilot.resuming(People())
    await pilot.press(.downArrow, .return, "X", .escape, .downArrow, .return, "Y")
    pilot.kill()
    await pilot.relaunch()
    #expect(pilot.screen.contains("2=CyY"))
    await pilot.press(.escape, .upArrow)
    #expect(pilot.screen.contains("1=Bob"))
    #expect(!pilot.screen.contains("1=Cy"))
  }

  @Test func anElementWithTheSameTextDoesNotGetAnothersDraft() async {
    struct Quiz: View {
      @Bindable var disk: Disk
      @State var question = 0
      var body: some View {
        NavigationStack { TextField("Answer", text: $disk.answers[question]).onSubmit { question = 1 } }
      }
    }
    let disk = Disk()
    let pilot = await Pilot.resuming(Quiz(disk: disk))
    await pilot.press(.return, "t", "w", "o")
    await pilot.relaunch()
    #expect(disk.answers == ["", "two"])
  }

  @Test func aRecordThatTheAppSwapsInIsNotADraft() async {
    struct Card: View {
      @State var person = Person(name: "Ann")
      var body: some View {
        TextField("Name", text: $person.name).onSubmit { person = Person(name: "Cy") }
      }
    }
    let pilot = await Pilot.resuming(Card())
    await pilot.press("X", .return)
    await pilot.relaunch()
    #expect(pilot.screen.contains("Ann"))
    #expect(!pilot.screen.contains("Cy"))
  }

  @Test func textThatTheAppTidiesIsStillADraft() async {
    struct Card: View {
      @State var person = Person(name: "")
      var body: some View {
        TextField("Name", text: $person.name).onSubmit { person.name = "# " + person.name.dropLast() }
          .onChange(of: person.name) { person.name = person.name.uppercased() }
      }
    }
    let pilot = await Pilot.resuming(Card())
    await pilot.press("a", "b", " ", .return, "c")
    await pilot.relaunch()
    #expect(pilot.screen.contains("# ABC"))
  }

  @Test func otherSubscriptsOfABindingStillWork() {
    var rows = [1, 2, 3]
    var counts = ["a": 1]
    let array = Binding(get: { rows }, set: { rows = $0 })
    array[0].wrappedValue = 7
    array[1..<3].wrappedValue = [8]
    Binding(get: { counts }, set: { counts = $0 })["a"].wrappedValue = 2
    #expect(rows == [7, 8])
    #expect(counts == ["a": 2])
  }

  @Test func aBindingToAnElementOutlivesIt() {
    var rows = [1, 2]
    let second = Binding(get: { rows }, set: { rows = $0 })[1]
    #expect(second.wrappedValue == 2)
    rows = [1]
    second.wrappedValue = 3
    #expect(second.wrappedValue == 2)
    #expect(rows == [1])
  }

  @Test func textOverAValueThatAButtonSetIsReportedAsLost() async {
    struct Rename: View {
      @State var isOpen = false
      @State var name = ""
      var body: some View {
        Button("Rename") { (name, isOpen) = ("Bob", true) }
          .sheet(isPresented: $isOpen) { TextField("Name", text: $name) }
      }
    }
    let pilot = await Pilot.resuming(columns: 200, Rename())
    await pilot.press(.return, "b", "y")
    await pilot.relaunch()
    #expect(pilot.screen.contains("What you typed there is in"))
  }

  @Test func onChangeInsideAStackSeesRestoredText() async {
    struct Search: View {
      @State var query = ""
      @State var rows = ["Ann", "Cy"]
      var body: some View {
        NavigationStack {
          List(rows, id: \.self) { Text($0) }.searchable(text: $query)
            .onChange(of: query) { rows = ["Ann", "Cy"].filter { $0.hasPrefix(query) } }
        }
      }
    }
    let pilot = await Pilot.resuming(Search())
    await pilot.press("/", "C")
    for _ in 1...2 {
      await pilot.relaunch()
      #expect(pilot.screen.contains("Cy"))
      #expect(!pilot.screen.contains("Ann"))
    }
  }

  @Test func aChoiceThatDependsOnAnotherComesBack() async {
    struct Cities: View {
      @State var country = "UK"
      @State var city = 0
      var body: some View {
        NavigationStack {
          Form {
            Picker("Country", selection: $country) { ForEach(["UK", "FR"], id: \.self) { Text($0) } }
            Picker("City", selection: $city) {
              ForEach(country == "UK" ? [0, 1] : [10, 11], id: \.self) { Text("\($0)") }
            }
            Text("In \(country) \(city)")
          }
          .onChange(of: country) { city = country == "UK" ? 0 : 10 }
        }
      }
    }
    let pilot = await Pilot.resuming(Cities())
    await pilot.press(.return, .downArrow, .return, .downArrow, .return, .downArrow, .return)
    await pilot.relaunch()
    #expect(pilot.screen.contains("In FR 11"))
  }

  @Test func textFromAPoppedScreenIsBackBeforeTheNextScreenIsMade() async {
    struct Copy: View {
      @State var name: String
      var body: some View { Text("Dear \(name)") }
    }
    struct Letter: View {
      @State var name = ""
      var body: some View {
        NavigationStack {
          NavigationLink("Name") { TextField("Name", text: $name) }
          NavigationLink("Letter") { Copy(name: name) }
        }
      }
    }
    let pilot = await Pilot.resuming(Letter())
    await pilot.press(.return, "A")
    await pilot.relaunch()
    await pilot.press(.escape, .downArrow, .return)
    await pilot.relaunch()
    #expect(pilot.screen.contains("Dear A"))
  }

  @Test func aFieldThatSwitchesPropertyRestoresBoth() async {
    struct Address: View {
      @State var home = ""
      @State var billing = ""
      @State var isBilling = false
      var body: some View {
        NavigationStack {
          Toggle("Billing", isOn: $isBilling)
          TextField("Address", text: isBilling ? $billing : $home)
          Text("Home \(home), billing \(billing).")
        }
      }
    }
    let pilot = await Pilot.resuming(Address())
    await pilot.press(.tab, "A", .tab, .space, .tab, "B")
    await pilot.relaunch()
    #expect(pilot.screen.contains("Home A, billing B."))
  }

  @Test func stateThatCopiesEachRecordInTurnResumesOnTheLast() async {
    struct Editor: View {
      let name: String
      @State var text = ""
      var body: some View {
        TextField("Name", text: $text).onChange(of: name, initial: true) { text = name }
        Text("\(name) gets \(text).")
      }
    }
    struct People: View {
      @State var name: String?
      var body: some View {
        NavigationSplitView {
          List(["Ann", "Bob", "Cy"], id: \.self, selection: $name) { Text($0) }
        } detail: {
          if let name { Editor(name: name) }
        }
      }
    }
    let pilot = await Pilot.resuming(People())
    await pilot.press(.downArrow, .return, "X", .escape, .downArrow, .return, "Y")
    await pilot.relaunch()
    #expect(pilot.screen.contains("Cy gets CyY."))
    await pilot.press(.escape, .upArrow)
    #expect(pilot.screen.contains("Bob gets Bob."))
  }

  @Test func textOfARecordThatHasMovedIsReportedAsLost() async {
    struct Sorted: View {
      @State var names = ["Ann", "Bob"]
      var body: some View {
        TextField("Name", text: $names[names.firstIndex { $0 != "Bob" } ?? 0]).onSubmit { names.reverse() }
      }
    }
    let pilot = await Pilot.resuming(columns: 200, Sorted())
    await pilot.press("e", .return)
    await pilot.relaunch()
    #expect(pilot.screen.contains("What you typed there is in"))
  }

  struct Tally: View {
    @State var count = 5

    var body: some View {
      NavigationStack {
        Form {
          TextField("Count", value: $count, format: .number)
          Stepper("More", value: $count)
          NavigationLink("Edit") { TextField("Number", value: $count, format: .number) }
          Text("It is \(count).")
        }
      }
    }
  }

  @Test func aValueThatTwoControlsWroteComesBack() async {
    let pilot = await Pilot.resuming(Tally())
    await pilot.press("3", .downArrow, .return)
    for _ in 1...2 {
      await pilot.relaunch()
      #expect(pilot.screen.contains("It is 54."))
      #expect(!pilot.reportsLoss)
    }
  }

  @Test func aNumberThatAPushedScreenWroteComesBack() async {
    let pilot = await Pilot.resuming(Tally())
    await pilot.press(.downArrow, .downArrow, .return, "7", .escape)
    await pilot.relaunch()
    #expect(pilot.screen.contains("It is 57."))
  }

  @Test func aModelsTextOutlastsTheScreenThatItWasTypedOn() async {
    struct Names: View {
      @State var model = Observed("")

      var body: some View {
        NavigationStack {
          NavigationLink("Edit") { TextField("Long name", text: $model.value) }
          TextField("Name", text: $model.value)
        }
      }
    }
    let pilot = await Pilot.resuming(Names())
    await pilot.press(.return, "A", "n", "n", .escape)
    await pilot.relaunch()
    #expect(pilot.screen.contains("Ann"))
  }

  @Test func typedTextIsInTheFileOnce() async {
    struct Note: View {
      @State var text = ""

      var body: some View { NavigationStack { TextField("Note", text: $text) } }
    }
    let pilot = await Pilot.resuming(Note())
    await pilot.type("quince")
    await pilot.quit()
    #expect(pilot.file("scene.json").ranges(of: "quince").count == 1)
  }
}
