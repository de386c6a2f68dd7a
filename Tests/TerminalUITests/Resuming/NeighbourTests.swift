import TerminalUITesting
import Testing

/// What was typed for one record never reaches the one that takes its place.
@MainActor
struct NeighbourTests {
  struct Note: Identifiable, Hashable, Codable {
    let id: Int
    let title: String
  }

  enum Way: CaseIterable { case view, value, id, index }

  struct Notes: View {
    let way: Way
    let notes: Observed<[Note]>

    var body: some View {
      NavigationStack {
        List {
          switch way {
          case .view: ForEach(notes.value) { note in NavigationLink(note.title) { page(note.id) } }
          case .value: ForEach(notes.value) { NavigationLink($0.title, value: $0) }
          case .id: ForEach(notes.value) { NavigationLink($0.title, value: $0.id) }
          case .index:
            ForEach(notes.value.indices, id: \.self) { index in
              NavigationLink("Note \(notes.value[index].id)") { page(notes.value[index].id) }
            }
          }
        }
        .navigationDestination(for: Note.self) { page($0.id) }
        .navigationDestination(for: Int.self, destination: page)
      }
    }

    func page(_ id: Int) -> some View {
      VStack {
        Text("Page \(id)")
        Field()
      }
    }
  }

  @Test(arguments: Way.allCases, [false, true])
  func aDeletedRecordsScreenDoesNotOpenOnItsTwin(way: Way, byForward: Bool) async {
    let notes = Observed([Note(id: 11, title: "New note"), Note(id: 12, title: "New note")])
    let pilot = await Pilot.resuming(Notes(way: way, notes: notes))
    await pilot.press(.return)
    await pilot.type("mine")
    if byForward {
      await pilot.press(.escape)
      notes.value.removeFirst()
      await pilot.press("]")
    } else {
      await pilot.killAndLaunch { notes.value.removeFirst() }
    }
    #expect(!pilot.shows("Page 12"))
    #expect(pilot.savedText.contains("mine"))
  }

  @Test func forwardDoesNotWriteBackWhatAButtonHasResetInTheAppsModel() async {
    let proxy = Observed("")
    let pilot = await Pilot.resuming(
      NavigationStack {
        List {
          NavigationLink("Network") { TextField("Proxy", text: Bindable(proxy).value) }
          Button("Reset") { proxy.value = "" }
        }
        .environment(proxy)
      })
    await pilot.press(.return)
    await pilot.type("squid")
    await pilot.press(.escape, .downArrow, .return, "]")
    #expect(pilot.shows("Proxy"))
    #expect(proxy.value == "")
  }

  @Test func textInARowThatHasANewIDIsReportedAndKept() async {
    struct Recipe: View {
      struct Line: Identifiable {
        let id = UUID()
        var text = ""
      }

      @State var lines = [Line()]

      var body: some View { Form { ForEach($lines) { TextField("Ingredient", text: $0.text) } } }
    }
    let pilot = await Pilot.resuming(Recipe())
    await pilot.type("saffron")
    await pilot.killAndLaunch()
    #expect(pilot.reportsLoss)
    #expect(pilot.keptTexts == ["saffron"])
  }
}
