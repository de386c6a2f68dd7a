import TerminalUI

/// What the benchmark measures of the library, where `crumbs` has no such screen.
@main
struct BenchmarkApp: App {
  var body: some Scene {
    WindowGroup {
      switch CommandLine.arguments.last {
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
