import SwiftUI
import Terminal
import TerminalUITesting
import Testing

@MainActor
struct LayerTests {
  enum Dialog: CaseIterable, Sendable { case dimmed, nested, plain }

  @Test(arguments: Dialog.allCases)
  func aDialogOfTheAppsOwnCoversTheScreenAndTakesTheFocus(dialog: Dialog) async {
    let pilot = await Pilot.showing(0) { count in
      Stateful(value: false) { isAsking in
        let question = VStack {
          Text("Sure?")
          Button("Yes") { isAsking.wrappedValue = false }
        }
        VStack {
          Button("Add") { count.wrappedValue += 1 }.keyboardShortcut("a")
          Button("Ask") { isAsking.wrappedValue = true }
        }
        .overlay {
          if isAsking.wrappedValue {
            if dialog == .dimmed { Color.black.opacity(0.3).onTapGesture { isAsking.wrappedValue = false } }
            if dialog == .nested {
              ZStack {
                Color.black.opacity(0.3)
                question
              }
            } else {
              question
            }
          }
        }
      }
    }
    await pilot.press(.downArrow, .return, "a", .upArrow)
    #expect(pilot.screen.contains("│ ▸ Yes  │"))
    await pilot.press(.return)
    #expect(pilot.screen.contains("▸ Ask"))
    #expect(pilot.value == "0")
    await pilot.press(.return, .escape)
    #expect(pilot.screen.contains("Sure?") == (dialog != .dimmed))
  }

  @Test func aLockHidesWhatIsBeneathAndKeepsKeysFromIt() async {
    let pilot = await Pilot.showing(0) { paid in
      ZStack {
        Button("Balance") { paid.wrappedValue += 1 }
        if paid.wrappedValue == 1 {
          Color.black
          Text("Locked")
        }
      }
    }
    await pilot.press(.return, .return)
    #expect(pilot.screen.contains("Locked"))
    #expect(!pilot.screen.contains("Balance"))
  }

  @Test func aFloatingButtonAndAToastCoverNothing() async {
    let pilot = await Pilot.showing(0) { count in
      ZStack {
        Button("Row") { count.wrappedValue += 1 }
        if count.wrappedValue > 0 { Button("New") {} }
      }
      .overlay(alignment: .top) { if count.wrappedValue > 0 { Text("Added") } }
    }
    await pilot.press(.return, .return)
    #expect(pilot.value == "2")
    #expect(pilot.screen.contains("Added"))
  }

  @Test func aStackOverAnotherCoversItWhileItHasAScreen() async {
    let pilot = await Pilot {
      Stateful(value: [Int]()) { top in
        ZStack {
          NavigationStack(path: top) {
            Color.clear.navigationDestination(for: Int.self) { _ in Text("On top") }
          }
          .allowsHitTesting(!top.wrappedValue.isEmpty).zIndex(1)
          NavigationStack { Button("Cover") { top.wrappedValue = [1] } }
        }
      }
    }
    await pilot.press(.return)
    #expect(pilot.value == "On top")
    #expect(!pilot.screen.contains("Cover"))
    await pilot.press(.escape)
    #expect(pilot.screen.contains("▸ Cover"))
  }

  @Test func aLinkBehindARowOpens() async {
    let pilot = await Pilot.showing(0) { _ in
      List { Text("Row").background(NavigationLink("") { Text("Opened") }.opacity(0)) }
    }
    await pilot.press(.return)
    #expect(pilot.value == "Opened")
  }

  @Test func aColourBehindOrALineOverMarksWhatIsChosen() async {
    let pilot = await Pilot {
      Text("A").background(Color.clear)
      Text("B").background { Capsule().fill(.blue) }
      Text("C").overlay(alignment: .bottom) { Rectangle().fill(.red).frame(height: 2) }
      Text("D").foregroundStyle(.clear)
    }
    #expect(
      (2...4).map { pilot.style(column: 1, row: $0) } == [
        Style(), Style(on: .blue), Style(.standard, .underline),
      ])
    #expect(pilot.lines[5] == "")
  }

  @Test func aFixedGapAndAPictureCostNoRoom() async {
    let pilot = await Pilot {
      VStack {
        Image("harbour")
        Text("Top")
        Spacer().frame(height: 20)
        Image(systemName: "trash")
      }
    }
    #expect(pilot.lines[2...4] == [" Top", "", " ✗"])
  }
}
