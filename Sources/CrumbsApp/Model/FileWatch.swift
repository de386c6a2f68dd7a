import Dispatch
import Glibc
import TerminalUI

/// Uses inotify to detect that a file has been written or replaced, without polling.
@Observable @MainActor
final class FileWatch {
  private(set) var hasChanged: Bool = false
  @ObservationIgnored private var source: (any DispatchSourceRead)?

  isolated deinit { source?.cancel() }

  /// Watches the file at `path` until it first changes or, if it is missing, until it is created.
  func start(on path: String) {
    source.take()?.cancel()
    if hasChanged { hasChanged = false }
    let events: Int32 = inotify_init1(Int32(IN_CLOEXEC))
    guard events >= 0 else { return }
    // Watch the file and not its folder, whose other files would wake the app. Replacing the file lowers its
    // link count, which triggers IN_ATTRIB.
    let changes = UInt32(IN_CLOSE_WRITE | IN_MOVE_SELF | IN_DELETE_SELF | IN_ATTRIB)
    let isMissing: Bool = inotify_add_watch(events, path, changes) < 0
    if isMissing {
      inotify_add_watch(
        events, URL(filePath: path).deletingLastPathComponent().path, UInt32(IN_CREATE | IN_MOVED_TO))
    }
    source = DispatchSource.makeReadSource(fileDescriptor: events, queue: .main)
    source?.setEventHandler { [weak self] in
      if isMissing, Glibc.access(path, F_OK) != 0 { return self?.start(on: path) ?? () }
      self?.source.take()?.cancel()
      self?.hasChanged = true
    }
    source?.setCancelHandler { close(events) }
    source?.activate()
  }
}
