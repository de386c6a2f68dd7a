import Glibc

/// Appends lines to a file, since a terminal app has nowhere to print them.
package final class DebugLog: Sendable {
  private let file: Int32

  init(_ url: URL) {
    file = open(url.path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0o600)
  }

  deinit { close(file) }

  package func record(_ event: String) {
    _ = writeAll(Array("\(Date().ISO8601Format()) \(event)\n".utf8), to: file)
  }
}
