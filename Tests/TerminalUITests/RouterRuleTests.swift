import PilotSteps
import TerminalUITesting
import TestSupport
import Testing

extension Pilot {
  func go(to link: String) async {
    await press(":")
    await paste(link)
    await press(.return)
  }

  func killAndLaunch() async {
    kill()
    await relaunch()
  }

  var isAsking: Bool { screen.contains("Leave") && screen.contains("Stay") }
}

@MainActor
struct RouterRuleTests {
  let ledger = Bank.Ledger()

  func launch() async -> Pilot { await Pilot.resuming(columns: 100, Bank(ledger: ledger)) }

  @Test func patternsInASheetOpenOnItsStack() async {
    struct Host: View {
      @State var isOpen = true
      var body: some View {
        Text("Beneath").sheet(isPresented: $isOpen) {
          NavigationStack { Text("Users").navigationDestination(for: Int.self) { Text("User \($0)") } }
            .linkPatterns(scheme: "app", [LinkPattern("user/:id", to: Int.self)])
        }
      }
    }
    let pilot = await Pilot.resuming(Host())
    await pilot.go(to: "user/4")
    #expect(pilot.screen.contains("User 4"))
  }

  @Test(arguments: seeds(0..<6))
  func noKeyLinkPlaceOrKillBreaksARule(seed: Int) async {
    var random = SeededGenerator(seed: UInt64(seed))
    let pilot = await seed.isMultiple(of: 2) ? launch() : Pilot.resuming(Bank(ledger: ledger))
    let keys: [KeyEquivalent] =
      "vveeuuupcwodsi]]~12m'bB".map { KeyEquivalent($0) } + [
        .return, .return, .return, .escape, .escape, .escape, .downArrow,
      ]
    var links = ["page/3", "vault/Secret", "bank://", "page/x"]
    func changedEditors() -> Set<Int> {
      ledger.changedEditors.filter {
        pilot.tree.contains(#"{"editor":{"_0":\#($0)}}"#) || pilot.tree.contains(#"{"id":\#($0)}"#)
      }
    }
    for step in soak(250) {
      let (before, wasAsking) = (changedEditors(), pilot.isAsking)
      let isInPanel = pilot.lines[2].contains("── ")
      switch random.below(20) {
      case _ where wasAsking:
        await random.below(2) == 0 ? pilot.press(.return) : pilot.press(.leftArrow, .return)
      case 0: await pilot.killAndLaunch()
      case 1 where !isInPanel: await pilot.go(to: random.pick(links))
      case 2 where !isInPanel:
        await pilot.perform(.stackPanel, .copyLink)
        links += pilot.clipboard.map { [$0] } ?? []
      case 3: await pilot.click(column: 2, row: 1)
      default: await pilot.press(random.pick(keys))
      }
      if pilot.lines[2].contains("Go to") { await pilot.press(.escape) }
      if !ledger.isSignedIn { #expect(await pilot.wait { ledger.vaultTasks == 0 }) }
      let rules = [
        "gate": ledger.breaches == 0 && (ledger.isSignedIn || !pilot.screen.contains("Secret")),
        "transient": ledger.paymentsRun == ledger.paymentsPushed,
        "question": wasAsking ? !pilot.isAsking : before.isSubset(of: changedEditors()),
        "result": ledger.received.map(\.value) == ledger.sent,
      ]
      guard let broken = rules.first(where: { !$0.value })?.key else { continue }
      Issue.record("Step \(step) broke the rule of the \(broken):\n\(pilot.screen)\n\(pilot.tree)")
      return
    }
  }

  @Test func aTransientScreensTaskDoesNotStartAgainWhenItsTabReturns() async {
    let pilot = await launch()
    await pilot.press("p", "2", "1")
    #expect(pilot.screen.contains("Paying"))
    #expect(ledger.paymentsRun == [1])
  }

  @Test func signingOutErasesANestedScreenAndItsMark() async {
    let pilot = await launch()
    await pilot.press("v", .return, "m", "i")
    #expect(pilot.crumbs == "Home › Sign in")
    #expect(!pilot.savedText.contains("Secret"))
    await pilot.press("'")
    #expect(pilot.screen.contains("No places yet"))
    await pilot.press(.escape, "i")
    #expect(pilot.crumbs == "Home")
    #expect(!pilot.screen.contains("forward"))
    #expect(ledger.breaches == 0)
  }

  @Test func aScreenAndAPanelWaitBehindAClosedGateThroughAKill() async {
    ledger.isSignedIn = false
    let pilot = await launch()
    await pilot.press("v", "m", "'")
    await pilot.killAndLaunch()
    #expect(pilot.selection?.hasPrefix("Home › Locked") == true)
    #expect(ledger.breaches == 0)
    await pilot.press(.escape, "i")
    #expect(pilot.crumbs == "Home › Secret")
  }

  @Test(arguments: [true, false])
  func aGateOnACoveredScreenHoldsAfterALinkAndARelaunch(usesRouter: Bool) async {
    let pilot = await Pilot.resuming(
      Live {
        let root = Text("Root")
          .navigationDestination(for: Int.self) { _ in
            Text("Lobby").navigationGate(for: String.self, isOpen: ledger.isSignedIn) {
              Text("Who is there?")
            }
          }
          .navigationDestination(for: String.self) { _ in ledger.noteVault() }
        Group { usesRouter ? AnyView(Routed { root }) : AnyView(NavigationStack { root }) }
          .linkPatterns(scheme: "a", [LinkPattern("room/:name", to: String.self) { _ in [1, 2] }])
      })
    ledger.isSignedIn = false
    await pilot.go(to: "room/x")
    #expect(pilot.content == [" Who is there?"])
    await pilot.killAndLaunch()
    #expect(pilot.content == [" Who is there?"])
    #expect(ledger.breaches == 0)
  }

  private struct Routed<Root: View>: View {
    @ViewBuilder let root: () -> Root
    @State var router = Router(file: "stack.json")

    var body: some View { NavigationStack(path: $router.path, root: root).navigationTabs() }
  }

  @Test func theQuestionComesOnceStartsOnStayAndLeaveIsForGood() async {
    let pilot = await launch()
    await pilot.perform(.command("Edit"), .command("Update"), .command("Deeper"))
    #expect(!pilot.isAsking)
    await pilot.killAndLaunch()
    await pilot.press("~")
    #expect(pilot.screen.contains("Discard it?"))
    #expect(pilot.screen.contains("▸ Stay"))
    await pilot.press(.return)
    #expect(pilot.crumbs == "Home › Editor › Page 2")
    await pilot.press("~", .leftArrow, .return, "]")
    #expect(pilot.crumbs == "Home")
    #expect(!pilot.isAsking)
  }

  @Test func oneQuestionCoversALinkThatClosesASheetAndPopsAnEditor() async {
    let pilot = await launch()
    await pilot.perform(
      .command("Edit"), .command("Update"), .command("Deeper"), .command("Write"), .command("Update"))
    await pilot.go(to: "page/3")
    await pilot.press(.leftArrow, .return)
    #expect(pilot.crumbs == "Home › Page 3")
    #expect(!pilot.isAsking)
  }

  @Test func aSplitViewsSelectionAsksAndStayKeepsItsRow() async throws {
    struct Mail: View {
      @State var chosen: Int? = 1
      var body: some View {
        NavigationSplitView {
          List(1..<4, id: \.self, selection: $chosen) { Text("No. \($0)") }
        } detail: {
          TabView {
            Tab("Text") { Text("Editing \(chosen ?? 0)").confirmsLeaving("Discard it?", when: chosen == 1) }
          }
        }
      }
    }
    let pilot = await Pilot { Mail() }
    await pilot.press(.downArrow, .return)
    #expect(pilot.selection?.hasPrefix("No. 1") == true)
    #expect(pilot.screen.contains("Editing 1"))
    await pilot.press(.downArrow, .leftArrow, .return)
    #expect(pilot.selection?.hasPrefix("No. 2") == true)
    #expect(pilot.screen.contains("Editing 2"))
  }

  @Test func closingATabAsksAndSwitchingDoesNot() async {
    let pilot = await Pilot {
      Routed { NavigationLink("Edit") { Text("Editing").confirmsLeaving("Discard it?") } }
    }
    await pilot.press("t", .return, "1", "2")
    #expect(!pilot.isAsking)
    await pilot.press("x")
    #expect(pilot.isAsking)
  }

  @Test func aScreenThatAnUpdateHasMadeTransientDoesNotRunAgain() async {
    let release = Release()
    let pilot = await Pilot.resuming(
      NavigationStack {
        NavigationLink("Pay", value: 1).navigationDestination(for: Int.self) { _ in
          let screen = Text("Paying")
          (release.isUpdated ? AnyView(screen.navigationTransient()) : AnyView(screen)).task {
            ledger.paymentsRun.append(1)
          }
        }
      })
    await pilot.press(.return)
    await pilot.update(release)
    #expect(pilot.selection == "Pay")
    #expect(ledger.paymentsRun == [1])
  }

  @Test func aTransientSheetIsNeitherResumedNorReopened() async {
    struct Till: View {
      @State var isPaying = false
      var body: some View {
        Button("Pay") { isPaying = true }.sheet(isPresented: $isPaying) {
          Text("Paying").navigationTransient()
        }
      }
    }
    let pilot = await Pilot.resuming(Till())
    await pilot.press(.return, .escape, "]")
    #expect(!pilot.screen.contains("Paying"))
    await pilot.press(.return)
    #expect(pilot.screen.contains("Paying"))
    await pilot.killAndLaunch()
    #expect(!pilot.screen.contains("Paying"))
  }

  @Test(arguments: [true, false])
  func aTransientScreenThatTheAppsOwnStateShowsAgainIsDismissed(isSheet: Bool) async {
    struct Till: View {
      let ledger: Bank.Ledger
      let isSheet: Bool
      @ScreenStorage("isPaying") var isPaying = false
      var payment: some View { Text("Paying").task { ledger.paymentsRun.append(1) }.navigationTransient() }
      var body: some View {
        NavigationStack {
          Button("Pay") { isPaying = true }
            .sheet(isPresented: isSheet ? $isPaying : .constant(false)) { payment }
            .navigationDestination(isPresented: isSheet ? .constant(false) : $isPaying) { payment }
        }
      }
    }
    let pilot = await Pilot { Till(ledger: ledger, isSheet: isSheet) }
    for count in 1...2 {
      await pilot.press(.return)
      await pilot.killAndLaunch()
      #expect(pilot.content == [" ▸ Pay"])
      #expect(ledger.paymentsRun.count == count)
    }
  }

  @Test func aLinkReplacesAViewThatTheRootPushed() async {
    let pilot = await Pilot {
      NavigationStack {
        NavigationLink("Shown") { Text("A view") }.navigationTitle("Top")
          .navigationDestination(for: Int.self) { Text("No. \($0)") }
      }
      .linkPatterns(scheme: "a", [LinkPattern("number/:value", to: Int.self)])
    }
    await pilot.press(.return)
    await pilot.go(to: "number/7")
    #expect(pilot.crumbs == "Top › 7")
  }

  @Test func aResultReachesTheNearestListenerAfterAReplaceAndAKill() async {
    let pilot = await launch()
    await pilot.press(.return, "c", "s")
    await pilot.killAndLaunch()
    await pilot.press(.return, .escape, "o", .return)
    #expect(ledger.received.map(\.listener) == ["Page 1", "Home"])
  }

  @Test func aLinkGivesTheSameTreeAtLaunchAsWhenTypedAndYCopiesIt() async throws {
    let (typed, launched) = await (launch(), launch())
    await typed.press("2", .downArrow, .return, .escape, .upArrow, "1", "o")
    await typed.go(to: "VAULT/a b")
    await launched.relaunch(opening: URL(string: "bank://vault/a%20b"))
    #expect(typed.crumbs == "Home › Page 1 › a b")
    #expect(typed.tree == launched.tree)
    await typed.press("y")
    #expect(typed.clipboard == "bank://vault/a%20b")
  }

  @Test func aBadLinkMovesNothing() async {
    let pilot = await launch()
    await pilot.press("2", .return)
    await pilot.go(to: "page/x")
    #expect(pilot.screen.contains(#""x" is not a valid number; the valid forms are page/NUMBER"#))
    #expect(pilot.lines[0].contains("[2 Right]"))
    #expect(pilot.crumbs == "Home › Page 1")
  }

  @Test func aLinkReachesOnOpenURLFromASheet() async {
    struct Shop: View {
      @State var isOpen = true
      @State var last = "nothing"
      var body: some View {
        Text(last).sheet(isPresented: $isOpen) { Button("Order") {} }.onOpenURL {
          (last, isOpen) = ($0.absoluteString, false)
        }
      }
    }
    let pilot = await Pilot { Shop() }
    await pilot.go(to: "app://7")
    #expect(pilot.content == [" app://7"])
  }

  @Test func aPlacesLinkOpensTheSameTreeElsewhereAndADamagedOneMovesNothing() async throws {
    let (sender, receiver) = await (launch(), launch())
    await sender.press("2", .downArrow, .return, .end, .return, "v", .downArrow)
    let tree = sender.tree
    await sender.perform(.command("Pay"), .stackPanel, .copyLink)
    let link = try #require(sender.clipboard)
    #expect(link.count < 500)
    let refusals = [
      (String(link.dropLast(9)), "is damaged"), (link.replacing("bank:", with: "shop:"), "another app"),
      (link + String(repeating: "A", count: 9000), "8,192 characters"),
    ]
    for (bad, message) in refusals {
      await receiver.open(try #require(URL(string: bad)))
      #expect(receiver.screen.contains(message))
      #expect(receiver.crumbs == "Home")
    }
    await receiver.open(try #require(URL(string: link)))
    #expect(receiver.screen.contains("Open that screen again?"))
    await receiver.press(.return)
    #expect(receiver.tree == tree)
  }

  @Test func aPilotStartsOnACopyOfAnothersFolder() async throws {
    let first = await launch()
    await first.press("2", .downArrow, .return, "w")
    first.kill()
    let second = try await Pilot(stateDirectory: first.stateDirectory) {
      WindowGroup { Bank(ledger: ledger) }.restoresNavigation()
    }
    #expect(
      second.tree == """
        showing Right
        tab Right
          stack
            row 2
            Page 2 (TerminalUITests.Bank.Route {"page":{"number":2}})
              sheet:Page.letter {"id":1}
        """)
  }

  @Test func theRouterPaneFollowsEachKeyAndResumes() async {
    let pilot = await Pilot.resuming(
      Routed {
        List(1..<4) { NavigationLink("No. \($0)", value: $0) }.navigationDestination(for: Int.self) {
          NavigationLink("On", value: $0 + 1)
        }
      })
    await pilot.press("B", .return, .return, .escape)
    await pilot.killAndLaunch()
    let pane = pilot.content.map { String($0.drop { $0 != "│" }.dropFirst(2)) }
    #expect(
      pane[..<7] == [
        "Router  B hides", "0 root", "1 Swift.Int", "  1", "  restored from disk", "2 Swift.Int forward",
        "  2",
      ])
    #expect(pane.last?.hasPrefix("Saved at ") == true)
    await pilot.resize(columns: 79, rows: 24)
    #expect(!pilot.screen.contains("│"))
  }
}
