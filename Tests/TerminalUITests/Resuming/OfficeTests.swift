import TerminalUITesting
import TestSupport
import Testing

/// An app with two accounts, a secret, actions that count their runs, and records that others change.
private struct Office: View {
  struct Note: Identifiable, Codable, Hashable {
    let id: Int
    var title = ""
    var version = 0
  }

  enum Route: Codable, Hashable {
    case note(Note)
    case compose
    case job(Int)
    case vault
  }

  /// Outlasts a kill, as a server would.
  @Observable @MainActor final class Server {
    var account: String? = "Ann"
    var notes = ["Ann": (1...3).map { Note(id: $0) }, "Bob": (4...6).map { Note(id: $0) }]
    @ObservationIgnored var jobsStarted = 0
    @ObservationIgnored var runs: [Int] = []
    @ObservationIgnored var finished = ""
    @ObservationIgnored var staleSaves = 0

    func save(_ draft: Note) {
      finished += draft.title
      guard let account, let index = notes[account]?.firstIndex(where: { $0.id == draft.id }) else { return }
      if notes[account]?[index].version != draft.version { staleSaves += 1 }
      notes[account]?[index] = draft
    }
  }

  let server: Server
  let hasID: Bool

  var body: some View {
    if let account = server.account {
      let desk = Desk(server: server, account: account)
      if hasID { desk.id(account) } else { desk }
    } else {
      List(["Ann", "Bob"], id: \.self) { name in Button("Sign in " + name) { server.account = name } }
    }
  }

  struct Desk: View {
    let server: Server
    let account: String
    @Environment(Router.self) var router: Router?
    @State var ownPath = NavigationPath()
    @State var editing: Note?
    @State var isAsking = false

    var path: Binding<NavigationPath> { router.map { Bindable($0).path } ?? $ownPath }

    var body: some View {
      NavigationStack(path: path) {
        List(server.notes[account] ?? []) { note in
          NavigationLink("Note \(note.id)", value: Route.note(note)).keyAction("edit", key: "e") {
            editing = note
          }
        }
        .navigationTitle("Desk")
        .navigationDestination(for: Route.self, destination: screen)
        .toolbar {
          Button("Compose") { path.wrappedValue.append(Route.compose) }
          Button("Run") { isAsking = true }
          Button("Vault") { path.wrappedValue.append(Route.vault) }
          Button("Out") {
            path.wrappedValue = NavigationPath()
            server.account = nil
          }
        }
        .alert("Start a job?", isPresented: $isAsking) {
          Button("Start") {
            server.jobsStarted += 1
            path.wrappedValue.append(Route.job(server.jobsStarted))
          }
        }
      }
      .sheet(item: $editing) { Editor(draft: $0, done: { editing = nil }, server: server) }
    }

    @ViewBuilder func screen(_ route: Route) -> some View {
      switch route {
      case .note(let note): Editor(draft: note, done: { path.wrappedValue.removeLast() }, server: server)
      case .compose: Editor(draft: Note(id: 0), done: { path.wrappedValue.removeLast() }, server: server)
      case .job(let number): Text("Job").task { server.runs.append(number) }
      case .vault: Vault()
      }
    }
  }

  struct Editor: View {
    @State var draft: Note
    let done: () -> Void
    let server: Server

    var body: some View {
      Text("Editing")
      TextField("Title", text: $draft.title).onSubmit {
        server.save(draft)
        done()
      }
      Button("Rest") {}
    }
  }

  struct Vault: View {
    @State var password = ""
    @State var isShown = false

    var body: some View {
      Text("Password")
      if isShown { TextField("Key", text: $password) } else { SecureField("Key", text: $password) }
      Toggle("Show", isOn: $isShown)
    }
  }
}

@MainActor
struct OfficeTests {
  @Test(arguments: seeds([0, 1, 2, 3, 4, 5, 70, 71]))
  func noKeysOrKillsLeakRepeatOrLoseAnything(seed: Int) async {
    var random = SeededGenerator(seed: UInt64(seed))
    let server = Office.Server()
    let pilot = await Pilot.saving(seed & 1 == 0 ? .router : .array) {
      Office(server: server, hasID: seed & 2 == 0)
    }
    let deskKeys: [KeyEquivalent] = "eeccvrr]]'jko".map { KeyEquivalent($0) } + [.return, .return, .return]
    var typed: [(text: String, account: String)] = []
    var (erased, toldOf) = (Set<String>(), Set<String>())
    var consents = 0
    for step in soak(450) {
      let isAsking = pilot.shows("again?")
      let account = server.account
      let action = random.below(16)
      switch action {
      case 0, 1:
        await pilot.killAndLaunch {
          let owner = random.pick(["Ann", "Bob"])
          switch random.below(8) {
          case 0: server.account = nil
          case 1: server.notes[owner]?[0] = Office.Note(id: 100 + step)
          default: server.notes[owner]?[random.below(3)].version += 1
          }
        }
      case _ where isAsking:
        // The question starts on Go back, and Left moves to Open.
        if action < 8 { consents += 1 }
        await action < 8 ? pilot.press(.leftArrow, .return) : pilot.press(.return)
      case _ where pilot.shows("── Places") || pilot.shows("Start a job?") || account == nil:
        await pilot.press(random.pick([.return, .return, .downArrow, .escape]))
      case 2...8 where pilot.shows("Editing") || pilot.shows("Password"):
        if pilot.cursor == nil { await pilot.press("/") }
        if pilot.shows("Editing") { typed.append(("<\(step)>", account ?? "")) }
        await pilot.paste(pilot.shows("Editing") ? "<\(step)>" : "hush\(step)")
      case _ where pilot.cursor != nil: await pilot.press(random.pick([.escape, .tab, .tab, .return]))
      case _ where pilot.crumbs != "Desk":
        await pilot.press(random.pick([.escape, .escape, .return, "m", "'"]))
      default: await pilot.press(random.pick(deskKeys))
      }
      if action > 1, account != nil, server.account == nil {
        erased.formUnion(typed.filter { $0.account == account || seed & 2 != 0 }.map(\.text))
      }
      let files = pilot.savedFiles
      let kept = files.filter { $0.key.contains(".kept-") }.values.joined()
      let live = files.filter { $0.key.hasSuffix(".json") }.values.joined()
      if pilot.shows(".kept-") { toldOf.formUnion(typed.map(\.text).filter(kept.contains)) }
      let rules = [
        "no file holds a secret": !files.values.joined().contains("hush"),
        "no account sees another's text": !typed.contains {
          $0.account != server.account && pilot.shows($0.text)
        },
        "no action runs unasked": server.runs.count <= server.jobsStarted + consents,
        "no record goes back": server.staleSaves == 0,
        "no text is lost": typed.allSatisfy { text, _ in
          server.finished.contains(text) || erased.contains(text) || live.contains(text)
            || kept.contains(text) && toldOf.contains(text)
        },
      ]
      guard let broken = rules.first(where: { !$0.value })?.key else { continue }
      Issue.record("Step \(step) broke the rule that \(broken):\n\(pilot.screen)\n\(typed)\n\(files)")
      return
    }
    #expect(typed.count > 1)
  }
}
