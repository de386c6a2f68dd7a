import TerminalUITesting
import TestSupport
import Testing

/// Which version of an app the next launch runs.
@MainActor final class Release {
  var isUpdated = false
}

extension Pilot {
  /// Launches an app that is a different one, and no other branch of one, once its release is updated.
  static func resuming(
    _ release: Release, @ViewBuilder old: @escaping () -> some View,
    @ViewBuilder new: @escaping () -> some View
  ) async -> Pilot {
    await resuming(columns: 120, release.isUpdated ? AnyView(new()) : AnyView(old()))
  }

  func update(_ release: Release) async {
    await quit()
    release.isUpdated = true
    await relaunch()
  }

  var reportsLoss: Bool { screen.contains("Part of your last place could not be reopened") }

  func file(_ name: String) -> String {
    (try? String(contentsOf: stateDirectory.appending(path: name), encoding: .utf8)) ?? ""
  }
}

@MainActor
struct AppUpdateTests {
  let release = Release()

  @Test(arguments: seeds(0..<24))
  func aValueReturnsOnlyToWhereItCameFromAndAlwaysIfThatStillExists(seed: Int) async throws {
    var random = SeededGenerator(seed: UInt64(seed))
    var plan = random.plan()
    var model = RandomApp.Model()
    let pilot = await Pilot.resuming(columns: 100, rows: 40, RandomApp(plan: plan, model: model))
    var deepTabs: Set<String> = []
    var lastTab = ""
    var place = ""
    var page = plan.sheet
    func fillIn() async throws {
      for title in page.rows where !title.hasPrefix("Line") && random.below(3) > 0 {
        try await pilot.click(title)
        if title.hasPrefix("Field") { await pilot.paste("\(place)/\(title)") }
      }
    }
    for tab in plan.tabs.shuffled(using: &random) {
      try await pilot.click(tab.name)
      (lastTab, place, page) = (tab.name, tab.name, tab.root)
      try await fillIn()
      guard random.below(2) == 0 else { continue }
      try await pilot.click("Go deeper")
      deepTabs.insert(tab.name)
      (place, page) = (tab.name + "/deep", tab.pushed)
      try await fillIn()
    }
    if let sheet = page.modifiers.first(where: { $0.first?.isUppercase == true }) {
      try await pilot.click("Open \(sheet)")
      (place, page) = ("\(place)/\(sheet)", plan.sheet)
      try await fillIn()
    }
    let before = model
    await pilot.quit()
    plan = random.update(plan)
    model = RandomApp.Model()
    await pilot.relaunch()

    var places: [String: RandomApp.Page] = [:]
    for tab in plan.tabs {
      for (place, page) in [(tab.name, tab.root), (tab.name + "/deep", tab.pushed)] {
        places[place] = page
        for sheet in page.modifiers { places["\(place)/\(sheet)"] = plan.sheet }
      }
    }
    #expect(model.openSheets == before.openSheets.filter { places[$0] != nil })
    if places[lastTab] != nil { #expect(pilot.lines[0].contains("\(lastTab)]")) }
    if places[place] == nil { #expect(pilot.reportsLoss && !pilot.screen.contains("Resumed")) }
    if !model.openSheets.isEmpty { await pilot.press(.escape) }
    for tab in plan.tabs {
      // Choosing the tab that shows would pop it.
      if !pilot.lines[0].contains("\(tab.name)]") { try await pilot.click(tab.name) }
      #expect(pilot.crumbs.hasSuffix("Deep") == deepTabs.contains(tab.name))
    }
    let expected = before.texts.filter { key, _ in
      let parts = key.split(separator: "/")
      return places[parts.dropLast().joined(separator: "/")]?.rows.contains(String(parts[parts.count - 1]))
        == true
    }
    #expect(model.texts == expected)
  }

  private struct Address: View {
    @State var street = ""

    var body: some View { TextField("Street", text: $street) }
  }

  @Test func viewsOfOneNameKeepTheirTextInOrderWhenTheyMove() async {
    let pilot = await Pilot.resuming(release) {
      Address()
      Address()
    } new: {
      Text("Where to?")
      Address()
      Address()
    }
    await pilot.press("a", .tab, "b")
    await pilot.update(release)
    #expect(pilot.content == [" Where to?", " a", " b"])
  }

  @Test(arguments: [1, 2])
  func viewsOfOneNameGetNoTextWhenTheirNumberChangesAndTheNoticeSaysWhereItIs(count: Int) async {
    let pilot = await Pilot.resuming(release) {
      Address()
      if count == 2 { Address() }
    } new: {
      Address()
      Address()
      Address()
    }
    await pilot.paste("Elm Row")
    await pilot.update(release)
    #expect(!pilot.screen.contains("Elm Row"))
    #expect(pilot.reportsLoss)
    #expect(pilot.screen.contains("scene.json.kept-"))
    await pilot.press(.tab)
    await pilot.relaunch()
    #expect(!pilot.reportsLoss)
    #expect(!pilot.screen.contains("Elm Row"))
    #expect(pilot.keptTexts == ["Elm Row"])
  }

  private struct Flag: View {
    let title: String
    @State var isOn = false
    @State var text = ""

    var body: some View {
      Toggle(title, isOn: $isOn)
      TextField("\(title) note", text: $text)
    }
  }

  @Test func aControlsTitleCountsBeforeItsPropertysName() async {
    let pilot = await Pilot.resuming(release) {
      Flag(title: "Backup")
      Flag(title: "Public")
    } new: {
      Flag(title: "Public")
      Flag(title: "Backup")
    }
    await pilot.press(" ", .tab, "a")
    await pilot.update(release)
    for _ in 0..<2 {
      #expect(
        pilot.content == ["   [ ] Public", " Public note", "   [x] Backup", " a"] && !pilot.reportsLoss)
      await pilot.relaunch()
    }
  }

  @Test func aSectionsHeadingTellsViewsOfOneNameApart() async {
    let pilot = await Pilot.resuming(release) {
      Section("Shipping") { Address() }
      Section("Billing") { Address() }
    } new: {
      Section("Office") { Address() }
      Section("Billing") { Address() }
      Section("Shipping") { Address() }
    }
    await pilot.press("a", .tab, "b")
    await pilot.update(release)
    #expect(
      pilot.content.filter { !$0.isEmpty } == [" Office", " Street", " Billing", " b", " Shipping", " a"])
  }

