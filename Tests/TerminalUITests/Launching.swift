import TerminalUITesting

/// Makes its content for every frame, where a pilot makes its own once.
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

  /// Launches such an app under SwiftUI's rule for updating.
  static func updatingOnlyWhatChanged(_ content: @autoclosure @escaping () -> some View) async -> Pilot {
    await Pilot(scene: { WindowGroup(content: content).restoresNavigation().updatesOnlyWhatChanged() })
  }

  /// The line with the breadcrumbs, under any tab bar.
  var crumbs: String { String(lines[lines[1].hasPrefix("─") ? 0 : 1].dropFirst()) }
}
