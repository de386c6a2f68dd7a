import SwiftUI
import TerminalUITesting
import Testing

/// Every kind of control, under every way of disabling or hiding it.
@MainActor
struct InputTests {
  enum Kind: CaseIterable, Sendable {
    case button, shortcut, tapped, link, viewLink, toggle, picker, stepper, slider, menu, contextMenu
    case field, secureField, valueField, editor, search, keyPress, toolbar, disclosure, tabs
    case chosenList, tickedList, editedList, swipedRow, table, refreshable
  }

  enum Barrier: CaseIterable, Sendable {
    case none, disabled, noHitTesting, hidden, transparent, blurred, shrunk, noSize
  }

  @Test(arguments: Kind.allCases)
  func aControlThatIsDisabledOrInvisibleTakesNoInput(kind: Kind) async {
    for barrier in Barrier.allCases {
      let log = Log()
      let pilot = await Pilot(columns: 40, rows: 12) {
        NavigationStack {
          barred(Specimen(kind: kind, log: log), by: barrier)
            .navigationDestination(for: Int.self) { _ in Text("Pushed").onAppear(perform: log.act) }
        }
      }
      await tryEverything(on: pilot) { log.count > 0 }
      #expect((log.count > 0) == (barrier == .none), "\(barrier)")
    }
  }

  private func tryEverything(on pilot: Pilot, until isDone: () -> Bool) async {
    let keys: [KeyEquivalent] = [
      .return, .return, " ", .downArrow, .return, .deleteForward, "x", "2", "+", "o", "*", ".", .return, "J",
      "r", "/", "x", .tab, .rightArrow, .return,
    ]
    for key in keys where !isDone() { await pilot.press(key) }
    for row in 2..<6 {
      for column in [1, 4, 12] where !isDone() { await pilot.click(column: column, row: row) }
    }
  }

  @ViewBuilder private func barred(_ view: Specimen, by barrier: Barrier) -> some View {
    switch barrier {
    case .none: view
    case .disabled: view.disabled(true)
    case .noHitTesting: view.allowsHitTesting(false)
    case .hidden: view.hidden()
    case .transparent: view.opacity(0)
    case .blurred: view.blur(radius: 20)
    case .shrunk: view.scaleEffect(0)
    case .noSize: view.frame(width: 0, height: 0)
    }
  }
}

@MainActor
private final class Log {
  private(set) var count = 0

  func act() { count += 1 }

  func binding<Value: Sendable>(_ value: Value) -> Binding<Value> {
    Binding(get: { value }, set: { _ in self.act() })
  }
}

private struct Specimen: View {
  struct Row: Identifiable { let id: Int }

  let kind: InputTests.Kind
  let log: Log

  var body: some View {
    switch kind {
    case .button: Button("Go", action: log.act)
    case .shortcut: Button("Go", action: log.act).keyboardShortcut("x")
    case .tapped: Text("Go").onTapGesture(perform: log.act)
    case .link: NavigationLink("Go", value: 1)
    case .viewLink: NavigationLink("Go") { Text("Pushed").onAppear(perform: log.act) }
    case .toggle: Toggle("On", isOn: log.binding(false))
    case .picker: Picker("Size", selection: log.binding(0)) { ForEach([1, 0], id: \.self) { Text("\($0)") } }
    case .stepper: Stepper("Count", value: log.binding(5), in: 0...9)
    case .slider: Slider(value: log.binding(0.5))
    case .menu: Menu("More") { Button("Go", action: log.act) }
    case .contextMenu: Text("Row").contextMenu { Button("Go", action: log.act) }
    case .field: TextField("Name", text: log.binding("")).onSubmit(log.act)
    case .secureField: SecureField("Password", text: log.binding(""))
    case .valueField: TextField("Count", value: log.binding(1), format: .number)
    case .editor: TextEditor(text: log.binding(""))
    case .search: Text("Results").searchable(text: log.binding(""))
    case .keyPress:
      Text("Board").focusable().onKeyPress("x") {
        log.act()
        return .handled
      }
    case .toolbar: Text("Page").toolbar { Button("Run", action: log.act) }
    case .disclosure: DisclosureGroup("More") { Text("Inside").onAppear(perform: log.act) }
    case .tabs:
      TabView(selection: log.binding(1)) {
        Text("One").tabItem { Text("One") }.tag(1)
        Text("Two").tabItem { Text("Two") }.tag(2)
      }
    case .chosenList: List([1, 2], id: \.self, selection: log.binding(Int?.none)) { Text("Row \($0)") }
    case .tickedList: List([1, 2], id: \.self, selection: log.binding(Set<Int>())) { Text("Row \($0)") }
    case .editedList:
      List {
        ForEach([1, 2], id: \.self) { Text("Row \($0)") }.onDelete { _ in log.act() }.onMove { _, _ in
          log.act()
        }
      }
    case .swipedRow: List { Text("Row").swipeActions { Button("Go", action: log.act) } }
    case .table:
      Table([Row(id: 1), Row(id: 2)], selection: log.binding(Set<Int>())) {
        TableColumn("Number") { Text("Row \($0.id)") }
      }
      .contextMenu(forSelectionType: Int.self, menu: { _ in }, primaryAction: { _ in log.act() })
    case .refreshable: List { Text("Row") }.refreshable { log.act() }
    }
  }
}
