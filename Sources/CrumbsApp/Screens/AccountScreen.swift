import Catalog
import TerminalUI

/// Three named routes whose buttons navigate by calling the router.
struct AccountScreen: View {
  let route: Route
  @Environment(Router.self) private var router: Router

  var body: some View {
    switch route {
    case .home:
      page("Home", link: .crumbs("account", "home")) {
        Button("Go to Other") { router.append(Route.other) }
        Button("Log out") { router.removeLast() }
      }
    case .other:
      page("Other", link: .crumbs("account", "other")) {
        Button("Back") { router.removeLast() }
      }
    default:
      page("Login", link: .crumbs("account")) {
        Button("Log in") { router.append(Route.home) }
      }
    }
  }

  private func page(_ title: String, link: DeepLink, @ViewBuilder buttons: () -> some View) -> some View {
    ScrollView {
      buttons()
      VStack {
        Text("count   ").foregroundStyle(.secondary) + Text(router.count.grouped)
        Text("routes  ").foregroundStyle(.secondary) + Text(router.routes.map(\.path).joined(separator: ", "))
        Text("A tour of routing from code. There is no real account, and there are no credentials.")
          .foregroundStyle(.secondary).padding(.top)
      }
      .padding(.top).padding(.horizontal, 2)
    }
    .navigationTitle(title)
    .deepLink(link)
  }
}
