import Glibc

/// The paste buffer of the enclosing tmux, used for copying because tmux ignores OSC 52 by default.
enum TmuxBuffer {
  /// Loads text into tmux's buffer and offers it to the outer terminal, and returns whether tmux took it.
  static func load(_ text: String) -> Bool {
    guard getenv("TMUX") != nil, let file = tmpfile() else { return false }
    defer { fclose(file) }
    guard pwrite(fileno(file), text, text.utf8.count, 0) == text.utf8.count else { return false }
    // Before 3.2, tmux refuses `-w`, which offers the text to the outer terminal.
    return [["-w", "-"], ["-"]].contains { arguments in
      lseek(fileno(file), 0, SEEK_SET)
      let child = try? ChildProcess(["tmux", "load-buffer"] + arguments, streams: (fileno(file), nil, nil))
      return child.map { succeeds($0.id) } == true
    }
  }

  /// Returns whether the child exits successfully within a second, so that a hung tmux cannot hang the app.
  private static func succeeds(_ child: pid_t) -> Bool {
    var status: Int32 = -1
    for _ in 0..<1000 {
      guard waitpid(child, &status, WNOHANG) == 0 else { return status == 0 }
      usleep(1000)
    }
    kill(child, SIGKILL)
    waitpid(child, nil, 0)
    return false
  }
}
