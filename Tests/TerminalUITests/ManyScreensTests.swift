import TerminalUITesting
import Testing

@MainActor
struct ManyScreensTests {
  struct Floors: View {
    @State var path: [Int] = []
    @State var isOpen = false
    let built: (Int) -> Void

    var body: some View {
      NavigationStack(path: $path) {
        Button("Climb") { path = Array(1...500) }
          .navigationDestination(for: Int.self) { floor in
            let _ = built(floor)
            if floor == 300 {
              Text("Door").navigationGate(for: Int.self, isOpen: isOpen) {
                Button("Unlock") { isOpen = true }
              }
            } else {
              Text("Floor \(floor)")
            }
          }
      }
    }
  }

  @Test func aGateHalfwayUpALongPushStopsTheScreensAboveIt() async {
    var highest = 0
    let pilot = await Pilot.resuming(Floors { highest = max(highest, $0) })
    await pilot.press(.return)
    #expect(pilot.screen.contains("Unlock"))
    #expect(highest == 300)
    await pilot.press(.return)
    #expect(pilot.screen.contains("Floor 500"))
  }
}
