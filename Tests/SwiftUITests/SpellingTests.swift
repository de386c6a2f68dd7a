import Combine
import SwiftUI
import TerminalUITesting
import Testing

import struct SwiftUI.Tab

@MainActor
struct SpellingTests {
  enum Page: String { case home, more }

  @Test func aTabInfersItsValueAndAnInitialiserAssignsState() async {
    struct Named: View {
      @State var name: String

      init(_ name: String) { self.name = name }

      var body: some View { Button(name) { name += "!" } }
    }
    struct Tabs: Example {
      @State var page = Page.more

      var body: some View {
        TabView(selection: $page) {
          Tab("Home", systemImage: "house", value: .home) { Text("At home") }
          Tab("More", value: .more) { Named("Given") }
        }
      }
    }
    let pilot = await Pilot(Showing<Tabs>.self)
    await pilot.press(.return)
    #expect(pilot.screen.contains("Given!"))
    await pilot.press("1")
    #expect(pilot.screen.contains("At home"))
  }

  @Test func aTaggedLinkFollowsItsSelection() async {
    struct Inner: View {
      @Environment(\.isPresented) var isPresented
      var body: some View { Text("Presented \(isPresented)") }
    }
    struct Links: Example {
      @State var page: Page?

      var body: some View {
        NavigationView {
          NavigationLink(destination: Inner(), tag: .more, selection: $page) { EmptyView() }
          Button("Open \(page == nil)") { page = .more }
          Inner()
        }
      }
    }
    let pilot = await Pilot(Showing<Links>.self)
    await pilot.press(.return)
    #expect(pilot.screen.contains("Presented true"))
    await pilot.press(.escape)
    #expect(pilot.lines[2...3] == [" ▸ Open true", " Presented false"])
  }

  @Test func controlsAndIconsShowTheirState() async {
    struct Controls: Example {
      @State var level = 0.5

      var body: some View {
        Slider(value: $level) { Text("Level") }
        DisclosureGroup("More") { Label("Done", systemImage: "checkmark.circle") }
        HStack {
          Image("a-very-long-asset-name")
          Label("3", systemImage: "thermometer")
        }
        Grid {
          GridRow { ForEach(["a", "b"], id: \.self, content: Text.init) }
          GridRow { ForEach(["long", "d"], id: \.self, content: Text.init) }
        }
        GeometryReader { Text("\(Int($0.size.width))") }
      }
    }
    let pilot = await Pilot(Showing<Controls>.self)
    await pilot.press(.return, .downArrow, .downArrow, .return)
    #expect(
      pilot.lines[2...8] == [
        " Level ████████████░░░░░░░░   [+]    [-]", " ▸ [-] More", "     ✓ Done", " thermometer 3",
        " a     b",
        " long  d", " 780",
      ])
  }

  @Test func aPickerInAMenuOffersItsChoicesAndAToolbarLinkResumes() async {
    struct Shelf: View {
      @State var order = "name"

      var body: some View {
        NavigationStack {
          Text("By \(order)").toolbar {
            Menu("Sort") {
              Picker("Sort by", selection: $order) { ForEach(["name", "age"], id: \.self) { Text($0) } }
            }
            NavigationLink("Add") { Text("Adding") }
          }
        }
      }
    }
    let pilot = await Pilot(scene: { WindowGroup { Shelf() }.restoresNavigation() })
    await pilot.press("s", .tab, .return)
    #expect(pilot.lines[2] == " By age")
    await pilot.press("a")
    await pilot.relaunch()
    #expect(pilot.lines[2] == " Adding")
  }

  @Test func aSearchAndItsBindingFollowEachOther() async {
    struct Search: Example {
      @State var text = ""
      @State var isSearching = false

      var body: some View {
        Button("Searching \(isSearching)") { isSearching = true }.searchable(
          text: $text, isPresented: $isSearching)
      }
    }
    let pilot = await Pilot(Showing<Search>.self)
    await pilot.press(.return, "x")
    #expect(pilot.lines[2...3] == [" / x", "   Searching true"])
    await pilot.press(.escape)
    #expect(pilot.lines[2] == " ▸ Searching false")
  }

  @Test func aSidebarTakesTheWidthThatItAsksFor() async {
    struct Split: Example {
      var body: some View {
        NavigationSplitView {
          Text("Side").navigationSplitViewColumnWidth(120)
        } detail: {
          Text("Main")
        }
      }
    }
    #expect(await Pilot(Showing<Split>.self).lines[2] == " Side        │ Main")
  }

  @Test func nothingArrivesAfterACancellation() async {
    let subject = PassthroughSubject<Int, Never>()
    var values: [String] = []
    var later: AnyCancellable?
    let subscriptions = [
      subject.receive(on: DispatchQueue.main).sink { values.append("queued \($0)") },
      subject.debounce(for: 0, scheduler: DispatchQueue.main).sink { values.append("debounced \($0)") },
      subject.sink { _ in later?.cancel() },
    ]
    later = subject.sink { values.append("later \($0)") }
    let last = subject.debounce(for: 0.01, scheduler: DispatchQueue.main).sink { values.append("kept \($0)") }
    subject.send(1)
    for subscription in subscriptions { subscription.cancel() }
    #expect(await Pilot { EmptyView() }.wait { !values.isEmpty })
    #expect(values == ["kept 1"])
    last.cancel()
  }

  @Test func aPublishedPropertyFollowsAPublisher() {
    final class Model: ObservableObject {
      @Published var name = "a"
      @Published var count = 1
      @Published var summary = ""

      init() { $name.combineLatest($count).map { "\($0)\($1)" }.assign(to: &$summary) }
    }
    let model = Model()
    model.count = 2
    #expect(model.summary == "a2")
  }

  @Test func aTimerStopsThroughItsUpstream() async throws {
    let timer = Timer.publish(every: 0.001, on: .main, in: .common).autoconnect()
    var ticks = 0
    let subscription = timer.sink { _ in
      ticks += 1
      timer.upstream.connect().cancel()
    }
    let clock = Timer.publish(every: 0.005, on: .main, in: .common).autoconnect().values
    for await _ in clock.prefix(2) {}
    #expect(ticks == 1)
    subscription.cancel()
  }
}
