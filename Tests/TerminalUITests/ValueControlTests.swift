import TerminalUITesting
import Testing

@MainActor
struct ValueControlTests {
  struct Deployment: View {
    @State var replicas = 3
    @State var budget: Double?
    @State var note = ""
    private let english = Locale(identifier: "en_US")

    var body: some View {
      Form {
        TextField("Replicas", value: $replicas, format: .number.locale(english))
        TextField("Budget", value: $budget, format: .number.locale(english))
        TextField("", text: $note)
        LabeledContent("Sum", value: "\(replicas) \(budget ?? -1)")
        ProgressView("Done", value: Double(replicas), total: 60)
      }
    }
  }

  @Test func numbersAreTypedFreelyAndComeBackAfterAKill() async {
    let pilot = await Pilot.resuming(Deployment())
    await pilot.press("0", .return)
    await pilot.type("1200.")
    #expect(pilot.selection == "Budget    1200.")
    await pilot.press("5", .return)
    await pilot.killAndLaunch()
    #expect(
      pilot.content == [
        "   Replicas  30", "   Budget    1,200.5", " ▸ ________", "   Sum       30 1200.5",
        "   Done ██████████░░░░░░░░░░ 50%",
      ])
  }

  @Test(arguments: ["x", "99999999999999999999999", "-", "1e999", "∞", "NaN", ".7", "4x", ",50"])
  func textThatIsNoNumberLeavesANumber(typed: String) async {
    let pilot = await Pilot.resuming(Deployment())
    await pilot.press(.delete)
    await pilot.paste(typed)
    await pilot.press(.return)
    #expect(pilot.screen.contains("“Replicas” needs a number, such as 12"))
    await pilot.press(.tab)
    #expect(pilot.content[0] == "   Replicas  3")
  }

  @Test(
    arguments: [(0, 0, "0%"), (5, 1, "100%"), (-1, 1, "0%"), (29, 100, "29%")] as [(Double, Double, String)])
  func aBarStaysInItsRange(value: Double, total: Double, share: String) async {
    let pilot = await Pilot { ProgressView(value: value, total: total) }
    #expect(pilot.content[0].hasSuffix(" " + share))
  }

  @Test func aKeyGoesToTheHandlersAroundTheFocusAndThenToTheControl() async {
    var log: [String] = []
    let pilot = await Pilot {
      List(["a", "b"], id: \.self) { name in
        Text(name).focusable().onKeyPress("d") {
          log.append(name)
          return .handled
        }
      }
      .onKeyPress { press in
        log.append("list " + press.characters)
        return .ignored
      }
    }
    await pilot.press("d", "j", "d")
    #expect(log == ["a", "list j", "b"])
  }

  @Test func theDefaultFocusIsForANewScreenOnly() async {
    struct Pair: View {
      @State var first = ""
      @State var second = ""
      @FocusState var field: Int?

      var body: some View {
        VStack {
          TextField("First", text: $first).focused($field, equals: 1)
          TextField("Second", text: $second).focused($field, equals: 2)
        }
        .defaultFocus($field, 2)
      }
    }
    let pilot = await Pilot.resuming(Pair())
    await pilot.press("b", .upArrow, "a")
    await pilot.killAndLaunch()
    await pilot.press("a")
    #expect(pilot.content == [" aa", " b"])
  }
}
