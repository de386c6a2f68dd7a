import Foundation
import TerminalUITesting
import Testing

@MainActor
struct SignOutTests {
  /// Who is signed in, which outlasts a kill.
  let account = Observed("")

  @ViewBuilder func mail(_ stage: Stage, hasID: Bool) -> some View {
    let inbox = Staged(stage: stage) { open in
      Button("Inbox of \(account.value)") { open(1) }
    } page: { _, _ in
      VStack {
        Field()
        Button("Sign out") { account.value = "" }
      }
      .navigationTitle("Reply by \(account.value)")
    }
    if account.value.isEmpty {
      List(["Ann", "Bob"], id: \.self) { name in Button(name) { account.value = name } }
    } else if hasID {
      inbox.id(account.value)
    } else {
      inbox
    }
  }

  @Test(arguments: Stage.allCases, [true, false])
  func signingOutErasesTheTextAndForwardFromEveryFile(stage: Stage, hasID: Bool) async {
    let pilot = await Pilot.saving(stage.owner) { mail(stage, hasID: hasID) }
    await pilot.press(.return, .return)
    await pilot.type("my secret")
    await pilot.press(.tab, "m")
    #expect(pilot.savedText.contains("my secret"))
    await pilot.press(.return)
    #expect(!pilot.savedText.contains("my secret"))
    await pilot.press(.downArrow, .return, "]")
    #expect(account.value == "Bob")
    #expect(!pilot.shows("my secret"))
    #expect(!pilot.shows("Ann"))
  }

  @Test func aPathThatTheAppEmptiesAfterASignOutIsNotInTheNextForward() async {
    let pilot = await Pilot {
      let router = Router(file: "stack.json")
      Live { mail(.router, hasID: true).onChange(of: account.value) { router.popToRoot() } }.environment(
        router)
    }
    await pilot.press(.return, .return, .tab, .return, .downArrow, .return, "]")
    #expect(pilot.shows("Inbox of Bob"))
  }

  @Test(arguments: Stage.allCases)
  func changingAnIDErasesWhatIsBeneathIt(stage: Stage) async {
    account.value = "Ann"
    let pilot = await Pilot.saving(stage.owner) { mail(stage, hasID: true) }
    await pilot.press(.return)
    await pilot.type("my secret")
    account.value = "Bob"
    #expect(await pilot.wait { pilot.shows("Bob") })
    #expect(!pilot.shows("my secret"))
    #expect(!pilot.savedText.contains("my secret") || stage == .sheet && pilot.shows("What you had typed"))
  }

  @Test(arguments: [Stage.router, .array, .tab])
  func marksSurviveOnlyUnderAnIDAndAreListedOnlyThere(stage: Stage) async {
    for hasID in [true, false] {
      account.value = "Ann"
      let pilot = await Pilot.saving(stage.owner) { mail(stage, hasID: hasID) }
      await pilot.press(.return, .tab, "m", .return)
      for name in ["Bob", "Ann"] {
        account.value = name
        await pilot.killAndLaunch()
        await pilot.press("'")
        #expect(pilot.shows("Reply by Ann") == (hasID && name == "Ann"))
        await pilot.press(.escape)
      }
    }
  }

