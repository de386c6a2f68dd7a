import Foundation
import TestSupport
import Testing

/// A shell in a tmux server of its own, on default settings, whose prompt shows the last exit status.
final class Tmux {
  let home: Home
  let socket = "tmux-\(UUID().uuidString.prefix(8))"
  private var server: pid_t?
  private var shell: pid_t?

  init(in home: Home? = nil, columns: Int = 80, rows: Int = 24) async throws {
    self.home = try home ?? Home()
    let command = #"'env PS1="[\$?]$ " sh -i'"#
    let ids = try await tmux("new-session -d -P -F '#{pid}\n#{pane_pid}' -x \(columns) -y \(rows) \(command)")
    server = ids.first.flatMap { pid_t($0) }
    shell = ids.last.flatMap { pid_t($0) }
    try await waitForPrompt(status: 0)
  }

  /// Kills the shell's programs first, because on a hang-up they would save into the removed home folder.
  deinit {
    let processes = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
    for process in processes.compactMap({ pid_t($0) }) where getsid(process) == shell {
      kill(process, SIGKILL)
    }
    if let server { kill(server, SIGTERM) }
  }

  @discardableResult
  func tmux(_ command: String) async throws -> [String] {
    let outcome = try await home.run("tmux -u -S \(socket) -f /dev/null \(command)")
    try #require(outcome.status == 0, "tmux \(command): \(outcome.errors)")
    return outcome.output.components(separatedBy: "\n").dropLast()
  }

  /// Runs a program from the prompt, and waits for some of its first screen.
  func launch(_ command: String = "crumbs", until text: String = " quit") async throws {
    try home.folder.write(
      "printf '\\033[H\\033[J'; echo $$ >\(socket).pid; exec env \(command)", to: "launch")
    try await press("'sh launch' Enter", until: text)
  }

  /// Sends keys, by tmux's names, in one write.
  func press(_ keys: String) async throws {
    try await tmux("send-keys \(keys)")
  }

  func press(_ keys: String, until text: String, sourceLocation: SourceLocation = #_sourceLocation)
    async throws
  {
    try await press(keys)
    try await wait(for: text, sourceLocation: sourceLocation)
  }

  func send(_ text: String) async throws {
    try await press("-H " + text.utf8.map { String($0, radix: 16) }.joined(separator: " "))
  }

  func quit() async throws {
    try await press("C-c")
    try await waitForPrompt(status: 0)
  }

  /// The process that `launch` started.
  var pid: pid_t {
    get throws { try #require(pid_t(home.folder.read("\(socket).pid")?.dropLast() ?? "")) }
  }

  /// Ends the program with a signal.
  func end(by signal: Int32) async throws {
    kill(try pid, signal)
    try await waitForPrompt(status: 128 + signal)
    // Nothing can give the terminal back after SIGKILL, so in raw mode a line ends with Ctrl-J.
    if signal == SIGKILL { try await press("'stty sane; echo tidy$?' C-j", until: "tidy0") }
  }

  func resize(columns: Int, rows: Int) async throws {
    try await tmux("resize-window -x \(columns) -y \(rows)")
  }

  var lines: [String] {
    get async throws { try await tmux("capture-pane -p") }
  }

  var trail: String {
    get async throws { String(try await lines[0].dropFirst()) }
  }

  /// Every cell with its style, and the cursor if it shows.
  var picture: [String] {
    get async throws {
      // Where a reset falls between two lines depends on which blanks were once written to.
      let reset = /^\e\[0m\e\[39m\e\[49m|\e\[0m\e\[39m\e\[49m$/
      let cells = try await tmux("capture-pane -p -e").map { $0.replacing(reset, with: "") }
      return try await cells + tmux("display -p '#{?cursor_flag,#{cursor_x} #{cursor_y},hidden}'")
    }
  }

  /// Whether the cursor shows, its column and its row.
  var cursor: String? {
    get async throws { try await tmux("display -p '#{cursor_flag} #{cursor_x} #{cursor_y}'").first }
  }

  /// All that a program has to leave as it found it.
  var modes: [String] {
    get async throws {
      let flags = "#{cursor_flag} #{alternate_on} #{mouse_any_flag} #{mouse_sgr_flag} #{keypad_cursor_flag}"
      let answer = try await tmux(
        "display -p '#{pane_tty}\n\(flags) #{scroll_region_upper} #{scroll_region_lower}'")
      return try await answer + home.run("stty -g -F \(answer[0])").lines
    }
  }

  func wait(for text: String, sourceLocation: SourceLocation = #_sourceLocation) async throws {
    try await wait("for \"\(text)\"", sourceLocation: sourceLocation) { $0.contains { $0.contains(text) } }
  }

  func waitForPrompt(status: Int32, sourceLocation: SourceLocation = #_sourceLocation) async throws {
    try await wait(for: "[\(status)]$", sourceLocation: sourceLocation)
  }

  func wait(
    _ what: String, sourceLocation: SourceLocation = #_sourceLocation, until condition: ([String]) -> Bool
  ) async throws {
    var seen: [String] = []
    let isMet = try await eventually {
      seen = try await lines
      return condition(seen)
    }
    try #require(isMet, "Waited \(what):\n\(seen.joined(separator: "\n"))", sourceLocation: sourceLocation)
  }
}
