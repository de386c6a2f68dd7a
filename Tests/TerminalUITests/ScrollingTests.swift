import TerminalUITesting
import Testing

@MainActor
struct ScrollingTests {
  struct Log: View {
    let isList: Bool
    @ScreenStorage("count") var count = 30

    var body: some View {
      let lines = ForEach(0..<count) { Text("line \($0)") }
      ScrollViewReader { proxy in
        VStack { if isList { List { lines } } else { ScrollView { lines } } }
          .defaultScrollAnchor(.bottom)
          .toolbar {
            Button("Add") { count += 1 }
            Button("Many") { count = 5000 }
            Button("Tenth") { proxy.scrollTo(10, anchor: .top) }
          }
      }
    }
  }

  @Test(arguments: [false, true])
  func aLogFollowsItsEndUntilTheUserScrollsUp(isList: Bool) async {
    let pilot = await Pilot.resuming(rows: 10, Log(isList: isList))
    await pilot.press("a")
    #expect(pilot.content.last?.hasSuffix("line 30") == true)
    await pilot.press(.pageUp, .pageUp)
    let held = pilot.content
    await pilot.press("a")
    await pilot.killAndLaunch()
    #expect(pilot.content == held)
    #expect(!pilot.screen.contains("line 30"))
    await pilot.press(.end, "a")
    #expect(pilot.content.last?.hasSuffix("line 32") == true)
  }

  @Test(arguments: [false, true], [false, true])
  func aProxyScrollsToAnID(isList: Bool, isLong: Bool) async {
    let pilot = await Pilot.resuming(rows: 10, Log(isList: isList))
    if isLong { await pilot.press("m") }
    await pilot.press("t")
    #expect(pilot.content.first?.hasSuffix("line 10") == true)
    await pilot.press(.end)
    #expect(!pilot.screen.contains("line 10"))
  }

  @Test(arguments: [[.horizontal, .vertical], .horizontal] as [Axis.Set])
  func codeScrollsSidewaysAndLeftGoesBackOnlyFromTheFirstColumn(axes: Axis.Set) async {
    let pilot = await Pilot.resuming(
      columns: 22,
      NavigationStack {
        NavigationLink("Code") { ScrollView(axes) { Text("let answer = compute(from: input)\nend") } }
      })
    await pilot.press(.return)
    #expect(pilot.content == [" let answer = compute", " end"])
    await pilot.press(.rightArrow, .rightArrow, .rightArrow)
    await pilot.killAndLaunch()
    #expect(pilot.content == [" pute(from: input)"])
    await pilot.press(.leftArrow, .leftArrow)
    #expect(pilot.content.last == " end")
    await pilot.press(.leftArrow)
    #expect(pilot.selection == "Code")
  }
}
