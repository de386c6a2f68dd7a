import TerminalUI

struct NumberScreen: View {
  let number: Int
  @Environment(Router.self) private var router: Router

  var body: some View {
    List {
      NavigationLink("Go to random number", value: Int.random(in: 1...1000))
      Button("Back to the root") { router.popToRoot() }
      Text(
        """
        The destination for Int made this screen from the value \(number).
        It is \(router.count.counting("screen")) deep. Quit Crumbs, and it comes back here.
        """
      )
      .foregroundStyle(.secondary).padding(.top)
    }
    .navigationTitle(ScreenTitle.number(number))
  }
}
