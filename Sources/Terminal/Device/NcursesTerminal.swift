import CNcurses
import FoundationEssentials
import Glibc

/// The real terminal, drawn by ncurses.
@MainActor
package final class NcursesTerminal: TerminalDevice {
  package private(set) var size: Size = Size(width: 80, height: 24)
  /// False while the shell has the terminal, when nothing may be drawn.
  private(set) var isActive: Bool = false
  /// Set while a key is being handled, because the input thread then paints the frame itself.
  var defersPainting: Bool = false
  nonisolated let painter: Painter
  /// The descriptor that keys come from.
  nonisolated let input: Int32
  let type: TerminalType

  /// Takes over the terminal, or throws having changed nothing.
  init(usesMouse: Bool) throws(TerminalError) {
    // If standard input or output is redirected, use the process's controlling terminal.
    let piped: String? =
      if isatty(STDIN_FILENO) != 1 { "input" } else if isatty(STDOUT_FILENO) != 1 { "output" } else { nil }
    input = piped == nil ? STDIN_FILENO : open("/dev/tty", O_RDWR | O_CLOEXEC)
    if let piped, input < 0 { throw .notATerminal(stream: piped) }
    let type = try TerminalType()
    let numbers: [Int] = usesMouse ? [2004, 1000, 1006] : [2004]
    // A terminal that does not know the kitty sequences may print them, so require an alternate screen, which
    // discards that text on exit.
    let usesKittyKeys: Bool = type["smcup"] != nil && getenv("NO_KITTY_KEYS")?.pointee ?? 0 == 0
    let keys: (on: String, off: String) = usesKittyKeys ? (KittyKey.turnOn, KittyKey.turnOff) : ("", "")
    let modes: (on: String, off: String) = (
      numbers.map { "\u{1B}[?\($0)h" }.joined() + keys.on,
      keys.off + numbers.map { "\u{1B}[?\($0)l" }.joined()
    )
    let output: Int32 = fcntl(piped == nil ? STDOUT_FILENO : input, F_DUPFD_CLOEXEC, 3)
    CrashHandler.install(
      output: output, farewell: modes.off + "\u{1B}[m\r\n" + (type["cnorm"] ?? "") + (type["rmcup"] ?? ""))
    guard let painter = Painter(type: type, input: input, output: output, modes: modes) else {
      throw .unusableType(type.name)
    }
    self.type = type
    self.painter = painter
    takeOver()
  }

  /// Whether this process may use the terminal now, as opposed to running after `bg`.
  var isInForeground: Bool {
    [getpgrp(), -1].contains(tcgetpgrp(input))
  }

  func enter() {
    takeOver()
    painter.enter()
  }

  /// Gives the terminal back as it was found, even if it has stopped reading.
  func leave() {
    guard isActive else { return }
    fflush(standard_output())
    if painter.leave() { StrayOutput.release() } else { CrashHandler.restoreTerminal() }
    abandon()
  }

  /// Stops drawing, on a terminal that the shell has already taken.
  func abandon() {
    isActive = false
    CrashHandler.ownsTerminal = false
  }

  func resize() {
    var window = winsize()
    if ioctl(input, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0, window.ws_row > 0 {
      // ncurses keeps sizes in 16-bit integers, and the frame is allocated whole.
      size = Size(width: min(Int(window.ws_col), 2000), height: min(Int(window.ws_row), 2000))
    }
    invalidate()
  }

  package func show(_ frame: CellBuffer) {
    guard isActive, frame.size == size else { return }
    painter.offer(frame)
    if !defersPainting { painter.paintSoon() }
  }

  package func invalidate() {
    painter.invalidate()
  }

  package func copyToClipboard(_ text: String) -> CopyOutcome {
    if TmuxBuffer.load(text) { return .inTmuxBuffer }
    painter.send("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}")
    return .requested
  }

  package func setCrashMarker(_ path: String?) {
    CrashHandler.setMarker(path)
  }

  private func takeOver() {
    StrayOutput.capture()
    CrashHandler.ownsTerminal = true
    CrashHandler.reconnectOutput()
    isActive = true
    resize()
  }
}
