import TerminalUITesting

/// A value that a test changes from outside the app.
@Observable final class Observed<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }
}

/// Makes its content again when something that it read changes, where a pilot makes its own once.
struct Live<Content: View>: View {
  @ViewBuilder let content: () -> Content

  var body: some View { content() }
}

extension Pilot {
  /// Launches an app that has `.restoresNavigation()`.
  static func resuming(columns: Int = 80, rows: Int = 24, _ content: @autoclosure @escaping () -> some View)
    async -> Pilot
  {
    await Pilot(columns: columns, rows: rows, scene: { WindowGroup(content: content).restoresNavigation() })
  }

  /// Runs a test on such an app.
  static func resuming(
    columns: Int = 80, rows: Int = 24, _ content: @autoclosure @escaping () -> some View,
    test: (Pilot) async throws -> Void
  ) async rethrows {
    try await test(resuming(columns: columns, rows: rows, content()))
  }

  /// The line with the breadcrumbs, under any tab bar.
  var crumbs: String { String(lines[lines[1].hasPrefix("─") ? 0 : 1].dropFirst()) }
}
