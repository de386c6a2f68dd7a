import Foundation
import TestSupport
import Testing

/// A shell script in a session of its own, which is killed if the test leaves it running.
final class Child {
  let pid: pid_t
  private var rawStatus: Int32?

  /// `Process` would pass on the blocked signals of the test's thread.
  init(script: String, environment: [String: String]) throws {
    var attributes = posix_spawnattr_t()
    var (none, all) = (sigset_t(), sigset_t())
    let startsSession: Int32 = 0x80
    sigfillset(&all)
    posix_spawnattr_init(&attributes)
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setsigdefault(&attributes, &all)
    posix_spawnattr_setflags(
      &attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | startsSession))
    let arguments = ["sh", "-c", script].map { (word: String) in strdup(word) }
    let variables = environment.map { strdup("\($0)=\($1)") }
    defer {
      posix_spawnattr_destroy(&attributes)
      for text in arguments + variables { free(text) }
    }
    var pid: pid_t = 0
    try #require(posix_spawn(&pid, "/bin/sh", nil, &attributes, arguments + [nil], variables + [nil]) == 0)
    self.pid = pid
  }

  deinit {
    guard status == nil else { return }
    kill(pid, SIGKILL)
    waitpid(pid, nil, 0)
  }

  /// The exit status as a shell gives it, or nil while the script runs.
  var status: Int32? {
    var raw: Int32 = 0
    if rawStatus == nil, waitpid(pid, &raw, WNOHANG) == pid { rawStatus = raw }
    return rawStatus.map { $0 & 0x7F == 0 ? $0 >> 8 : 128 + $0 & 0x7F }
  }

  @discardableResult
  func wait(timeout: Duration = .seconds(60)) async throws -> Int32 {
    _ = try await eventually(timeout: timeout) { status != nil }
    return try #require(status, "the script did not end")
  }
}
