import TerminalUITesting
import Testing

@MainActor
struct FocusTests {
  enum Holder: CaseIterable {
    case stack, list, scrollView

    @MainActor @ViewBuilder func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
      switch self {
      case .stack: VStack(content: content)
      case .list: List(content: content)
      case .scrollView: ScrollView(content: content)
      }
    }
  }

  @Observable final class Model {
    var hasWarning = false
    var text = ""
    var pressed: [String] = []
  }

  let model = Model()

  func button(_ title: String) -> Button { Button(title) { model.pressed.append(title) } }

  @Test(arguments: Holder.allCases, [0, 1])
  func theFocusStaysWithItsButtonAsAnotherAppearsAboveAndAfterARelaunch(holder: Holder, downs: Int) async {
    let pilot = await Pilot {
      Saved { _ in
        holder {
          if model.hasWarning { button("Erase") }
          button("First")
          button("Second")
        }
      }
    }
    await pilot.type(String(repeating: "j", count: downs))
    model.hasWarning = true
    await pilot.press(.return)
    model.hasWarning = false
    await pilot.relaunch()
    await pilot.press(.return)
    #expect(model.pressed == Array(repeating: ["First", "Second"][downs], count: 2))
  }

  @Test(arguments: Holder.allCases)
  func anArrowMovesAlongARowOfButtonsAndPressesNone(holder: Holder) async {
    let pilot = await Pilot {
      holder {
        HStack {
          button("Delete")
          button("Cancel")
        }
      }
    }
    await pilot.press(.rightArrow, .rightArrow, "l")
    #expect(model.pressed.isEmpty)
    await pilot.press(.return, .leftArrow, .return)
    #expect(model.pressed == ["Cancel", "Delete"])
  }

  @Test(arguments: Holder.allCases)
  func backDoesNotLandInAFieldWhenThereIsAnythingElse(holder: Holder) async {
    let pilot = await Pilot {
      Saved { router in
        holder {
          TextField("Name", text: Bindable(model).text).onSubmit { router.append(1) }
          button("Other")
        }
        .navigationDestination(for: Int.self) { Text("Next \($0)") }
      }
    }
    await pilot.press("a", .return, "h", "]")
    #expect(model.text == "a")
    #expect(pilot.content == [" Next 1"])
  }

  @Test(arguments: [Holder.stack, .list])
  func aClickMovesTheCursor(holder: Holder) async throws {
    model.text = "味噌 soup"
    let pilot = await Pilot { holder { TextField("", text: Bindable(model).text) } }
    try await pilot.click("oup")
    await pilot.type("X")
    #expect(model.text == "味噌 sXoup")
  }
}
