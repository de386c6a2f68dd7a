import TerminalUI

/// Nothing observes this class.
///
/// The app relies on every body running again after a key.
final class Drawer {
  var coins = 0
}

struct Takings: View {
  let drawer: Drawer

  var body: some View { Text("Coins: \(drawer.coins).") }
}

@main
struct Till: App {
  private let drawer = Drawer()

  var body: some Scene {
    WindowGroup {
      Takings(drawer: drawer)
      Button("Add a coin") { drawer.coins += 1 }
    }
  }
}
