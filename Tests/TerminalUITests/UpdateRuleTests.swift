import TerminalUITesting
import TestSupport
import Testing

@testable import TerminalUI

/// Counts the bodies that have run, where no view observes it.
@MainActor private final class Runs {
  var names: [String] = []

  func note(_ name: String) -> EmptyView {
    names.append(name)
    return EmptyView()
  }

  func take() -> [String] { exchange(&names, with: []) }
}

@MainActor
struct UpdateRuleTests {
  private let runs = Runs()

  private struct Counter: View {
    let name: String
    let runs: Runs
    var step = 1
    @State var count = 0

    var body: some View {
      runs.note(name)
      Button("\(name): \(count)") { count += step }
    }
  }

  private struct Crowd: View {
    let runs: Runs

    var body: some View {
      runs.note("crowd")
      ScrollView { ForEach(0..<500) { Counter(name: "Counter \($0)", runs: runs) } }
    }
  }

  @Test func aCounterAmong500RunsOneBodyAndAnUnboundKeyRunsNone() async {
    let pilot = await Pilot.resuming(Crowd(runs: runs))
    #expect(runs.take().count == 501)
    await pilot.press(.downArrow, .return)
    #expect(runs.take() == ["Counter 1"])
    #expect(pilot.selection == "Counter 1: 1")
    await pilot.press("z")
    #expect(runs.take().isEmpty)
  }

  @Test func writingAnEqualValueRunsNoBody() async {
    let pilot = await Pilot.resuming(Counter(name: "Still", runs: runs, step: 0))
    _ = runs.take()
    await pilot.press(.return)
    #expect(runs.take().isEmpty)
  }

  @Test func aParentRunsOnlyTheChildrenThatDiffer() async {
    struct Parent: View {
      let runs: Runs
      @State var number = 0

      var body: some View {
        Button("Next") { number += 1 }
        Counter(name: "Same", runs: runs)
        Counter(name: "Number \(number)", runs: runs)
      }
    }
    let pilot = await Pilot.resuming(Parent(runs: runs))
    _ = runs.take()
    await pilot.press(.return)
    #expect(runs.take() == ["Number 1"])
  }

  @Test func aPushRunsNoBodyOnTheCoveredRoot() async {
    let pilot = await Pilot.resuming(
      NavigationStack {
        NavigationLink("Open", value: 1).navigationDestination(for: Int.self) { _ in
          Counter(name: "Top", runs: runs)
        }
        Counter(name: "Root", runs: runs)
      })
    _ = runs.take()
    await pilot.press(.return)
    #expect(runs.take() == ["Top"])
  }

  @Test(arguments: seeds(0..<4))
  func keptBodiesGiveTheSameScreensAsRunningEveryBody(seed: Int) async {
    var random = SeededGenerator(seed: UInt64(seed))
    let keys: [KeyEquivalent] =
      Array(repeating: .return, count: 7) + Array(repeating: .downArrow, count: 7) + [
        .escape, .escape, .upArrow, .tab, .end, .delete, " ", "]", "1", "2", "3", "4", "/", "?", "b", "x",
        "~", "m",
      ]
    let pilots = await [
      Pilot.resuming(Bookcase(hasCard: true).adjusting { $0.environment[.readsUnobservedState] = true }),
      Pilot.resuming(Bookcase(hasCard: true)),
    ]
    for step in soak(400) {
      let (action, key) = (random.below(60), random.pick(keys))
      let (columns, column, row) = (random.pick([40, 80, 130]), random.below(70), random.below(12))
      for pilot in pilots {
        switch action {
        case 0: await pilot.resize(columns: columns, rows: 24)
        case 1, 2, 3: await pilot.click(column: column, row: row)
        default: await (action == 4 || !pilot.isRunning ? pilot.relaunch() : pilot.press(key))
        }
      }
      // The stack panel and the notice of kept text name each pilot's own folder.
      let screens = pilots.map { $0.screen.replacing(/(File|typed is in)\s[^─]*/, with: "") }
      guard screens[0] != screens[1] else { continue }
      Issue.record("At step \(step) this:\n\(pilots[0].screen)\nwas:\n\(pilots[1].screen)")
      return
    }
  }
}