  @Test func aChoiceThatIsNoLongerOfferedIsNotRestored() async {
    struct Cities: View {
      let count: Int
      @State var city = 0
      var body: some View { Picker("City", selection: $city) { ForEach(0..<count) { Text("No. \($0)") } } }
    }
    let pilot = await Pilot.resuming(Cities(count: release.isUpdated ? 2 : 3))
    await pilot.press(.return, .downArrow, .downArrow, .return)
    await pilot.update(release)
    #expect(pilot.selection == "City ‹ No. 0 ›")
    #expect(pilot.reportsLoss)
  }

  @Test func theOtherBranchOfAnIfIsAnotherView() async {
    let pilot = await Pilot.resuming(Live { if release.isUpdated { Address() } else { Address() } })
    await pilot.paste("Elm Row")
    await pilot.update(release)
    #expect(pilot.content == [" Street"])
  }

  @Test func anIDKeepsAFieldsTextThroughANewTitle() async {
    var texts = ["", ""]
    let pilot = await Pilot.resuming(release) {
      TextField("Phone", text: Binding(get: { texts[0] }, set: { texts[0] = $0 })).id("phone")
    } new: {
      TextField("Mobile", text: Binding(get: { texts[1] }, set: { texts[1] = $0 })).id("phone")
    }
    await pilot.paste("555")
    await pilot.update(release)
    #expect(texts[1] == "555")
  }

  private struct Presenting<Content: View>: View {
    @ViewBuilder let content: () -> Content
    @State var isOpen = false

    var body: some View {
      Button("Open") { isOpen = true }.sheet(isPresented: $isOpen) { NavigationStack(root: content) }
    }
  }

  private struct Shredder: View {
    var body: some View { Text("Shred everything") }
  }

  @Test func aSheetWithOtherContentDoesNotOpenInThePlaceOfOne() async {
    let pilot = await Pilot.resuming(release) {
      Presenting { Address() }
    } new: {
      Presenting { Shredder() }
    }
    await pilot.press(.return)
    await pilot.update(release)
    #expect(!pilot.screen.contains("Shred"))
    #expect(pilot.reportsLoss)
  }

  @Test(arguments: [true, false])
  func aLinkThatTakesAnothersPositionDoesNotOpen(keepsLink: Bool) async {
    let pilot = await Pilot.resuming(release) {
      NavigationStack {
        NavigationLink("Write") { Text("A letter") }
        Text("Choose")
      }
    } new: {
      NavigationStack {
        NavigationLink("Write off") { Shredder() }
        if keepsLink { NavigationLink("Write") { Text("A letter") } }
      }
    }
    await pilot.press(.return)
    await pilot.update(release)
    #expect(!pilot.screen.contains("Shred everything"))
    #expect(pilot.screen.contains("A letter") == keepsLink)
  }

  @Test(arguments: [true, false])
  func theCursorStaysOnItsButton(inList: Bool) async {
    func screen(@ViewBuilder _ rows: () -> some View) -> AnyView {
      inList ? AnyView(List(content: rows)) : AnyView(rows())
    }
    let pilot = await Pilot.resuming(release) {
      screen {
        Button("Open") {}
        Button("Save") {}
      }
    } new: {
      screen {
        Button("Open") {}
        Button("Delete") {}
        Button("Save") {}
      }
    }
    await pilot.press(.downArrow)
    await pilot.update(release)
    #expect(pilot.selection == "Save")
  }

  @Test func aCountInATabsTitleIsNoPartOfItsName() async {
    let pilot = await Pilot.resuming(
      TabView {
        Tab("Home") { Text("Home") }
        Tab(release.isUpdated ? "Inbox" : "Inbox (3)") { Text("Letters") }
      })
    await pilot.press("2")
    await pilot.update(release)
    #expect(pilot.screen.contains("Letters"))
  }
}
