import TerminalUITesting

/// An app with a gate, a question, a transient screen, results and links, which notes what its screens do.
struct Bank: View {
  enum Route: Hashable, Codable {
    case page(number: Int)
    case vault(name: String)
    case editor(Int)
    case payment(Int)
    case chooser
  }

  /// Outlasts a kill, as a server would.
  @Observable @MainActor final class Ledger {
    var isSignedIn = true
    var changedEditors: Set<Int> = []
    @ObservationIgnored var lastID = 0
    @ObservationIgnored var breaches = 0
    @ObservationIgnored var vaultTasks = 0
    @ObservationIgnored var paymentsPushed: [Int] = []
    @ObservationIgnored var paymentsRun: [Int] = []
    @ObservationIgnored var sent: [Int] = []
    @ObservationIgnored var received: [(listener: String, value: Int)] = []

    func newID() -> Int {
      lastID += 1
      return lastID
    }

    func noteVault() -> EmptyView {
      if !isSignedIn { breaches += 1 }
      return EmptyView()
    }
  }

  static let patterns = [
    LinkPattern("page/:number", to: Route.self, inTab: "left"),
    LinkPattern("vault/:name", to: Route.self, inTab: "Right") { _ in [Route.page(number: 1)] },
  ]

  let ledger: Ledger

  var body: some View {
    TabView {
      Tab("Left", value: "left") { Branch() }
      Tab("Right") { Branch() }
    }
    .toolbar { Button("In or out") { ledger.isSignedIn.toggle() } }
    .linkPatterns(scheme: "bank", Self.patterns)
    .sharesPlaces()
    .environment(ledger)
  }

  private struct Branch: View {
    @State var path: [Route] = []
    @Environment(Ledger.self) var ledger

    var body: some View {
      NavigationStack(path: $path) {
        Page(name: "Home", path: $path)
          .navigationDestination(for: Route.self) { route in
            switch route {
            case .page(let number): Page(name: "Page \(number)", path: $path)
            case .vault(let name): Vault(name: name, path: $path)
            case .editor(let id):
              Editor(id: id).toolbar { Button("Deeper") { path.append(.page(number: 2)) } }
            case .payment(let id): Text("Paying").task { ledger.paymentsRun.append(id) }.navigationTransient()
            case .chooser: Chooser().toolbar { Button("Swap") { path[path.count - 1] = .chooser } }
            }
          }
          .navigationGate(
            for: Route.self, where: { if case .vault = $0 { true } else { false } }, isOpen: ledger.isSignedIn
          ) {
            Text("Who is there?").navigationTitle("Sign in")
          }
      }
    }
  }

  private struct Page: View {
    struct Letter: Identifiable, Codable { let id: Int }

    let name: String
    @Binding var path: [Route]
    @State var letter: Letter?
    @State var isChoosing = false
    @Environment(Ledger.self) var ledger

    var body: some View {
      List(1..<4) { NavigationLink("Page \($0)", value: Route.page(number: $0)) }
        .navigationTitle(name)
        .toolbar {
          Button("Vault") { path.append(.vault(name: "Secret")) }
          Button("Edit") { path.append(.editor(ledger.newID())) }
          Button("Pay") {
            ledger.paymentsPushed.append(ledger.newID())
            path.append(.payment(ledger.lastID))
          }
          Button("Choose") { path.append(.chooser) }
          Button("Write") { letter = Letter(id: ledger.newID()) }
          Button("Offer") { isChoosing = true }
        }
        .sheet(item: $letter) { letter in NavigationStack { Editor(id: letter.id) } }
        .sheet(isPresented: $isChoosing) { Chooser() }
        .onNavigationResult(of: Int.self) { ledger.received.append((name, $0)) }
    }
  }

  private struct Vault: View {
    let name: String
    @Binding var path: [Route]
    @Environment(Ledger.self) var ledger

    var body: some View {
      ledger.noteVault()
      Page(name: name, path: $path).task {
        _ = ledger.noteVault()
        ledger.vaultTasks += 1
        try? await Task.sleep(for: .seconds(3600))
        ledger.vaultTasks -= 1
      }
    }
  }

  private struct Editor: View {
    let id: Int
    @Environment(Ledger.self) var ledger

    var body: some View {
      Text("Editing").navigationTitle("Editor")
        .toolbar { Button("Update") { ledger.changedEditors.insert(id) } }
        .confirmsLeaving("Discard it?", when: ledger.changedEditors.contains(id))
    }
  }

  private struct Chooser: View {
    @Environment(Ledger.self) var ledger
    @Environment(\.dismiss) var dismiss

    var body: some View {
      Button("Return twice") {
        ledger.sent.append(ledger.newID())
        for _ in 0..<2 { dismiss(returning: ledger.lastID) }
      }
    }
  }
}
