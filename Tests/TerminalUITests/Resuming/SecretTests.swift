import TerminalUITesting
import Testing

@MainActor
struct SecretTests {
  @Observable final class Login { var password = "" }

  enum Holder: CaseIterable { case state, model, part, closures }

  struct Showable: View {
    struct Account { var password = "" }

    let holder: Holder
    @State var password = ""
    @State var account = Account()
    @State var login = Login()
    @State var isShown = false

    var text: Binding<String> {
      switch holder {
      case .state: $password
      case .model: $login.password
      case .part: $account.password
      case .closures: Binding(get: { password }, set: { password = $0 })
      }
    }

    var body: some View {
      Form {
        Toggle("Show", isOn: $isShown)
        if isShown { TextField("Password", text: text) } else { SecureField("Password", text: text) }
        Text("Length \(text.wrappedValue.count).")
      }
    }
  }

  @Test(arguments: Holder.allCases)
  func aPasswordThatIsShownIsNeverSavedEvenInALaunchThatOnlyShowsIt(holder: Holder) async {
    let pilot = await Pilot.resuming(Showable(holder: holder))
    await pilot.press(" ", .downArrow)
    for _ in 0..<2 {
      await pilot.type("plum-tree")
      #expect(pilot.shows("plum-tree", "Length 9."))
      #expect(!pilot.savedText.contains("plum"))
      await pilot.killAndLaunch()
      #expect(pilot.shows("[x] Show", "Length 0."))
      #expect(!pilot.reportsLoss)
    }
  }

  @Test func aSecretInsideAPushedValueIsNotSaved() async {
    struct Connect: View {
      @State var path: [String] = []
      @State var card = ""

      var body: some View {
        NavigationStack(path: $path) {
          SecureField("Card", text: $card).onSubmit { path = ["pay://\(card.filter(\.isNumber))@bank"] }
            .navigationDestination(for: String.self) { _ in Text("Paying") }
        }
      }
    }
    let pilot = await Pilot.resuming(Connect())
    await pilot.type("4111 2222")
    await pilot.press(.return, "m")
    #expect(pilot.shows("Paying"))
    #expect(!pilot.savedText.contains("2222"))
  }

  @Test func aSensitiveSearchIsNotSaved() async {
    let query = Observed("")
    let pilot = await Pilot.resuming(
      NavigationStack { Text("Diary").searchable(text: Bindable(query).value).privacySensitive() })
    await pilot.type("/lawyer")
    #expect(query.value == "lawyer")
    #expect(!pilot.savedText.contains("lawyer"))
  }

  @Test(arguments: Holder.allCases)
  func hidingAPasswordRemovesTheCopiesThatWereSavedWhileItShowed(holder: Holder) async {
    let pilot = await Pilot.resuming(
      NavigationStack { NavigationLink("Sign in") { Showable(holder: holder, isShown: true) } })
    await pilot.press(.return, .downArrow)
    await pilot.type("plum-tree")
    await pilot.press(.upArrow, "m")
    #expect(pilot.savedFiles["scene.json.places"]?.contains("plum-tree") == true)
    await pilot.press(" ")
    #expect(!pilot.savedText.contains("plum"))
  }

  struct Server: Identifiable, Codable, Hashable {
    var id = 1
    var token = "made-up-token"
    var password = ""
  }

  @Test(arguments: [true, false])
  func anItemWithASecureFieldIsNotCopied(isSheet: Bool) async {
    struct Servers: View {
      let isSheet: Bool
      @State var editing: Server?

      var body: some View {
        NavigationStack {
          let button = Button("Edit") { editing = Server() }
          if isSheet {
            button.sheet(item: $editing) { _ in form }
          } else {
            button.navigationDestination(item: $editing) { _ in Showable(holder: .state) }
          }
        }
      }

      @ViewBuilder var form: some View {
        if let server = Binding($editing) { SecureField("Password", text: server.password) }
      }
    }
    let pilot = await Pilot.resuming(Servers(isSheet: isSheet))
    await pilot.press(.return, .downArrow)
    await pilot.type("hunter2")
    #expect(pilot.shows("•••••••"))
    #expect(!pilot.savedText.contains("hunter2"))
    #expect(!pilot.savedText.contains("made-up-token"))
    await pilot.killAndLaunch()
    #expect(pilot.reportsLoss)
    #expect(!pilot.shows("Password"))
  }

  @Test func aPasswordThatAButtonPutsInARouteOrAStorageIsNotSaved() async {
    struct Step: Codable, Hashable { let password: String }
    struct Wizard: View {
      @ScreenStorage("password") var password = ""
      @State var path: [Step] = []

      var body: some View {
        NavigationStack(path: $path) {
          SecureField("Password", text: $password).onSubmit { path.append(Step(password: password)) }
            .navigationDestination(for: Step.self) { _ in Text("Second step") }
        }
      }
    }
    let pilot = await Pilot.resuming(Wizard())
    await pilot.type("hu")
    #expect(!pilot.savedText.contains(#""hu""#))
    await pilot.type("nter2")
    await pilot.press(.return, "m")
    #expect(pilot.shows("Second step"))
    #expect(!pilot.savedText.contains("hunter2"))
    await pilot.killAndLaunch()
    #expect(pilot.reportsLoss)
    #expect(!pilot.shows("Second step"))
  }

  @Test func nothingUnderPrivacySensitiveOrASecretContentTypeIsSaved() async {
    let pilot = await Pilot.resuming(
      NavigationStack {
        Field(title: "Code").textContentType(.oneTimeCode)
        Field(title: "Diagnosis").privacySensitive()
        Field(title: "Town")
        List(["4242-0001", "4242-0002"], id: \.self) { NavigationLink($0, value: $0) }.privacySensitive()
          .navigationDestination(for: String.self) { Text("Card").navigationTitle($0) }
      })
    for text in ["918273", "gout", "Leeds"] {
      await pilot.type(text)
      await pilot.press(.tab)
    }
    await pilot.press(.downArrow, .return, "m")
    #expect(pilot.crumbs.hasSuffix("4242-0002"))
    #expect(["918273", "gout", "4242", "Leeds"].filter(pilot.savedText.contains) == ["Leeds"])
  }

  @Test func aControlsLabelIsSavedOnlyAsAHash() async {
    struct Keys: View {
      @State var isOn = false
      var body: some View {
        NavigationStack {
          Button("First") {}
          Toggle("Use abc-123", isOn: $isOn)
          NavigationLink("Show abc-456") { Text("Inside") }
        }
      }
    }
    let pilot = await Pilot.resuming(Keys())
    await pilot.press(.downArrow, " ", .downArrow, .return)
    #expect(!pilot.savedText.contains("abc"))
    await pilot.killAndLaunch()
    #expect(pilot.crumbs.hasSuffix("Show abc-456"))
    #expect(pilot.shows("Inside"))
    await pilot.press(.escape)
    #expect(pilot.shows("[x] Use"))
    #expect(pilot.selection == "Show abc-456")
  }

  @Test func aSecureFieldIsOneWord() async {
    let pilot = await Pilot { Showable(holder: .state) }
    await pilot.press(.downArrow)
    await pilot.type("red fox")
    await pilot.press("w", modifiers: .control)
    #expect(pilot.shows("Length 0."))
  }
}
