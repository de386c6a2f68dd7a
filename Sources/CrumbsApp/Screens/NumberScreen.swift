import TerminalUI

struct NumberScreen: View {
  let number: Int
  @Environment(Router.self) private var router: Router

  var body: some View {
    List {
      NavigationLink("Go to random number", value: Int.random(in: 1...1000))
      Button("Back to the root") { router.popToRoot() }
      Text(
        "Number \(number) is \(router.count.counting("screen")) deep. Quit or kill Crumbs, and it comes back here."
      )
      .foregroundStyle(.secondary).padding(.top)
    }
    .navigationTitle(ScreenTitle.number(number))
  }
}