  @Test(arguments: Stage.allCases, [true, false])
  func aViewThatAppearsAfterAPressGetsSavedStateOnlyUnderAnEqualID(stage: Stage, hasID: Bool) async {
    for name in ["Ann", "Bob"] {
      account.value = "Ann"
      let pilot = await Pilot.saving(stage.owner) { mail(stage, hasID: hasID) }
      await pilot.press(.return)
      await pilot.type("my secret")
      await pilot.killAndLaunch { account.value = "" }
      await name == "Ann" ? pilot.press(.return) : pilot.press(.downArrow, .return)
      let isOwn = hasID && name == "Ann"
      #expect(pilot.shows("my secret") == isOwn)
      #expect(pilot.shows("Sign out") == isOwn)
      if !hasID { #expect(pilot.keptTexts == ["my secret"] && pilot.shows("What you had typed is in")) }
    }
  }

  @Test(arguments: Stage.allCases)
  func aViewThatLoadsByItselfGetsItsStateEvenIfItFlickers(stage: Stage) async {
    account.value = "Ann"
    let pilot = await Pilot.saving(stage.owner) { mail(stage, hasID: false) }
    await pilot.press(.return)
    await pilot.type("my words")
    await pilot.killAndLaunch()
    account.value = ""
    #expect(await pilot.wait { pilot.shows("Bob") })
    account.value = "Ann"
    #expect(await pilot.wait { pilot.shows("my words") })
    #expect(pilot.keptTexts.isEmpty)
  }

  @Test(arguments: [PathOwner.router, .array])
  func aTabThatHasNotShownInThisLaunchIsErasedToo(owner: PathOwner) async {
    account.value = "Ann"
    let pilot = await Pilot.saving(owner) {
      if !account.value.isEmpty {
        TabView {
          Tab("Settings") { Button("Sign out") { account.value = "" } }
          Tab("Mail") {
            OwnedStack(owner: owner) { _ in
              NavigationLink("Write", value: 1)
            } page: { _, _ in
              Field()
            }
          }
        }
      }
    }
    await pilot.press("2", .return)
    await pilot.type("my secret")
    await pilot.press(.tab, "m", "1")
    await pilot.killAndLaunch()
    await pilot.press(.return)
    #expect(account.value.isEmpty)
    #expect(!pilot.savedText.contains("my secret"))
  }

  @Test func theFilesOfClosedWindowsAndBackupsAreErasedToo() async throws {
    account.value = "Ann"
    let pilot = await Pilot.saving(.array) { mail(.array, hasID: false) }
    await pilot.press(.return)
    await pilot.type("my secret")
    let copy = try #require(pilot.savedFiles["scene.json"])
    for name in ["scene.json.window-2", "scene.json.previous"] {
      try copy.write(to: pilot.stateDirectory.appending(path: name), atomically: true, encoding: .utf8)
    }
    await pilot.press(.tab, .return)
    #expect(pilot.savedFiles["scene.json.window-2"] != nil)
    #expect(!pilot.savedText.contains("my secret"))
  }

  @Test func textThatWasKeptInAFileIsErasedToo() async {
    account.value = "Ann"
    let pilot = await Pilot.saving(.array) {
      if !account.value.isEmpty {
        OwnedStack(owner: .array) { _ in
          List(1..<3) { NavigationLink("Open", value: $0) }
        } page: { _, _ in
          Field()
        }
      }
    }
    await pilot.press(.return, "a", "b", .escape, .downArrow, .return)
    #expect(pilot.keptTexts == ["ab"])
    account.value = ""
    #expect(await pilot.wait { pilot.keptTexts.isEmpty })
  }

  @Test func theStateOfARowEndsWithItsList() async {
    account.value = "Ann"
    let pilot = await Pilot.resuming(
      Live {
        Button("Switch") { account.value = account.value.isEmpty ? "Bob" : "" }
        if !account.value.isEmpty { List { Field() } }
      })
    await pilot.press(.downArrow)
    await pilot.type("my secret")
    try? await pilot.click("Switch")
    await pilot.press(.return)
    #expect(account.value == "Bob")
    #expect(!pilot.shows("my secret"))
    #expect(!pilot.savedText.contains("my secret"))
  }

  @ViewBuilder func gated(_ owner: PathOwner, hasID: Bool) -> some View {
    let stack = OwnedStack(owner: owner) { _ in
      NavigationLink("First", value: 1)
        .navigationGate(for: Int.self, isOpen: !account.value.isEmpty) {
          Button("Sign in") { account.value = "Bob" }
        }
    } page: { number, _ in
      Text("Order \(number) of \(account.value)")
      Field()
    }
    Group { if hasID { stack.id(account.value) } else { stack } }
      .linkPatterns(scheme: "shop", [LinkPattern("order/:id", to: Int.self)])
  }

  @Test(arguments: PathOwner.allCases, [true, false])
  func aGateKeepsOnePersonsScreenFromTheNext(owner: PathOwner, whileRunning: Bool) async {
    account.value = "Ann"
    let pilot = await Pilot.saving(owner) { gated(owner, hasID: false) }
    await pilot.press(.return)
    await pilot.type("my secret")
    account.value = ""
    if !whileRunning { await pilot.killAndLaunch() }
    #expect(await pilot.wait { pilot.shows("Sign in") })
    await pilot.press(.return, "]")
    #expect(pilot.crumbs == "Root")
    #expect(whileRunning ? !pilot.savedText.contains("my secret") : pilot.keptTexts == ["my secret"])
  }

  @Test(arguments: PathOwner.allCases, [true, false])
  func aLinkWaitsThroughAGateAChangeOfIDAndAKill(owner: PathOwner, hasID: Bool) async {
    let pilot = await Pilot.saving(owner) { gated(owner, hasID: hasID) }
    await pilot.relaunch(opening: URL(string: "shop://order/7"))
    await pilot.killAndLaunch()
    await pilot.press(.return)
    #expect(pilot.shows("Order 7 of Bob"))
    #expect(!pilot.savedText.contains("shop://"))
  }

  @Test func goingBackFromTheGateDropsTheLink() async {
    let pilot = await Pilot.saving(.array) { gated(.array, hasID: true) }
    await pilot.relaunch(opening: URL(string: "shop://order/7"))
    await pilot.press(.escape)
    account.value = "Bob"
    await pilot.press(.tab)
    #expect(pilot.crumbs == "Root")
  }

  @Test(arguments: [true, false])
  func aLinkWaitsForTheViewThatOpensLinks(usesPatterns: Bool) async {
    let pilot = await Pilot.saving(.array) {
      if account.value.isEmpty {
        Button("Sign in") { account.value = "Ann" }
      } else if usesPatterns {
        gated(.array, hasID: false)
      } else {
        OwnedStack(owner: .array) { moves in
          Text("Orders").onOpenURL { moves.push(Int($0.lastPathComponent) ?? 0) }
        } page: { number, _ in
          Text("Order \(number) of")
        }
      }
    }
    await pilot.relaunch(opening: URL(string: "shop://order/3"))
    #expect(pilot.shows("That link is waiting"))
    await pilot.press(.return)
    #expect(pilot.shows("Order 3 of"))
  }
}
