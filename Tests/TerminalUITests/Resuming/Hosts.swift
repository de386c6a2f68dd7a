import TerminalUITesting

/// The ways in which an app can own a stack's path.
enum PathOwner: CaseIterable, Sendable {
  case router, array, navigationPath, none
}

struct Moves {
  let push: (Int) -> Void
  let pop: () -> Void
}

/// A stack of numbers, whose views get the means to push and pop from code.
struct OwnedStack<Root: View, Page: View>: View {
  let owner: PathOwner
  @ViewBuilder let root: (Moves) -> Root
  @ViewBuilder let page: (Int, Moves) -> Page
  @Environment(Router.self) private var router: Router?
  @State private var array: [Int] = []
  @State private var path = NavigationPath()
  @State private var item: Int?

  var body: some View {
    switch owner {
    case .router:
      if let router { NavigationStack(path: Bindable(router).path) { content } }
    case .array: NavigationStack(path: $array) { content }
    case .navigationPath: NavigationStack(path: $path) { content }
    case .none: NavigationStack { content.navigationDestination(item: $item) { page($0, moves) } }
    }
  }

  private var content: some View {
    root(moves).navigationTitle("Root").navigationDestination(for: Int.self) { page($0, moves) }
  }

  private var moves: Moves {
    switch owner {
    case .router: Moves(push: { router?.append($0) }, pop: { router?.removeLast() })
    case .array: Moves(push: { array.append($0) }, pop: { array.removeLast() })
    case .navigationPath: Moves(push: { path.append($0) }, pop: { path.removeLast() })
    case .none: Moves(push: { item = $0 }, pop: { item = nil })
    }
  }
}

/// The places in which an app can show a screen.
enum Stage: CaseIterable, Sendable {
  case router, array, navigationPath, destination, sheet, tab, split

  var owner: PathOwner {
    switch self {
    case .router: .router
    case .navigationPath: .navigationPath
    case .destination: .none
    case .array, .sheet, .tab, .split: .array
    }
  }
}

/// Shows some controls that open a numbered page, in one of the ways in which an app can.
struct Staged<Controls: View, Page: View>: View {
  private struct Number: Identifiable, Codable { let id: Int }

  let stage: Stage
  @ViewBuilder let controls: (_ open: @escaping (Int) -> Void) -> Controls
  @ViewBuilder let page: (Int, _ close: @escaping () -> Void) -> Page
  @State private var presented: Number?

  var body: some View {
    switch stage {
    case .sheet:
      VStack { controls { presented = Number(id: $0) } }
        .sheet(item: $presented) { page($0.id) { presented = nil } }
    case .tab: TabView { Tab("Only") { stack } }
    case .split: NavigationSplitView(sidebar: { stack }, detail: { Text("Nothing") })
    default: stack
    }
  }

  private var stack: some View {
    OwnedStack(owner: stage.owner) { moves in
      VStack { controls(moves.push) }
    } page: { number, moves in
      page(number, moves.pop)
    }
  }
}

extension Pilot {
  /// Launches an app that saves through a router in its environment, or else by `.restoresNavigation()`.
  static func saving(_ owner: PathOwner, @ViewBuilder _ content: @escaping () -> some View) async -> Pilot {
    guard owner == .router else { return await resuming(columns: 160, Live(content: content)) }
    return await Pilot(columns: 160) { Live(content: content).environment(Router(file: "stack.json")) }
  }

  func shows(_ texts: String...) -> Bool { texts.allSatisfy(screen.contains) }

  /// Ends the app with no warning, lets the world change, and launches it again.
  func killAndLaunch(after change: () -> Void) async {
    kill()
    change()
    await relaunch()
  }
}

/// A field with text of its own.
struct Field: View {
  var title = "Text"
  @State private var text = ""

  var body: some View { TextField(title, text: $text) }
}
