import SwiftUI
import TerminalUITesting
import Testing

extension NavigationLink where Destination == Never {
  fileprivate init(page: Int, @ViewBuilder label: () -> Label) { self.init(value: page, label: label) }
}

@MainActor
struct PortedSpellingTests {
  @Test func anAppCanExtendALinkAndUseScrapsOfUIKit() async {
    let pilot = await Pilot.showing(0) { _ in
      NavigationLink(page: 3) { Text("Three") }.frame(width: UIScreen.main.bounds.width)
        .background(Color(UIColor.systemBackground)).containerRelativeFrame(.horizontal) { width, _ in width }
        .navigationDestination(for: Int.self) { page in
          Button("Site") { URL(string: "https://example.com/\(page)").map(UIApplication.shared.open) }
        }
    }
    await pilot.press(.return, .return)
    #expect(pilot.clipboard == "https://example.com/3")
  }

  @Test func goingToTheBackgroundPostsItsNotification() async {
    var saves = 0
    let pilot = await Pilot {
      Text("App").onReceive(
        NotificationCenter.default.publisher(for: UIApplication.willResignActiveNotification)
      ) { _ in
        saves += 1
      }
    }
    await pilot.quit()
    #expect(saves > 0)
  }

  @Test func aTitleWithABindingCanBeRenamed() async {
    let pilot = await Pilot.showing("Draft") { Text("Page").navigationTitle($0) }
    await pilot.type("r 2")
    await pilot.press(.return, .return)
    #expect(pilot.lines[0] == " Draft 2")
  }

  @Test func aSheetWithNoTitleIsNamedAfterItsView() async {
    struct AddTodoView: View { var body: some View { TextField(text: .constant("")) { Text("Task") } } }
    let pilot = await Pilot { Text("List").sheet(isPresented: .constant(true)) { AddTodoView() } }
    #expect(pilot.lines[0].hasSuffix(" › Add todo"))
  }
}
