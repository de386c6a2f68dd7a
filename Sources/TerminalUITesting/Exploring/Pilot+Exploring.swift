import Terminal
import TerminalUI

extension Pilot {
  /// Walks an app's links, buttons, tabs and sheets, types into its fields, and kills it at each place.
  ///
  /// ```swift
  /// let report = await Pilot.explore(Shop.self)
  /// #expect(report.problems.isEmpty, "\(report)")
  /// ```
  ///
  /// The buttons run their real actions, so give the app test data and no real server.
  ///
  /// - Parameters:
  ///   - app: The app, which is made anew for each launch.
  ///   - stateDirectory: A state folder of an earlier release, to check that this one opens it.
  ///   - options: The limits, and whether to press risky buttons.
  /// - Returns: The problems, and a map of the screens.
  public static func explore<A: App>(
    _ app: A.Type, stateDirectory: URL? = nil, options: Exploration.Options = Exploration.Options()
  ) async -> Exploration {
    await explore(stateDirectory: stateDirectory, options: options) { WindowGroup(app: A()) }
  }

  /// Explores a scene, which `scene` makes for each launch.
  public static func explore(
    stateDirectory: URL? = nil, options: Exploration.Options = Exploration.Options(),
    scene: @escaping () -> some Scene
  ) async -> Exploration {
    await Explorer(options: options, makeScene: scene).run(updating: stateDirectory)
  }

  var survey: Survey? { window?.survey }

  /// Presses keys, and waits for up to a second if the screen that they lead to is loading.
  func step(_ keys: [Key]) async {
    await send(keys.map(Event.key))
    _ = await wait(timeout: .seconds(1)) { survey?.isLoading != true }
  }

  /// The names of the app's files that have a text.
  func files(with text: String) -> [String] {
    flush()
    return [stateDirectory, home.folder].flatMap { folder in
      ((try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []).sorted().filter { name in
        (try? Data(contentsOf: folder.appending(path: name)))?.firstRange(of: Data(text.utf8)) != nil
      }
    }
  }
}
