import TerminalUITesting
import TestSupport
import Testing

@MainActor
struct ExploringTests {
  enum Fault: CaseIterable, Sendable {
    case none, notCodable, newIDs, otherState, overwrittenText, noDestination, noWayBack, storedSecret,
      repeatedWork
    case notSaving

    var kind: Exploration.Problem.Kind? {
      switch self {
      case .none: nil
      case .notCodable, .newIDs, .otherState, .notSaving: .placeLost
      case .overwrittenText: .textLost
      case .noDestination: .noDestination
      case .noWayBack: .noWayBack
      case .storedSecret: .secretInFile
      case .repeatedWork: .asksAgain
      }
    }
  }

  @Test func aSoundAppHasNoProblemAndEveryScreenIsOnTheMap() async {
    let report = await Pilot.explore { Library.scene(.none) }
    #expect(report.problems.isEmpty, "\(report)")
    for title in ["Book 1", "Review", "Loan", "Receipt", "Sign in", "Terms", "Slow", "Loaded"] {
      #expect(report.screens.contains { $0.hasSuffix(title) }, "\(title) is missing from \(report)")
    }
    #expect("\(report)".contains("It left 1 destructive"))
    #expect("\(await Pilot.explore { Library.scene(.none) })" == "\(report)")
  }

  @Test(.enabled(if: isSoaking), arguments: Fault.allCases.dropFirst())
  func aPlantedFaultIsFoundWithKeysThatLeadToIt(fault: Fault) async throws {
    let report = await Pilot.explore { Library.scene(fault) }
    let problem = try #require(report.problems.first { $0.kind == fault.kind }, "\(report)")
    #expect(report.problems.count == 1 || fault == .notSaving, "\(report)")
    let pilot = await Pilot { Library.scene(fault) }
    await pilot.replay(problem.keys)
    #expect(
      pilot.screen.contains(
        try #require(problem.place.split(separator: "› ").last?.split(separator: "] ").last)))
  }

  @Test func aRiskyButtonIsPressedOnlyWhenThatIsAskedFor() async {
    var presses = 0
    let scene = { WindowGroup { Button("Erase", role: .destructive) { presses += 1 } }.restoresNavigation() }
    _ = await Pilot.explore(scene: scene)
    #expect(presses == 0)
    _ = await Pilot.explore(options: .init(pressesRiskyButtons: true), scene: scene)
    #expect(presses == 1)
  }

  @Test(arguments: [false, true])
  func aPlaceBehindASignInComesBackOnlyUnderAnID(hasID: Bool) async {
    struct Door: View {
      let hasID: Bool
      @State var isIn = false
      @State var password = ""

      var inside: some View { NavigationStack { NavigationLink("Mail") { Text("A letter") } } }

      var body: some View {
        if !isIn {
          Form {
            SecureField("Password", text: $password)
            Button("Sign in") { isIn = true }.disabled(password.isEmpty)
          }
        } else if hasID {
          inside.id("ann")
        } else {
          inside
        }
      }
    }
    let report = await Pilot.explore { WindowGroup { Door(hasID: hasID) }.restoresNavigation() }
    #expect(report.screens.count == 3, "\(report)")
    #expect(report.problems.map { $0.remedy.contains(".id(account)") } == (hasID ? [] : [true]), "\(report)")
  }

  @Test func anUpdateIsCheckedOnAnEarlierStateFolder() async {
    struct Old: Hashable, Codable { let id: Int }
    struct New: Hashable, Codable { let id: Int }
    func scene<Value: Hashable>(_ value: Value) -> some Scene {
      WindowGroup {
        NavigationStack {
          NavigationLink("Open", value: value).navigationDestination(for: Value.self) { _ in Text("Page") }
        }
      }
      .restoresNavigation()
    }
    let old = await Pilot { scene(Old(id: 1)) }
    await old.press(.return)
    await old.quit()
    let same = await Pilot.explore(stateDirectory: old.stateDirectory) { scene(Old(id: 1)) }
    let renamed = await Pilot.explore(stateDirectory: old.stateDirectory) { scene(New(id: 1)) }
    #expect(same.problems.isEmpty)
    #expect(renamed.problems.map(\.kind) == [.update])
  }

  @Test func aPilotKeepsItsAppOutOfTheRealHomeFolder() async {
    let pilot = await Pilot(columns: 200) { Text(FileManager.default.homeDirectoryForCurrentUser.path) }
    #expect(pilot.lines[2].contains("pilot-home-"))
  }
}

/// A sound app with tabs, a long list, sheets and slow work, into which one fault can be planted.
private struct Library: View {
  struct Book: Identifiable, Hashable, Codable {
    let id: String
    let title: String
  }

