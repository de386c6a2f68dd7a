import Foundation
import TerminalUI
import TerminalUITesting
import Testing

// Both names are also the library's, and the author's own win.
private enum Route: Hashable {
  case shelf(String)
  case book(shelf: String, number: Int)
}

@Observable private final class Router {
  var path = NavigationPath()

  func go(to route: Route) { path.append(route) }
  func popToRoot() { path.removeLast(path.count) }
}

private struct Step: View {
  let title: String
  let next: Route?
  @Environment(Router.self) private var router
  @Environment(\.dismiss) private var dismiss

  var body: some View {
    Button("Next") { if let next { router.go(to: next) } else { router.popToRoot() } }
    Button("Close") { dismiss() }.navigationTitle(title)
  }
}

private struct Library: View {
  @State private var router = Router()

  var body: some View {
    NavigationStack(path: $router.path) {
      Step(title: "Library", next: .shelf("Poetry"))
        .environment(router)
        .navigationDestination(for: Route.self) { route in
          switch route {
          case .shelf(let name): Step(title: name, next: .book(shelf: name, number: 3))
          case .book(let shelf, let number): Step(title: "\(shelf) \(number)", next: nil)
          }
        }
    }
  }
}

/// A Hashable-only route enum, and the author's own router in the environment.
@MainActor
struct OwnRouterTests {
  @Test func routesThroughTheEnvironment() async {
    let pilot = await Pilot { Library() }
    await pilot.press(.return, .return)
    #expect(pilot.trail == "Library › Poetry › Poetry 3")
    await pilot.press(.downArrow, .return)
    #expect(pilot.trail == "Library › Poetry")
    await pilot.press(.return, .return)
    #expect(pilot.trail == "Library")
  }

  @Test func startsAtTheRootWithoutComplaintSinceNothingIsCodable() async {
    let pilot = await Pilot { Library() }
    await pilot.press(.return)
    #expect(!pilot.screen.contains("Not saved"))
    await pilot.relaunch()
    #expect(pilot.trail == "Library")
  }
}
