import TerminalUITesting
import Testing

@MainActor
struct ListRowTests {
  struct SignUp: View {
    @State var name = ""
    @State var email = ""
    let submit: () -> Void

    var body: some View {
      List {
        TextField("Name", text: $name)
        TextField("Email", text: $email).onSubmit(submit)
        Button("Save \(name) <\(email)>", action: submit)
      }
    }
  }

  @Test func fieldsInAListKeepTheirOwnText() async {
    var submissions = 0
    let pilot = await Pilot { SignUp { submissions += 1 } }
    await pilot.type("Ann")
    await pilot.press(.leftArrow, .downArrow)
    await pilot.type("a@b.c")
    await pilot.press(.return, .downArrow, .return)
    #expect(pilot.selection == "Save Ann <a@b.c>")
    #expect(submissions == 2)
  }

  @Test func eachButtonOfARowAnswersItsOwnClickAndTab() async throws {
    var events: [String] = []
    let pilot = await Pilot {
      List(0..<2) { row in
        HStack {
          Button("minus\(row)") { events.append("-\(row)") }
          Button("plus\(row)") { events.append("+\(row)") }
        }
      }
    }
    await pilot.press(.return, .tab, .return, .tab, .return)
    try await pilot.click("plus0")
    try await pilot.click("minus1")
    #expect(events == ["-0", "+0", "-1", "+0", "-1"])
  }

  @Test func sectionsAndConditionsGiveARowForEachView() async {
    var groups = ["A", "B"]
    let pilot = await Pilot(rows: 12) {
      Saved { _ in
        List(groups, id: \.self) { group in
          Text(group)
          ForEach(0..<4) { number in
            if number % 2 == 1 { NavigationLink("\(group)\(number)", value: number) }
          }
        }
      }
    }
    await pilot.press(.downArrow, .downArrow)
    #expect(pilot.lines[2..<9] == ["   A", "   A1", "   A3", "   B", " ▸ B1", "   B3", ""])
    groups.reverse()
    await pilot.relaunch()
    #expect(pilot.selection == "B1")
  }

  @Test func thePreviewIsOfTheElementThatTheSelectedRowBelongsTo() async {
    struct Item: Identifiable { let id: Int }
    let pilot = await Pilot(columns: 130) {
      List((1...3).map(Item.init)) { item in
        Text("Name \(item.id)")
        Text("Detail \(item.id)")
      } preview: {
        Text("Preview \($0.id)")
      }
    }
    await pilot.press(.downArrow)
    #expect(pilot.screen.contains("Preview 1"))
    await pilot.press(.end)
    #expect(pilot.screen.contains("Preview 3"))
  }

  @Test func theSelectionWaitsForRowsThatLoadLate() async {
    struct Late: View {
      @State var numbers: [Int] = []

      var body: some View {
        List {
          NavigationLink("All", value: -1)
          ForEach(numbers, id: \.self) { NavigationLink("Item \($0)", value: $0) }
        }
        .task {
          await Task.yield()
          numbers = Array(0..<50)
        }
      }
    }
    let pilot = await Pilot { Saved { _ in Late() } }
    await pilot.press(.pageDown, .downArrow)
    let before = pilot.screen
    await pilot.relaunch()
    #expect(pilot.selection == "Item 20")
    #expect(pilot.screen == before)
  }
}
