import TerminalUITesting
import Testing

@MainActor
struct RepeatTests {
  enum Opener { case button, destructive, dialog }
  enum Work { case task, appearance, taskAndField, repeatableTask }

  struct Runner: View {
    let stage: Stage
    let opener: Opener
    let work: Work
    let runs: Observed<Int>
    @State var isAsking = false

    var body: some View {
      Staged(stage: stage) { open in
        Button("Start", role: opener == .destructive ? .destructive : nil) {
          if opener == .dialog { isAsking = true } else { open(1) }
        }
        .alert("Really?", isPresented: $isAsking) { Button("Run") { open(1) } }
      } page: { _, _ in
        switch work {
        case .task: Text("Working").task { runs.value += 1 }
        case .appearance: Text("Working").onAppear { runs.value += 1 }
        case .taskAndField: Field(title: "Working").task { runs.value += 1 }
        case .repeatableTask: Text("Working").task { runs.value += 1 }.navigationTransient(false)
        }
      }
    }
  }

  let runs = Observed(0)

  func start(_ stage: Stage, _ opener: Opener, _ work: Work) async -> Pilot {
    let pilot = await Pilot.saving(stage.owner) {
      Runner(stage: stage, opener: opener, work: work, runs: runs)
    }
    await pilot.press(.return)
    if opener == .dialog { await pilot.press(.return) }
    #expect(runs.value == 1)
    return pilot
  }

  @Test(arguments: Stage.allCases)
  func aConfirmedActionRunsAgainOnlyWhenTheUserSaysSo(stage: Stage) async {
    let pilot = await start(stage, .dialog, .task)
    for _ in 0..<2 {
      await pilot.killAndLaunch()
      #expect(pilot.shows("again?", "▸ Go back"))
      #expect(!pilot.shows("Resumed"))
      #expect(!pilot.reportsLoss)
    }
    await pilot.press(.return)
    #expect(pilot.shows("Start"))
    #expect(!pilot.shows("again?"))
    #expect(!pilot.reportsLoss)
    await pilot.press("]")
    #expect(pilot.shows("again?"))
    #expect(runs.value == 1)
    await pilot.press(.leftArrow, .return)
    #expect(pilot.shows("Working"))
    #expect(runs.value == 2)
    await pilot.press(.escape, "]")
    #expect(pilot.shows("again?"))
    #expect(runs.value == 2)
  }

  @Test(arguments: [Stage.router, .array, .tab])
  func aMarkAsksToo(stage: Stage) async {
    let pilot = await start(stage, .dialog, .task)
    await pilot.press("m", .escape, "'", .return)
    #expect(pilot.shows("again?"))
    #expect(runs.value == 1)
  }

  @Test(
    arguments: [Stage.array, .sheet],
    [
      (Opener.destructive, Work.appearance, "▸ Go back"), (.dialog, .taskAndField, "▸ Go back"),
      (.button, .task, "▸ Open"), (.button, .appearance, nil), (.button, .taskAndField, nil),
      (.dialog, .repeatableTask, nil),
    ] as [(Opener, Work, String?)])
  func theQuestionDependsOnTheOpenerAndTheWork(stage: Stage, row: (Opener, Work, String?)) async {
    let pilot = await start(stage, row.0, row.1)
    await pilot.killAndLaunch()
    #expect(pilot.shows(row.2 ?? "Working"))
    #expect(runs.value == (row.2 == nil ? 2 : 1))
  }

  @Test func aLinkNeverAsksAndOneAnswerDoesForAPathOfButtons() async {
    let pilot = await Pilot.saving(.array) {
      OwnedStack(owner: .array) { _ in
        NavigationLink("Open", value: 1)
      } page: { number, moves in
        Button("Page \(number)") { moves.push(number + 1) }.task {}
      }
    }
    await pilot.press(.return)
    await pilot.killAndLaunch()
    #expect(pilot.shows("Page 1", "Resumed"))
    await pilot.press(.return, .return)
    await pilot.killAndLaunch()
    await pilot.press(.return)
    #expect(pilot.shows("▸ Page 3"))
  }

  @Test func aRoutersOwnForwardAsksToo() async {
    let router = Router()
    let pilot = await Pilot {
      Runner(stage: .router, opener: .destructive, work: .task, runs: runs).environment(router)
    }
    await pilot.press(.return, .escape)
    router.forward()
    #expect(await pilot.wait { pilot.shows("again?") })
    #expect(runs.value == 1)
  }
}
