import TerminalUI

/// The steps of the router tour.
///
/// Each step demonstrates one line of code, and says what is restored after the app is killed.
struct TourScreen: View {
  let step: TourStep

  var body: some View {
    Group {
      switch step {
      case .start: TourStart()
      case .destination: DestinationStep()
      case .gate: GateStep()
      case .leaving: LeavingStep()
      case .transient: TransientStep()
      case .result: ResultStep()
      case .colours: ColourChoice()
      case .sheet: SheetStep()
      }
    }
    .navigationTitle(step.title)
  }
}

/// The tour's state that outlasts its screens.
final class TourSession {
  @Binding var isSignedIn: Bool
  @Binding var charges: Int

  init(isSignedIn: Binding<Bool>, charges: Binding<Int>) {
    _isSignedIn = isSignedIn
    _charges = charges
  }
}

/// What the tour's gate shows while it is closed.
struct TourSignIn: View {
  @Binding var isSignedIn: Bool

  var body: some View {
    Lesson(
      .gate, "The gate is closed, so this shows in the place of the screen that you asked for.",
      kill: "the gate is still closed, and the screen still waits behind it"
    ) {
      Button("Sign in") { isSignedIn = true }
    }
    .navigationTitle("Sign in")
  }
}

extension TourStep {
  var title: String {
    switch self {
    case .start: "Router tour"
    case .destination: "A value and its destination"
    case .gate: "A gate"
    case .leaving: "A question"
    case .transient: "A payment"
    case .result: "A result"
    case .colours: "Colours"
    case .sheet: "A sheet"
    }
  }

  /// At most 43 columns, to fit beside the router pane in a window of 80.
  fileprivate var code: String {
    switch self {
    case .start: "router.append(Route.home)"
    case .destination: ".navigationDestination(for: Int.self) { … }"
    case .gate: ".navigationGate(for:isOpen:) { SignIn() }"
    case .leaving: #".confirmsLeaving("Discard?", when: isDirty)"#
    case .transient: "Payment().navigationTransient()"
    case .result: ".onNavigationResult(of: Colour.self) { … }"
    case .colours: "dismiss(returning: colour)"
    case .sheet: ".sheet(isPresented: $isOpen) { … }"
    }
  }
}

/// A step's controls, followed by its code, an explanation, and what is restored after the app is killed.
private struct Lesson<Controls: View>: View {
  let step: TourStep
  let lesson: String
  let afterKill: String
  let controls: Controls

  init(_ step: TourStep, _ lesson: String, kill afterKill: String, @ViewBuilder controls: () -> Controls) {
    self.step = step
    self.lesson = lesson
    self.afterKill = afterKill
    self.controls = controls()
  }

  var body: some View {
    controls
    VStack(spacing: 1) {
      if step != .destination { Text(step.code).foregroundStyle(.green) }
      Text(lesson)
      Text("Run “pkill -9 crumbs” in another terminal, and start crumbs again: \(afterKill).")
        .foregroundStyle(.secondary)
    }
    .frame(maxWidth: readingWidth).padding(.top).padding(.horizontal, 2)
  }
}

private struct TourStart: View {
  @Environment(\.showsRouterPane) private var showsRouterPane: Bool

  var body: some View {
    List {
      ForEach([TourStep.destination, .start, .gate, .leaving, .transient, .result, .sheet], id: \.title) {
        step in
        NavigationLink(value: step == .start ? AnyHashable(Route.login) : AnyHashable(step)) {
          VStack {
            Text(step == .start ? "From code" : step.title).bold()
            Text(step.code).foregroundStyle(.secondary).padding(.leading)
          }
        }
      }
      if !showsRouterPane {
        Text("B shows the router's path beside any screen.").foregroundStyle(.green).padding(.top)
      }
    }
  }
}

private struct DestinationStep: View {
  var body: some View {
    Lesson(
      .destination, "The path holds only values, so it can be saved.",
      kill: "each value is back, and so is its screen"
    ) {
      part("1. A link pushes a value:", #"NavigationLink("Open 7", value: 7)"#)
      part(
        "2. The destination for its type takes it:",
        ".navigationDestination(for: Int.self) {\n  NumberScreen(number: $0)\n}")
      Text("3. See the screen that results:").padding(.leading, 2)
      NavigationLink("Open 7", value: 7)
    }
  }

  private func part(_ words: String, _ code: String) -> some View {
    VStack {
      Text(words)
      Text(code).foregroundStyle(.green).padding(.leading, 3)
    }
    .padding(.leading, 2).padding(.bottom)
  }
}

private struct GateStep: View {
  @Environment(TourSession.self) private var session: TourSession
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View {
    Lesson(
      .gate, "This screen is behind a gate. Signing out erases it, and then no key or link gets you here.",
      kill: "you are still signed in, and here"
    ) {
      Button("Sign out") {
        session.isSignedIn = false
        dismiss()
      }
    }
  }
}

private struct LeavingStep: View {
  @ScreenStorage("note") private var note: String = ""

  var body: some View {
    Lesson(
      .leaving, "Once you have typed something, Esc or a click on a crumb asks first.",
      kill: "the note is back, and Esc still asks"
    ) {
      TextField("Type a note", text: $note).padding(.leading, 2)
    }
    .confirmsLeaving("Discard the note?", when: !note.isEmpty)
  }
}

private struct TransientStep: View {
  @Environment(TourSession.self) private var session: TourSession

  var body: some View {
    Lesson(
      .transient,
      "This screen's task pretends to charge you, so it must run only once. After Esc, ] does not come back here.",
      kill: "you are on the screen beneath"
    ) {
      Text("Charged \(session.charges.counting("time")), once for each visit.").bold().padding(.leading, 2)
    }
    .task { session.charges += session.charges < .max ? 1 : 0 }
    .navigationTransient()
  }
}

private enum Colour: String, Codable, CaseIterable {
  case red, green, blue
}

private struct ResultStep: View {
  @ScreenStorage("colour") private var colour: Colour?

  var body: some View {
    Lesson(
      .result, "The next screen hands a colour back, without knowing who asked.",
      kill: "your colour is still here"
    ) {
      NavigationLink("Colour: \(colour?.rawValue ?? "none yet")", value: TourStep.colours)
    }
    .onNavigationResult(of: Colour.self) { colour = $0 }
  }
}

private struct ColourChoice: View {
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View {
    Lesson(
      .colours, "The nearest screen beneath that listens for a colour gets it, once.",
      kill: "the colour that you then choose still arrives"
    ) {
      ForEach(Colour.allCases, id: \.self) { colour in Button(colour.rawValue) { dismiss(returning: colour) }
      }
    }
  }
}

private struct SheetStep: View {
  @ScreenStorage("isOpen") private var isOpen: Bool = false

  var body: some View {
    Lesson(
      .sheet, "A sheet lies over the stack, and is saved with the screen beneath it.",
      kill: "an open sheet is open again, with its text"
    ) {
      Button("Open the sheet") { isOpen = true }
    }
    .sheet(isPresented: $isOpen) { Message() }
  }

  private struct Message: View {
    @ScreenStorage("message") private var message: String = ""

    var body: some View {
      TextField("Type a few words, and kill crumbs", text: $message).navigationTitle("Message")
    }
  }
}
