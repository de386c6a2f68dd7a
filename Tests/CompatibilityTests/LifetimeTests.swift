import SwiftUICompatibility
import TerminalUITesting
import Testing

/// How long ported code's models, subscriptions and lazy rows last.
@MainActor
struct LifetimeTests {
  @MainActor final class Count {
    var value = 0
  }

  struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
  }

  @Test func anObservedObjectWhoseInitialiserStartsATaskComesToRest() async {
    @MainActor final class Model: ObservableObject {
      @Published var status = "Loading"
      init(_ made: Count) {
        made.value += 1
        Task { status = "Loaded" }
      }
    }
    struct Status: View {
      @ObservedObject var model: Model
      var body: some View { Text(model.status) }
    }
    let made = Count()
    let pilot = await Pilot { Live { Status(model: Model(made)) } }
    #expect(await pilot.wait { pilot.screen.contains("Loaded") })
    await pilot.press("z")
    #expect(pilot.screen.contains("Loaded"))
    #expect(made.value < 8)
  }

  @Test func coveredScreensMakeTheirStateObjectOnce() async {
    @MainActor final class Model: ObservableObject {
      init(_ made: Count) { made.value += 1 }
    }
    struct Page: View {
      @StateObject var model: Model
      var body: some View { Text("A page") }
    }
    struct Home: View {
      let made: Count
      @State var path: [Int] = []
      var body: some View {
        NavigationStack(path: $path) {
          Button("Dive") { path = [1, 2, 3] }.navigationDestination(for: Int.self) { _ in
            Page(model: Model(made))
          }
        }
      }
    }
    let made = Count()
    let pilot = await Pilot { Home(made: made) }
    await pilot.press(.return, .escape, .escape)
    #expect(made.value == 3)
  }

  @Test func onReceiveDeliversAWholeBurst() async {
    let subject = PassthroughSubject<Int, Never>()
    var received: [Int] = []
    let pilot = await Pilot { Text("").onReceive(subject) { received.append($0) } }
    for number in 0..<200 { subject.send(number) }
    #expect(await pilot.wait { received == Array(0..<200) })
  }

  @Test func onReceiveFollowsTheViewToAnotherPublisher() async {
    struct Radio: View {
      let channels: [PassthroughSubject<String, Never>]
      @State var channel = 0
      @State var heard = ""
      var body: some View {
        Button("Heard \(heard).") { channel = 1 }.onReceive(channels[channel].map { $0 }) { heard += $0 }
      }
    }
    let channels = [PassthroughSubject<String, Never>(), PassthroughSubject()]
    let pilot = await Pilot { Radio(channels: channels) }
    await pilot.press(.return)
    channels[0].send("old")
    channels[1].send("new")
    #expect(await pilot.wait { pilot.screen.contains("Heard new.") })
  }

  @Test func onReceiveGoesOnOnceItsRowHasScrolledBack() async {
    let subject = PassthroughSubject<Int, Never>()
    var hearers: [Int] = []
    let pilot = await Pilot {
      List(0..<100) { row in Text("Row \(row)").onReceive(subject) { _ in hearers.append(row) } }
    }
    await pilot.press(.end, .home)
    subject.send(1)
    #expect(await pilot.wait { hearers.contains(0) })
  }

  @Test func aLazyStackLoadsAPageOnlyWhenItsLastRowShows() async {
    struct Feed: View {
      @State var count = 50
      var body: some View {
        ScrollView {
          LazyVStack {
            ForEach(0..<count) { row in Text("Row \(row)").onAppear { if row == count - 1 { count += 50 } } }
          }
        }
        .navigationTitle("\(count) rows")
      }
    }
    let pilot = await Pilot { Feed() }
    #expect(pilot.lines[0] == " 50 rows")
    await pilot.press(.end)
    #expect(pilot.lines[0] == " 100 rows")
  }
}
