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

extension Pilot {
  /// Each file of the state folder by name, once the writes that are due have been made.
  var savedFiles: [String: String] {
    flush()
    let names = (try? FileManager.default.contentsOfDirectory(atPath: stateDirectory.path)) ?? []
    return Dictionary(
      uniqueKeysWithValues: names.map {
        ($0, (try? String(contentsOf: stateDirectory.appending(path: $0), encoding: .utf8)) ?? "")
      })
  }

  var savedText: String { savedFiles.values.joined(separator: "\n") }

  /// The lost texts that have been written to files of their own.
  var keptTexts: [String] {
    savedFiles.filter { $0.key.contains(".kept-") }.values.flatMap {
      $0.split(separator: "\n").map(String.init)
    }.sorted()
  }
}
