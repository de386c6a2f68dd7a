import CNcurses
import FoundationEssentials
import Glibc

/// The real terminal, drawn by ncurses.
@MainActor
package final class NcursesTerminal: TerminalDevice {
  package private(set) var size: Size = Size(width: 80, height: 24)
  /// False while the shell has the terminal, when nothing may be drawn.
  private(set) var isActive: Bool = false

  private let output: Int32
  private let palette: Palette
  /// What turns bracketed paste and mouse reports on and off.
  private let modes: (on: String, off: String)
  private var shown: CellBuffer?

  /// Takes over the terminal, or throws having changed nothing.
  init(usesMouse: Bool) throws(TerminalError) {
    guard isatty(STDIN_FILENO) == 1 else { throw .notATerminal(stream: "input") }
    guard isatty(STDOUT_FILENO) == 1 else { throw .notATerminal(stream: "output") }
    let type: String? = getenv("TERM").map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
    var status: Int32 = 0
    guard let type, setupterm(type, STDOUT_FILENO, &status) == OK, curses_capability("cup") != nil else {
      throw .unusableType(type)
    }
    let numbers: [Int] = usesMouse ? [2004, 1000, 1006] : [2004]
    modes = (numbers.map { "\u{1B}[?\($0)h" }.joined(), numbers.map { "\u{1B}[?\($0)l" }.joined())
    output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)
    let farewell: [String] = ["cnorm", "rmcup"].compactMap { (name: String) in
      curses_capability(name).map { String(cString: $0) }
    }
    CrashHandler.install(terminal: output, farewell: modes.off + "\u{1B}[m\r\n" + farewell.joined())

    // The real size counts, not an exported LINES or COLUMNS; and no emulator needs delays.
    use_env(false)
    use_tioctl(true)
    setenv("NCURSES_NO_PADDING", "1", 0)
    let hasSymbols: Bool = TextLocale.isUnicode && !type.hasPrefix("vt") && !type.hasPrefix("linux")
    guard newterm(type, fdopen(output, "w"), fdopen(STDIN_FILENO, "r")) != nil else {
      throw .unusableType(type)
    }
    // On coming back from `endwin`, ncurses would reset a palette that the user's shell has set.
    curses_capability("oc")?.pointee = 0
    // Until its first `endwin`, ncurses writes at every cursor move and not once a frame.
    endwin()
    palette = Palette(hasSymbols: hasSymbols)
    raw()
    noecho()
    nonl()
    typeahead(-1)
    idcok(curses_window(), false)
    def_prog_mode()
    enter()
  }

  /// Whether this process may use the terminal now, as opposed to running after `bg`.
  var isInForeground: Bool {
    [getpgrp(), -1].contains(tcgetpgrp(STDIN_FILENO))
  }

  func enter() {
    reset_prog_mode()
    send(modes.on)
    StrayOutput.capture()
    CrashHandler.ownsTerminal = true
    isActive = true
    resize()
  }

  /// Gives the terminal back as it was found.
  func leave() {
    guard isActive else { return }
    send(modes.off)
    endwin()
    abandon()
    fflush(standard_output())
    StrayOutput.release()
  }

  /// Stops drawing, on a terminal that the shell has already taken.
  func abandon() {
    isActive = false
    CrashHandler.ownsTerminal = false
  }

  func resize() {
    var window: winsize = winsize()
    if ioctl(output, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0, window.ws_row > 0 {
      // ncurses keeps sizes in 16-bit integers, and the frame is allocated whole.
      size = Size(width: min(Int(window.ws_col), 2000), height: min(Int(window.ws_row), 2000))
    }
    resize_term(Int32(size.height), Int32(size.width))
    invalidate()
  }

  package func show(_ frame: CellBuffer) {
    guard isActive, frame.size == size else { return }
    let window: UnsafeMutablePointer<WINDOW>? = curses_window()
    let scroll: Scroll? = shown.flatMap { Scroll(from: $0, to: frame) }
    // ncurses' own search for moved lines is slow, so it runs only when it will find some.
    idlok(window, scroll != nil)
    if let scroll { perform(scroll) }
    for y in 0..<size.height where scroll?.lines.contains(y) != true {
      guard scroll?.region.contains(y) == true || frame.row(y) != shown?.row(y) else { continue }
      let line: [cchar_t] = palette.characters(for: frame.row(y).withoutTrailingBlanks)
      wmove(window, Int32(y), 0)
      wclrtoeol(window)
      wadd_wchnstr(window, line, Int32(line.count))
    }
    if let cursor = frame.cursor { wmove(window, Int32(cursor.y), Int32(cursor.x)) }
    leaveok(window, frame.cursor == nil)
    if frame.cursor == nil { curs_set(0) }
    wrefresh(window)
    if frame.cursor != nil { curs_set(1) }
    shown = frame
  }

  package func invalidate() {
    shown = nil
    clearok(curses_window(), true)
  }

  package func copyToClipboard(_ text: String) {
    send("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}")
  }

  package func setCrashMarker(_ path: String?) {
    CrashHandler.setMarker(path)
  }

  private func perform(_ scroll: Scroll) {
    let window: UnsafeMutablePointer<WINDOW>? = curses_window()
    scrollok(window, true)
    wsetscrreg(window, Int32(scroll.region.lowerBound), Int32(scroll.region.upperBound))
    wscrl(window, Int32(scroll.distance))
    scrollok(window, false)
  }

  private func send(_ sequence: String) {
    _ = write(output, sequence, sequence.utf8.count)
  }
}
