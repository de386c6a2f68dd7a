import Glibc

/// Where an app keeps its state, by the XDG Base Directory rules.
package enum StateDirectory {
  /// Overrides the state folder while a test runs an app.
  @TaskLocal package static var substitute: String?

  package static let executableName: String =
    CommandLine.arguments.first?.split(separator: "/").last.map(String.init) ?? "app"

  package static func path(appName: String? = nil) -> String? {
    if let substitute { return substitute }
    let base: String? =
      absolutePath(in: "XDG_STATE_HOME") ?? absolutePath(in: "HOME").map { $0 + "/.local/state" }
    return base.map { "\($0)/\(appName ?? executableName)" }
  }

  /// Creates a folder and its parents, accessible only to the user.
  ///
  /// Errors are ignored here, and are reported when a file in the folder is used.
  package static func create(_ folder: String) {
    guard mkdir(folder, 0o700) != 0, errno == ENOENT, let parent = parent(of: folder) else { return }
    create(parent)
    mkdir(folder, 0o700)
  }

  static func parent(of path: String) -> String? {
    path.utf8.lastIndex(of: UInt8(ascii: "/")).map { String(path[..<$0]) }
  }

  private static func absolutePath(in variable: String) -> String? {
    getenv(variable).map { String(cString: $0) }.flatMap { $0.utf8.first == UInt8(ascii: "/") ? $0 : nil }
  }
}

extension URL {
  /// The app's own folder, `$XDG_STATE_HOME/<executable>`, created if need be.
  ///
  /// Use it where an Apple app would use `documentsDirectory`. With no home folder it is a location
  /// to which every write fails.
  public static var stateDirectory: URL {
    let path: String = StateDirectory.path() ?? "/dev/null"
    StateDirectory.create(path)
    return URL(filePath: path, directoryHint: .isDirectory)
  }
}
