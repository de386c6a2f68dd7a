import SwiftUI
import TerminalUITesting
import Testing

@MainActor private final class Log {
  var lines: [String] = []

  @discardableResult func add(_ line: Any) -> EmptyView {
    lines.append("\(line)")
    return EmptyView()
  }
}

private final class Lamps: ObservableObject {
  @Published var watched = false
  var unwatched = false
}

@Observable private final class Switches {
  var watched = false
  @ObservationIgnored var unwatched = false
}

private struct Lamp: View {
  let isOn: Bool
  let log: Log

  var body: some View { log.add("lamp") }
}

private struct VolumeKey: EnvironmentKey { static let defaultValue = 0 }
private struct BassKey: EnvironmentKey { static let defaultValue = 0 }

extension EnvironmentValues {
  fileprivate var volume: Int {
    get { self[VolumeKey.self] }
    set { self[VolumeKey.self] = newValue }
  }

  fileprivate var bass: Int {
    get { self[BassKey.self] }
    set { self[BassKey.self] = newValue }
  }
}

/// What the compatibility tests of the OpenSwiftUI project find to be true of Apple's SwiftUI.
@MainActor
struct SwiftUIFactTests {
  private let log = Log()

  @Test(arguments: ["observed object", "state object", "plain property", "state"], [true, false])
  func onlyAWatchedChangeRunsTheOwnerAndTheChildThatDiffers(owner: String, isWatched: Bool) async {
    struct Room: View {
      let owner: String
      let isWatched: Bool
      let log: Log
      @ObservedObject var observed = Lamps()
      @StateObject var owned = Lamps()
      let plain = Switches()
      @State var kept = Switches()

      var body: some View {
        let lamps = owner == "state object" ? owned : observed
        let switches = owner == "state" ? kept : plain
        let isObject = owner.hasSuffix("object")
        log.add("room")
        VStack {
          Lamp(isOn: isObject ? lamps.watched : switches.watched, log: log)
          Lamp(isOn: isObject ? lamps.unwatched : switches.unwatched, log: log)
        }
        .onAppear {
          switch (isObject, isWatched) {
          case (true, true): lamps.watched = true
          case (true, false): lamps.unwatched = true
          case (false, true): switches.watched = true
          case (false, false): switches.unwatched = true
          }
        }
      }
    }
    _ = await Pilot { Room(owner: owner, isWatched: isWatched, log: log) }
    #expect(log.lines == ["room", "lamp", "lamp"] + (isWatched ? ["room", "lamp"] : []))
  }

  @Test func aChildAppearsBeforeItsParentAndWritesThroughABindable() async {
    struct Child: View {
      @Binding var isOn: Bool

      var body: some View { Text("Child").onAppear { isOn = true } }
    }
    let switches = Switches()
    _ = await Pilot { Child(isOn: Bindable(switches).watched).onAppear { log.add(switches.watched) } }
    #expect(log.lines == ["true"])
  }

  @Test func objectsAndValuesReachTheViewsInside() async {
    struct Reader: View {
      @EnvironmentObject var lamps: Lamps
      @Environment(Switches.self) var switches
      @Environment(Log.self) var log: Log?
      @Environment(\.volume) var volume
      @Environment(\.bass) var bass

      var body: some View { Text("\(lamps.watched) \(switches.watched) \(log == nil) \(volume) \(bass)") }
    }
    let pilot = await Pilot {
      Reader().environmentObject(Lamps()).environment(Switches()).environment(Log?.none)
        .transformEnvironment(\.bass) { $0 += 2 }.environment(\.volume, 7).environment(\.bass, 1)
    }
    #expect(pilot.screen.contains("false false true 7 3"))
  }

  @Test func aTransformThatChangesItsKeyRunsItsReaderOnce() async {
    struct Reader: View {
      let log: Log
      @Environment(\.volume) var volume
      @Environment(\.bass) var bass

      var body: some View { log.add("\(volume) \(bass)") }
    }
    struct Mixer: View {
      let log: Log
      @State var level = 0

      var body: some View {
        Reader(log: log).transformEnvironment(level == 0 ? \.volume : \.bass) { $0 = level }.onAppear {
          level = 5
        }
      }
    }
    _ = await Pilot { Mixer(log: log) }
    #expect(log.lines == ["0 0", "0 5"])
  }

  @Test func writesInOneActionAreOneChangeAndCanBeReadAtOnce() async {
    struct Counter: View {
      let log: Log
      @State var count = 0

      var body: some View {
        log.add("body \(count)")
        EmptyView()
          .onAppear {
            count = 1
            count += 1
          }
          .onChange(of: count) { log.add("\($0) to \($1)") }
      }
    }
    _ = await Pilot { Counter(log: log) }
    #expect(log.lines == ["body 0", "body 2", "0 to 2"])
  }

  @Test func aNewIDAppearsBeforeTheOldDisappearsAndOnlyInsideTheID() async {
    struct Page: View {
      let log: Log
      @State var number = 1

      var body: some View {
        Button("Turn") { number += 1 }
          .onAppear { log.add("in at \(number)") }.onDisappear { log.add("out at \(number)") }
          .id(number)
          .onAppear { log.add("outer") }
      }
    }
    let pilot = await Pilot { Page(log: log) }
    await pilot.press(.return)
    #expect(log.lines == ["in at 1", "outer", "in at 2", "out at 2"])
  }

  @Test func aTaskRunsOnceAfterOnAppearAndAgainForEachID() async {
    struct Loader: View {
      let log: Log
      @State var page = 1

      var body: some View {
        Button("Next") { page += 1 }
          .task { log.add("once") }.task(id: page) { log.add("page \(page)") }.onAppear { log.add("appear") }
      }
    }
    let pilot = await Pilot { Loader(log: log) }
    await pilot.press(.return)
    #expect(log.lines == ["appear", "once", "page 1", "page 2"])
  }

  @Test func eachFormOfOnChangeSeesEachChangeAndNoEqualWrite() async {
    struct Word: View {
      let log: Log
      @State var word = "a"

      var body: some View {
        Button("Set") { word = "c" }
          .onAppear { word = "b" }
          .onChange(of: word) { new in log.add("new \(new)") }
          .onChange(of: word) { old, new in log.add("pair \(old)\(new)") }
          .onChange(of: word) { log.add("bare") }
          .onChange(of: word, initial: true) { old, new in log.add("initial \(old)\(new)") }
      }
    }
    let pilot = await Pilot { Word(log: log) }
    await pilot.press(.return, .return)
    let expected = [
      "new": ["b", "c"], "pair": ["ab", "bc"], "bare": ["bare", "bare"], "initial": ["aa", "ab", "bc"],
    ]
    let words = log.lines.map { $0.components(separatedBy: " ") }
    #expect(Dictionary(grouping: words) { $0[0] }.mapValues { $0.compactMap(\.last) } == expected)
  }

  @Test func anEquatableViewRunsOnlyWhenItSaysThatItDiffers() async {
    struct Tens: View, Equatable {
      let number: Int
      let log: Log

      nonisolated static func == (left: Tens, right: Tens) -> Bool { left.number / 10 == right.number / 10 }

      var body: some View { log.add(number) }
    }
    struct Counter: View {
      let log: Log
      @State var number = 0

      var body: some View {
        Button("Add") { number += 4 }
        Tens(number: number, log: log).equatable()
        Lamp(isOn: number % 8 == 0, log: log)
      }
    }
    let pilot = await Pilot { Counter(log: log) }
    await pilot.press(.return, .return, .return)
    #expect(log.lines == ["0", "lamp", "lamp", "lamp", "12", "lamp"])
  }
}
