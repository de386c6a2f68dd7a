/// The environment's values that are the same for every view in a window.
@Observable
final class WindowEnvironment {
  /// That of the window whose app last ran.
  @MainActor static weak var latest: WindowEnvironment?

  var scenePhase: ScenePhase = .active
  var showsRouterPane: Bool = false
  @ObservationIgnored var notify: NotifyAction = NotifyAction()
  @ObservationIgnored var runInTerminal: RunInTerminalAction = RunInTerminalAction()
  @ObservationIgnored var quit: QuitAction = QuitAction()
  @ObservationIgnored var copy: CopyAction = CopyAction()
  @ObservationIgnored var openLink: @MainActor (URL) -> Void = { _ in }
}

extension EnvironmentValues {
  /// The window's values, for code that has no view to read them from.
  @MainActor package static var ofWindow: EnvironmentValues? {
    WindowEnvironment.latest.map { EnvironmentValues($0) }
  }
}

/// Whether an app is active or is about to quit or be suspended.
public enum ScenePhase: Comparable, Sendable {
  /// The app is about to quit or be suspended, so this is the time to save.
  case background
  /// Never occurs in a terminal; it is here so that SwiftUI's `switch` statements compile.
  case inactive
  /// The app is running in the foreground of the terminal.
  case active
}
