import TerminalUI

/// The app whose files are in `Fixtures/c00ada9`, with one of each thing that a state file can hold.
struct Almanac: View {
  enum Page: Hashable {
    case index
    case month(Int, name: String)
  }

  struct Event: Codable, Identifiable {
    let id: Int
    let name: String
  }

  struct Month: View {
    let name: String
    @ScreenStorage("remark") var remark = ""

    var body: some View { TextField("Remark", text: $remark).navigationTitle(name) }
  }

  struct Note: View {
    let title: String
    @State var text = ""

    var body: some View { TextField("Note", text: $text).navigationTitle(title) }
  }

  struct Seasons: View {
    @Environment(\.dismiss) var dismiss

    var body: some View { Button("Winter") { dismiss(returning: "winter") }.navigationTitle("Seasons") }
  }

  @State var pages: [Page] = []
  @State var home = ""
  @State var work = ""
  @State var isLunar = false
  @State var event: Event?
  @State var isWriting = false
  @ScreenStorage("season") var season = "none"

  var body: some View {
    TabView {
      Tab("Months") {
        NavigationStack(path: $pages) {
          NavigationLink("Index", value: Page.index).navigationDestination(for: Page.self) { page in
            switch page {
            case .index: NavigationLink("May", value: Page.month(5, name: "May")).navigationTitle("Index")
            case .month(_, let name): Month(name: name)
            }
          }
        }
      }
      Tab("Places") {
        Form {
          Section("Home") { TextField("Town", text: $home) }
          Section("Work") { TextField("Town", text: $work) }
          Toggle("Lunar", isOn: $isLunar)
          Text("Home \(home), work \(work).")
        }
      }
      Tab("Events") {
        VStack {
          Button("Eclipse") { event = Event(id: 7, name: "Eclipse") }
          Button("Write") { isWriting = true }
        }
        .sheet(item: $event) { Note(title: $0.name) }
        .sheet(isPresented: $isWriting) { Note(title: "Diary") }
      }
      Tab("Season") {
        NavigationStack {
          NavigationLink("Season: \(season)") { Seasons() }
            .onNavigationResult(of: String.self) { season = $0 }
        }
      }
    }
  }
}

/// A stack on a router, under a view that stores a value for the whole window.
struct Logbook: View {
  @Bindable var router: Router
  @ScreenStorage("pages") var pages = 0

  var body: some View {
    NavigationStack(path: $router.path) {
      Button("Read \(pages)") {
        pages += 1
        router.append(pages)
      }
      .navigationDestination(for: Int.self) { Text("Page \($0) of \(pages)") }
    }
  }
}

/// Makes its router only once its own body runs.
struct NestedLogbook: View {
  private struct Owner: View {
    @State var router = Router(file: "stack.json")

    var body: some View { Logbook(router: router) }
  }

  var body: some View { Owner() }
}

/// Has its router's stack in the second of two tabs.
struct TabbedLogbook: View {
  @State var router = Router(file: "stack.json")

  var body: some View {
    TabView {
      Tab("Cover") { Text("A logbook") }
      Tab("Log") { Logbook(router: router) }
    }
  }
}
