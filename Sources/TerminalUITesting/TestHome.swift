import Glibc
import TerminalUI

/// A temporary home folder for one pilot, which keeps its app out of the real one.
///
/// A process has one environment, so this is the home folder from the pilot's last action until another's.
@MainActor
final class TestHome {
  /// The home folder between pilots, since a task of an app may outlast its pilot.
  private static let shared: URL = {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "pilot-home-\(getpid())")
    for name in ["CONFIG", "DATA", "CACHE", "STATE"] { unsetenv("XDG_\(name)_HOME") }
    atexit {
      let temporary: URL = FileManager.default.temporaryDirectory
      try? FileManager.default.removeItem(at: temporary.appending(path: "pilot-home-\(getpid())"))
    }
    StateDirectory.create(folder.path)
    return folder
  }()

  let folder: URL = shared.appending(path: UUID().uuidString)

  init() {
    StateDirectory.create(folder.path)
  }

  isolated deinit {
    if getenv("HOME").map({ String(cString: $0) }) == folder.path { Self.move(to: Self.shared) }
    try? FileManager.default.removeItem(at: folder)
  }

  func enter() {
    Self.move(to: folder)
  }

  private static func move(to folder: URL) {
    // Foundation reads the second of these before the user's account, and the first only after it.
    for name in ["HOME", "CFFIXED_USER_HOME"] { setenv(name, folder.path, 1) }
  }
}
