import TerminalUITesting
import Testing

@MainActor
struct SignInTests {
  struct Note: View {
    @State var text = ""

    var body: some View { TextField("Note", text: $text) }
  }

  struct Guarded: View {
    @AppStorage("account") var account = ""
    @State var name = ""
    @State var password = ""
    @State var isWriting = false

    var body: some View {
      if account.isEmpty {
        Form {
          TextField("Name", text: $name)
          SecureField("Password", text: $password)
          Button("Sign in") { if password == "open sesame" { account = name } }
        }
      } else {
        NavigationStack {
          NavigationLink("Room", value: 1).navigationDestination(for: Int.self) { Text("Room \($0)") }
            .toolbar {
              Button("Sign out") { account = "" }
              Button("Write") { isWriting = true }
            }
            .sheet(isPresented: $isWriting) { Note() }
        }
        .linkPatterns(scheme: "app", [LinkPattern("room/:n", to: Int.self)]).id(account)
      }
    }
  }

  func signedIn() async -> Pilot {
    let pilot = await Pilot.resuming(Guarded())
    for text in ["ada", "open sesame"] {
      await pilot.type(text)
      await pilot.press(.return)
    }
    await pilot.press(.return)
    return pilot
  }

  @Test func theNextPersonStartsOnTheFirstField() async {
    let pilot = await signedIn()
    await pilot.press("s")
    #expect(pilot.selection?.hasPrefix("Name") == true)
  }

  @Test func aLinkThatClosesASheetKeepsItsTextUntilASignOut() async {
    let pilot = await signedIn()
    await pilot.type("wDear Bo")
    await pilot.relaunch(opening: URL(string: "app://room/7"))
    #expect(pilot.shows("Room 7", "What you had typed is in"))
    #expect(pilot.keptTexts == ["Dear Bo"])
    await pilot.press(.escape, "s")
    #expect(!pilot.savedText.contains("Dear Bo"))
  }

  @Test func exploringGetsPastAPasswordOnlyWithItsAnswer() async {
    func explore(_ answers: [String: String]) async -> Exploration {
      await Pilot.explore(options: .init(answers: answers)) { WindowGroup { Guarded() }.restoresNavigation() }
    }
    let (stopped, through) = await (explore([:]), explore(["Password": "open sesame"]))
    #expect(stopped.screens.count == 1)
    #expect(stopped.description.contains("needs the right password"))
    #expect(through.screens.count > 2)
    #expect(through.problems.isEmpty, "\(through)")
  }
}
