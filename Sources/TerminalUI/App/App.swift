import Glibc

/// A terminal app.
///
/// ```swift
/// @main
/// struct Notes: App {
///   var body: some Scene {
///     WindowGroup { Text("Hello") }
///   }
/// }
/// ```
@MainActor @preconcurrency
public protocol App {
  /// The type of the app's scene.
  associatedtype Body: Scene

  /// Creates the app at launch.
  init()

  /// What the app shows.
  var body: Body { get }
}

/// Provides access to `UserDefaults`, `NotificationCenter` and `RunLoop`, which this module cannot import.
///
/// The compatibility module makes `WindowGroup` conform, and `App.main` checks for that at run time.
package protocol FoundationBridge {
  static var defaults: any SharedDefaults { get }

  @MainActor static func announce(_ phase: ScenePhase)
  /// Serves the main queue from Foundation's run loop, so that its timers fire.
  @MainActor static func runMainLoop()
}

extension App {
  /// Runs the app until it quits.
  ///
  /// An argument with `://` in it goes to `onOpenURL`. `--help` lists the flags that every app takes.
  public static func main() {
    let flags = LaunchFlags(CommandLine.arguments)
    Store.flags.withLock {
      ($0.isFresh, $0.isReadOnly) = (flags.isFresh, flags.savesNothing || flags.wantsHelp)
    }
    Settings.watchesFile.store(true, ordering: .relaxed)
    if let porting = WindowGroup.self as? any FoundationBridge.Type {
      Settings.open(sharing: porting.defaults)
    }
    let watcher: Watcher? = flags.watches ? Watcher(flags) : nil
    // The app is made first, since its `init` may answer `--help` by itself.
    let scene = WindowGroup(app: Self())
    guard !flags.wantsHelp else { return print(LaunchFlags.help) }
    do {
      try scene.run(link: flags.link, watcher: watcher)
    } catch {
      let message: String = "\(StateDirectory.executableName): \(error)\n"
      _ = write(STDERR_FILENO, message, message.utf8.count)
      exit(EXIT_FAILURE)
    }
  }
}

extension View {
  /// Sets the exit status to use when the user presses a quit key.
  public func quitStatus(_ status: Int32) -> some View {
    adjusting { $0.graph.quitStatus = status }
  }
}
