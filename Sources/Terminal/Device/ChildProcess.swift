import CNcurses
import Dispatch
import Glibc

/// A program that the app has started directly, without a shell.
package struct ChildProcess: Sendable {
  /// Why a program did not start.
  package struct Failure: Error, CustomStringConvertible {
    package let description: String
  }

  let id: pid_t

  /// Starts a program, looking it up in `PATH`.
  ///
  /// `streams` become its standard input, output and error; nil is /dev/null.
  package init(_ arguments: [String], streams: (input: Int32?, output: Int32?, error: Int32?)) throws(Failure)
  {
    guard let name = arguments.first else {
      throw Failure(description: "cannot run a program without its name")
    }
    guard !arguments.contains(where: { $0.utf8.contains(0) }) else {
      throw Failure(description: "cannot run \(name): an argument has a NUL character in it")
    }
    var actions = posix_spawn_file_actions_t()
    var attributes = posix_spawnattr_t()
    var defaults = sigset_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    for (number, source) in zip(Int32(0)..., [streams.input, streams.output, streams.error]) {
      if let source {
        posix_spawn_file_actions_adddup2(&actions, source, number)
      } else {
        posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0)
      }
    }
    // Reset every signal to its default, so that the child does not inherit ignored ones such as SIGPIPE.
    sigfillset(&defaults)
    posix_spawnattr_setsigdefault(&attributes, &defaults)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGDEF))
    let words: [UnsafeMutablePointer<CChar>?] = arguments.map { (word: String) in strdup(word) }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      for word in words { free(word) }
    }
    // While SIGCHLD is ignored, as the app's own parent may have left it, the system discards exit statuses.
    Signals.stopIgnoring(SIGCHLD)
    var child: pid_t = 0
    let code: Int32 = posix_spawnp(&child, name, &actions, &attributes, words + [nil], process_environment())
    guard code == 0 else {
      let cause: String =
        code == ENOENT ? "there is no such program" : String(cString: strerror(code)).lowercased()
      throw Failure(description: "cannot run \(name): \(cause)")
    }
    id = child
  }

  /// Waits until the child ends, and returns its exit status, or 128 plus the signal that ended it.
  ///
  /// With `orStops`, it returns nil when the child is stopped.
  package func wait(orStops: Bool = false) async -> Int32? {
    await withCheckedContinuation { continuation in
      DispatchQueue(label: "Terminal.child").async {
        var status: Int32 = 0
        while waitpid(id, &status, orStops ? WUNTRACED : 0) < 0, errno == EINTR {}
        let signal: Int32 = status & 0x7F
        let result: Int32? =
          switch signal {
          case 0x7F: nil
          case 0: status >> 8 & 0xFF
          default: 128 + signal
          }
        continuation.resume(returning: result)
      }
    }
  }
}
