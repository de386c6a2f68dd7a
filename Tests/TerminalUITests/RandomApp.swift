import TerminalUITesting
import TestSupport

/// An app that is built from a plan, as if each part had been written out in its place in the source.
struct RandomApp: View {
  struct Page {
    /// The fields, toggles and plain lines, by title.
    var rows: [String]
    var isForm: Bool
    /// The sheets and other modifiers, innermost first.
    var modifiers: [String]
  }

  struct TabPlan {
    let name: String
    let isTagged: Bool
    var root: Page
    var pushed: Page
  }

  struct Plan {
    var tabs: [TabPlan]
    var sheet: Page
  }

  /// Holds what is typed, under a key that says where, and which sheets are open.
  @Observable final class Model {
    var texts: [String: String] = [:]
    var openSheets: Set<String> = []
  }

  static let tabNames = ["North", "South", "East", "West"]
  static let rowNames = [
    "Field A", "Field B", "Field C", "Field D", "Toggle A", "Toggle B", "Line A", "Line B",
  ]
  static let modifierNames = ["Compose", "Shred", "Share", "alert", "padding", "dialog"]

  let plan: Plan
  let model: Model

  var body: some View {
    TabView {
      inSequence(
        plan.tabs.map { tab in
          let stack = NavigationStack {
            VStack {
              NavigationLink("Go deeper", value: 1)
              PageView(page: tab.root, place: tab.name, app: self)
            }
            .navigationDestination(for: Int.self) { _ in
              PageView(page: tab.pushed, place: "\(tab.name)/deep", app: self).navigationTitle("Deep")
            }
          }
          return tab.isTagged
            ? AnyView(Tab(tab.name, value: tab.name) { stack }) : AnyView(Tab(tab.name) { stack })
        })
    }
  }
}

private struct PageView: View {
  let page: RandomApp.Page
  let place: String
  let app: RandomApp
  @State private var ticks: [String: Bool] = ["Toggle A": false, "Toggle B": false]

  var body: some View {
    let sheets = page.modifiers.filter { $0.first?.isUppercase == true }
    let buttons = sheets.map { name in AnyView(Button("Open \(name)") { isOpen(name).wrappedValue = true }) }
    let rows = inSequence(page.rows.map(row))
    let content = VStack {
      inSequence(buttons)
      page.isForm ? AnyView(Form { rows }) : AnyView(rows)
    }
    page.modifiers.reduce(AnyView(content), modified)
  }

  private func row(_ title: String) -> AnyView {
    let key = "\(place)/\(title)"
    let text = Binding(get: { app.model.texts[key] ?? "" }, set: { app.model.texts[key] = $0 })
    if title.hasPrefix("Field") { return AnyView(TextField(title, text: text)) }
    guard let isOn = Binding($ticks[title]) else { return AnyView(Text(title)) }
    return AnyView(Toggle(title, isOn: isOn).onChange(of: isOn.wrappedValue) { text.wrappedValue = key })
  }

  private func isOpen(_ name: String) -> Binding<Bool> {
    let key = "\(place)/\(name)"
    return Binding {
      app.model.openSheets.contains(key)
    } set: {
      if $0 { app.model.openSheets.insert(key) } else { app.model.openSheets.remove(key) }
    }
  }

  private func modified(_ view: AnyView, by name: String) -> AnyView {
    let inner = { PageView(page: app.plan.sheet, place: "\(place)/\(name)", app: app) }
    return switch name {
    case "Compose": AnyView(view.sheet(isPresented: isOpen(name)) { Compose(body: inner()) })
    case "Shred": AnyView(view.sheet(isPresented: isOpen(name)) { Shred(body: inner()) })
    case "Share": AnyView(view.fullScreenCover(isPresented: isOpen(name)) { Share(body: inner()) })
    case "alert": AnyView(view.alert("Offline", isPresented: .constant(false)) {})
    case "dialog": AnyView(view.confirmationDialog("Sure?", isPresented: .constant(false)) {})
    default: AnyView(view.padding(.leading))
    }
  }

  private struct Compose: View { let body: PageView }
  private struct Shred: View { let body: PageView }
  private struct Share: View { let body: PageView }
}

/// The views as statements of one builder, so that each has the position that the source would give it.
@MainActor private func inSequence(_ views: [AnyView]) -> some View {
  let all = views + Array(repeating: AnyView(EmptyView()), count: 8)
  return ViewBuilder.buildBlock(all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7])
}

@MainActor
extension SeededGenerator {
  mutating func plan() -> RandomApp.Plan {
    RandomApp.Plan(tabs: some(of: RandomApp.tabNames).map { tab($0) }, sheet: page(hasSheets: false))
  }

  /// The plan with parts inserted, removed and reordered.
  mutating func update(_ plan: RandomApp.Plan) -> RandomApp.Plan {
    let tabs = changed(plan.tabs.map(\.name), among: RandomApp.tabNames).map { name in
      guard var tab = plan.tabs.first(where: { $0.name == name }) else { return tab(name) }
      tab.root = update(tab.root, hasSheets: true)
      tab.pushed = update(tab.pushed, hasSheets: true)
      return tab
    }
    return RandomApp.Plan(tabs: tabs, sheet: update(plan.sheet, hasSheets: false))
  }

  private mutating func update(_ page: RandomApp.Page, hasSheets: Bool) -> RandomApp.Page {
    RandomApp.Page(
      rows: changed(page.rows, among: RandomApp.rowNames), isForm: below(4) == 0 ? !page.isForm : page.isForm,
      modifiers: changed(page.modifiers, among: RandomApp.modifierNames.suffix(hasSheets ? 6 : 3)))
  }

  private mutating func tab(_ name: String) -> RandomApp.TabPlan {
    RandomApp.TabPlan(
      name: name, isTagged: below(2) == 0, root: page(hasSheets: true), pushed: page(hasSheets: true))
  }

  private mutating func page(hasSheets: Bool) -> RandomApp.Page {
    RandomApp.Page(
      rows: some(of: RandomApp.rowNames), isForm: below(2) == 0,
      modifiers: some(of: RandomApp.modifierNames.suffix(hasSheets ? 6 : 3)))
  }

  private mutating func some(of names: [String]) -> [String] {
    Array(names.shuffled(using: &self).prefix(2 + below(names.count - 2)))
  }

  private mutating func changed(_ names: [String], among all: [String]) -> [String] {
    var names = names
    if below(3) == 0 { names.remove(at: below(names.count)) }
    if below(2) == 0, let new = all.shuffled(using: &self).first(where: { !names.contains($0) }) {
      names.insert(new, at: below(names.count + 1))
    }
    return below(3) == 0 ? names.shuffled(using: &self) : names
  }
}
