import PilotSteps
import TerminalUITesting
import Testing

@MainActor
struct TallRowTests {
  enum Shape: CaseIterable {
    case below, above, between, alone, manyRows, element
  }

  static let lines = (1...60).map { "Line \($0)." }

  @ViewBuilder static func form(_ shape: Shape) -> some View {
    let text = Text(lines.joined(separator: "\n"))
    Form {
      if [.below, .between, .manyRows].contains(shape) { Button("Edit") {} }
      switch shape {
      case .manyRows: ForEach(lines, id: \.self) { if !$0.isEmpty { Text($0) } }
      case .element: ForEach(0..<1) { _ in text.lineLimit(100) }
      default: text
      }
      if [.above, .between].contains(shape) { Button("Save") {} }
    }
  }

  @Test(arguments: Shape.allCases, ["arrows", "pages", "wheel"])
  func everyLineCanBeReadInBothDirections(shape: Shape, way: String) async {
    let pilot = await Pilot { Self.form(shape) }
    for step in [1, -1] {
      var unread = Set(Self.lines)
      for _ in 0..<(way == "arrows" ? 65 : 25) {
        unread = unread.filter { [screen = pilot.screen] in !screen.contains($0) }
        switch way {
        case "arrows": await pilot.press(step > 0 ? .downArrow : .upArrow)
        case "pages": await pilot.press(step > 0 ? .pageDown : .pageUp)
        default: await pilot.scroll(by: step)
        }
      }
      #expect(unread.isEmpty)
    }
  }

  @Test func thePlaceInTheTextResumes() async {
    let pilot = await Pilot { Self.form(.below) }
    await pilot.perform(.down.times(6))
    await pilot.relaunch()
    #expect(pilot.selection == "Line 6.")
  }
}