  final class Opaque: Hashable {
    static func == (left: Opaque, right: Opaque) -> Bool { left === right }
    func hash(into hasher: inout Hasher) {}
  }

  enum Page: Hashable, Codable {
    case loan, receipt, terms, slow, loaded
    case shelf(UUID)
  }

  let fault: ExploringTests.Fault
  @State private var path = NavigationPath()
  @State private var chosen: String?
  @State private var isSigningIn = false
  @State private var shelf = UUID()
  private let books = (1...500).map { Book(id: "\($0)", title: "Book \($0)") }

  static func scene(_ fault: ExploringTests.Fault) -> some Scene {
    let group = WindowGroup { Library(fault: fault) }
    return fault == .notSaving ? group : group.restoresNavigation() as? WindowGroup ?? group
  }

  var body: some View {
    TabView {
      Tab("Books") {
        NavigationStack {
          List(books) { NavigationLink($0.title, value: $0) }.navigationTitle("Books")
            .navigationDestination(for: Book.self) { BookPage(book: $0, fault: fault) }
        }
      }
      Tab("Desk") { NavigationStack(path: $path) { desk } }
    }
  }

  private var desk: some View {
    List {
      Button("Borrow") {
        if fault == .otherState { chosen = "a book" }
        path.append(Page.loan)
      }
      Button("Sign in") { isSigningIn = true }
      NavigationLink("Terms", value: Page.terms)
      NavigationLink("Slow", value: Page.slow)
      Button("Forget me", role: .destructive) {}
      if fault == .notCodable { Button("Map") { path.append(Opaque()) } }
      if fault == .newIDs { NavigationLink("Shelf", value: Page.shelf(shelf)) }
      if fault == .noDestination { NavigationLink("Fines", value: 1.5) }
    }
    .navigationTitle("Desk")
    .navigationDestination(for: Opaque.self) { _ in Text("A map").navigationTitle("Map") }
    .navigationDestination(for: Page.self, destination: page)
    .sheet(isPresented: $isSigningIn) { SignIn(storesPassword: fault == .storedSecret) }
  }

  @ViewBuilder private func page(_ page: Page) -> some View {
    switch page {
    case .loan: Button("Confirm") { path.append(Page.receipt) }.navigationTitle("Loan")
    case .receipt:
      Text("Lent").task {}.navigationTitle("Receipt").modifier(Repeatable(isOn: fault != .repeatedWork))
    case .terms: Text("Be kind").navigationTitle("Terms").navigationBarBackButtonHidden(fault == .noWayBack)
    case .slow: Slow()
    case .loaded: Text("Here").navigationTitle("Loaded")
    case .shelf(let id): Text(id == shelf ? "Three books" : "No such shelf").navigationTitle("Shelf")
    }
  }
}

private struct Repeatable: ViewModifier {
  let isOn: Bool

  func body(content: Content) -> some View {
    if isOn { content.navigationTransient(false) } else { content }
  }
}

private struct BookPage: View {
  let book: Library.Book
  let fault: ExploringTests.Fault
  @State private var isReviewing = false

  var body: some View {
    Text("About \(book.title)").navigationTitle(book.title)
      .toolbar { Button("Review") { isReviewing = true } }
      .sheet(isPresented: $isReviewing) {
        Review(text: fault == .overwrittenText ? "\(UUID().hashValue)" : "")
      }
  }
}

private struct Review: View {
  @State var text: String
  @State private var stars = 3
  @Environment(\.dismiss) private var dismiss

  var body: some View {
    Form {
      TextField("Text", text: $text)
      Stepper("Stars \(stars)", value: $stars)
    }
    .toolbar { Button("Save") { dismiss() } }
    .interactiveDismissDisabled().navigationTitle("Review")
  }
}

private struct SignIn: View {
  let storesPassword: Bool
  @State private var password = ""
  @AppStorage("token") private var token = ""

  var body: some View {
    Form {
      SecureField("Password", text: $password)
      Button("Go") { token = storesPassword ? password : "granted" }
    }
    .navigationTitle("Sign in")
  }
}

private struct Slow: View {
  @State private var isLoaded = false

  var body: some View {
    VStack { if isLoaded { NavigationLink("More", value: Library.Page.loaded) } else { ProgressView() } }
      .navigationTitle("Slow")
      .task { isLoaded = (try? await Task.sleep(for: .milliseconds(30))) != nil }
  }
}
