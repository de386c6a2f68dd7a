import TerminalUITesting
import Testing

@MainActor
struct WholeScreenTests {
  private enum Region { case eu, us }

  @Observable final class Account {
    var isPublic = false
  }

  private struct Order: View {
    @State var title = ""
    @State var isUrgent = false
    @State var region = Region.eu
    @State var account = Account()

    var body: some View {
      Form {
        TextField("Title", text: $title)
        Toggle("Urgent", isOn: $isUrgent)
        Picker("Region", selection: $region) {
          Text("Europe").tag(Region.eu)
          Text("America").tag(Region.us)
        }
        Toggle("Public", isOn: $account.isPublic)
        Text("\(title) \(isUrgent) \(String(describing: region)) \(account.isPublic).")
      }
    }
  }

  @Test func aFormComesBackWholeLaunchAfterLaunch() async {
    let pilot = await Pilot.resuming(Order())
    await pilot.press("a", .downArrow, " ", .downArrow, .return, .downArrow, .return)
    for _ in 0..<2 {
      await pilot.relaunch()
      #expect(pilot.screen.contains("a true us false."))
      #expect(!pilot.screen.contains("Only the text"))
    }
  }

  @Test func aToggleOnAModelIsNeverWrittenAndTheNoticeSaysSoOnce() async throws {
    let pilot = await Pilot.resuming(Order())
    await pilot.type("a")
    try await pilot.click("Public")
    await pilot.relaunch()
    #expect(pilot.screen.contains("a false eu false."))
    #expect(pilot.screen.contains("Only the text came back"))
    await pilot.press(.upArrow)
    await pilot.relaunch()
    #expect(!pilot.screen.contains("Only the text"))
  }

  @Test func textThatASecureFieldWentOnWithIsNotSaved() async {
    struct SignIn: View {
      @State var password = ""
      var body: some View {
        if password.count < 2 {
          TextField("Password", text: $password)
        } else {
          SecureField("Password", text: $password)
        }
      }
    }
    let pilot = await Pilot.resuming(SignIn())
    await pilot.type("hunter2")
    await pilot.quit()
    #expect(!pilot.file("scene.json").contains("\"hu"))
  }

  private enum Folder: String { case inbox, sent }
  private enum Tray: CaseIterable { case upper, lower }
  private struct Letter: Hashable {
    let folder: Folder
    let number: Int
  }

  private struct Post: View {
    var numbers = [1, 2, 3]
    @State var path = NavigationPath()
    @State var isAsking = false

    var body: some View {
      NavigationStack(path: $path) {
        Button("Sent") { path.append(Folder.sent) }
          .navigationDestination(for: Folder.self) { folder in
            List(numbers, id: \.self) {
              NavigationLink("Open \($0)", value: Letter(folder: folder, number: $0))
            }
            .toolbar { Button("Newest") { path.append(Letter(folder: folder, number: 9)) } }
          }
          .navigationDestination(for: Letter.self) { letter in
            Button("Burn letter \(letter.number)") { isAsking = true }
            NavigationLink("File it", value: Tray.lower)
          }
          .navigationDestination(for: Tray.self) { Text("In the \(String(describing: $0)) tray") }
      }
      .sheet(isPresented: $isAsking) { Text("Burn it?") }
    }
  }

  @Test func routesThatAreOnlyHashableComeBackLaunchAfterLaunch() async {
    let pilot = await Pilot.resuming(Post())
    await pilot.press(.return, .downArrow, .return, .downArrow, .return)
    #expect(!pilot.screen.contains("Not saved"))
    for _ in 0..<2 {
      await pilot.relaunch()
      #expect(pilot.screen.contains("In the lower tray"))
      #expect(pilot.screen.contains("Resumed"))
    }
    await pilot.press(.escape, .upArrow, .return)
    await pilot.relaunch()
    #expect(pilot.screen.contains("Burn it?"))
    await pilot.press(.escape)
    #expect(pilot.selection == "Burn letter 2")
  }

