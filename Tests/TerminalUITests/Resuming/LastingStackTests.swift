import TerminalUITesting
import Testing

/// A sign-out in an app that keeps its stack.
@MainActor
struct LastingStackTests {
  struct Mail: View {
    let isCover: Bool
    let asksForPassword: Bool
    @State var user: String? = "Ann"

    var body: some View {
      NavigationStack {
        if user == nil, !isCover {
          signIn
        } else {
          List {
            NavigationLink("Mail", value: "Results for \(user ?? "")")
            Button("Sign out") { user = nil }
          }
          .navigationDestination(for: String.self) { Field().navigationTitle($0) }
        }
      }
      .fullScreenCover(isPresented: .constant(isCover && user == nil)) { signIn.interactiveDismissDisabled() }
    }

    var signIn: some View {
      VStack {
        Button("Sign in") { user = "Bob" }
        if asksForPassword { SecureField("Password", text: .constant("")) }
      }
    }
  }

  @Test(arguments: [false, true], [false, true])
  func theNextPersonGetsNoneOfTheLastOnesHistory(isCover: Bool, asksForPassword: Bool) async {
    let pilot = await Pilot.resuming(Mail(isCover: isCover, asksForPassword: asksForPassword))
    await pilot.press(.return)
    await pilot.type("private")
    await pilot.press(.escape, .downArrow, .return, .return, "]")
    #expect(pilot.shows("Sign out"))
    #expect(!pilot.savedText.contains("Ann"))
    #expect(!pilot.savedText.contains("private"))
  }

  @Test(arguments: [false, true])
  func marksGoOnlyIfTheSignInIsCertain(asksForPassword: Bool) async {
    let pilot = await Pilot.resuming(Mail(isCover: false, asksForPassword: asksForPassword))
    await pilot.press(.return, .tab, "m", .escape, .downArrow, .return, .return, "'")
    #expect(pilot.shows("Results for Ann") == !asksForPassword)
  }
}
