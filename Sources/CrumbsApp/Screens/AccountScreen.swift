import Catalog
import PlainFormats
import TerminalUI

/// Three named routes whose buttons navigate by calling the router.
struct AccountScreen: View {
  /// Only this many screens from the top are listed, so that the page costs the same at any depth.
  private static let listedScreens: Int = 12

  let route: Route
  @Environment(Router.self) private var router: Router

  var body: some View {
    switch route {
    case .home:
      page(step: 2, "Code can pop a screen as well as push one.") {
        button("Go to Other", "router.append(Route.other)") { router.append(Route.other) }
        button("Log out", "router.removeLast()") { router.removeLast() }
      }
    case .other:
      page(step: 3, "Quit now, and all three screens come back.") {
        button("Back", "router.removeLast()") { router.removeLast() }
      }
    default:
      page(step: 1, "There is no real account: each button runs the code beside it.") {
        button("Log in", "router.append(Route.home)") { router.append(Route.home) }
      }
    }
  }

  private var routes: String {
    let names: [String] = router.path.suffix(Self.listedScreens).compactMap { $0.value(as: Route.self)?.path }
    return ((router.count > Self.listedScreens ? ["…"] : []) + names).joined(separator: ", ")
  }

  private func button(_ title: String, _ code: String, action: @escaping () -> Void) -> some View {
    Button(action: action) {
      Text(title).frame(width: 14)
      Text(code).foregroundStyle(.secondary).lineLimit(1).frame(maxWidth: .infinity)
    }
  }

  private func page(step: Int, _ lesson: String, @ViewBuilder buttons: () -> some View) -> some View {
    ScrollView {
      buttons()
      Heading(title: "Routing from code, step \(step) of 3")
      VStack(spacing: 1) {
        Text(lesson)
        Text("The router's count is now ") + Text(router.count.grouped).bold()
          + Text(", and its routes are ")
          + Text(routes).bold() + Text(".")
      }
      .padding(.horizontal, 2)
    }
    .navigationTitle(ScreenTitle.account(route))
  }
}