  @Test(arguments: [true, false])
  func noSheetComesBackOverAStackThatIsCutShort(wasPushedByCode: Bool) async {
    let release = Release()
    let pilot = await Pilot.resuming(Post(numbers: release.isUpdated ? [2, 3] : [1, 2, 3]))
    await pilot.press(.return, wasPushedByCode ? "n" : .return, .return)
    #expect(pilot.screen.contains("Burn it?"))
    await pilot.update(release)
    #expect(pilot.selection == "Open 2")
    #expect(pilot.reportsLoss)
    #expect(!pilot.screen.contains("Burn"))
    await pilot.press(.downArrow)
    #expect(!pilot.screen.contains("Burn"))
    await pilot.relaunch()
    #expect(!pilot.screen.contains("Burn"))
    #expect(!pilot.reportsLoss)
  }

  private struct Reply: View {
    @State var text = ""
    @Environment(\.dismiss) var dismiss

    var body: some View { TextField("Your reply", text: $text).onSubmit { dismiss() } }
  }

  private struct Inbox: View {
    @State var isWriting = false

    var body: some View {
      NavigationStack {
        Button("Answer") { isWriting = true }.sheet(isPresented: $isWriting) { Reply() }
        NavigationLink("Elsewhere") { Text("Far away") }
      }
    }
  }

  @Test(arguments: [true, false])
  func forwardReopensAClosedSheetUntilTheAppDismissesIt(relaunches: Bool) async {
    let pilot = await Pilot.resuming(Inbox())
    await pilot.press(.return, "h", "i", .escape)
    if relaunches { await pilot.relaunch() }
    #expect(pilot.screen.contains("] forward"))
    #expect(!pilot.screen.contains("│"))
    await pilot.press(.return, .escape, "]", "!")
    #expect(pilot.screen.contains("│ hi!"))
    await pilot.press(.return)
    if relaunches { await pilot.relaunch() }
    await pilot.press("]")
    #expect(!pilot.screen.contains("│"))
  }

  @Test func aClosedSheetDoesNotReopenOverAnotherScreen() async {
    let pilot = await Pilot.resuming(Inbox())
    await pilot.press(.return, "h", .escape, .downArrow, .return, "]")
    #expect(pilot.content == [" Far away"])
    await pilot.press(.escape, "]")
    #expect(pilot.content == [" Far away"])
  }

  private struct Birds<Detail: View>: View {
    @ViewBuilder let detail: (String) -> Detail
    @State var chosen: String?

    var body: some View {
      NavigationSplitView {
        List(["Wren", "Heron", "Swift"], id: \.self, selection: $chosen) { Text($0) }
      } detail: {
        detail(chosen ?? "nothing")
      }
    }
  }

  @Test func textThatStaysThroughANewSelectionComesBack() async {
    let pilot = await Pilot.resuming(Birds { _ in Reply() })
    await pilot.press(.return, "a", "b", .escape, .downArrow)
    await pilot.relaunch()
    #expect(pilot.screen.contains("│ ab"))
    #expect(pilot.selection?.hasPrefix("Heron") == true)
  }

  @Test(arguments: [true, false], [true, false])
  func forwardReopensAnEditorThatASelectionPopped(hasOwnStack: Bool, relaunches: Bool) async throws {
    let pilot = await Pilot.resuming(
      Birds { name in
        let link = NavigationLink("Edit") {
          Text("Editing \(name)")
          Reply()
        }
        hasOwnStack ? AnyView(NavigationStack { link }) : AnyView(link)
      })
    await pilot.press(.return, .return, "a", "b")
    try await pilot.click("Heron")
    try await pilot.click("Swift")
    #expect(!pilot.screen.contains("Editing"))
    if relaunches { await pilot.relaunch() }
    await pilot.press("]", "c")
    #expect(pilot.screen.contains("Editing Wren"))
    #expect(pilot.screen.contains("abc"))
  }
}
