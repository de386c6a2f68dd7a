import TerminalUI

/// What the benchmark measures of the library, where `crumbs` has no such screen.
@main
struct BenchmarkApp: App {
  var body: some Scene {
    WindowGroup {
      let count: Int = Int(CommandLine.arguments.last ?? "") ?? 0
      switch CommandLine.arguments.dropFirst().first {
      case "fields": Fields(texts: Array(repeating: "", count: count))
      case "ticks": Ticks(count: count)
      case "editor": LongText(isEditor: true)
      case "field": LongText(isEditor: false)
      case "stack": StackInSheet()
      default: Sheets(depth: 0)
      }
    }
    .restoresNavigation(id: UUID().uuidString)
  }
}

/// A megabyte of text, in one paragraph and not all ASCII, which is the hardest to wrap.
private struct LongText: View {
  let isEditor: Bool
  @State private var text: String = String(repeating: "Crème brûlée for two. ", count: 43_700)

  var body: some View {
    Text("Bytes: \(text.utf8.count)")
    if isEditor { TextEditor(text: $text) } else { TextField("Text", text: $text) }
  }
}

/// A list that opens another like it as a sheet.
private struct Sheets: View {
  let depth: Int
  @State private var isOpen: Bool = false

  var body: some View {
    List(0..<100) { row in Button("Row \(row) of sheet \(depth).") { isOpen = true } }
      .sheet(isPresented: $isOpen) { Sheets(depth: depth + 1) }
  }
}

/// A sheet with a stack and a task, which each closing must free.
private struct StackInSheet: View {
  @State private var isOpen: Bool = false

  var body: some View {
    Button("Open") { isOpen = true }
      .sheet(isPresented: $isOpen) {
        NavigationStack { List(0..<3) { NavigationLink("Link \($0)", value: $0) } }.task {}
      }
  }
}

private struct Fields: View {
  @State var texts: [String]

  var body: some View {
    Text("Letters: \(texts.reduce(0) { $0 + $1.utf8.count }).")
    ScrollView { ForEach(texts.indices, id: \.self) { TextField("Field \($0)", text: $texts[$0]) } }
  }
}

private struct Ticks: View {
  let count: Int
  @State private var ticked: Set<Int> = []

  var body: some View {
    Text("Ticked: \(ticked.count).")
    List(0..<count, id: \.self, selection: $ticked) { Text("Row \($0)") }
  }
}
