import CNcurses
import Dispatch
import Glibc
import Synchronization

/// Writes to the terminal through ncurses, away from the main actor.
///
/// A write blocks while the terminal is not reading, and saving and signals must not wait for it. ncurses and
/// the mutable properties are used only on `queue`.
final class Painter: @unchecked Sendable {
  private struct Work {
    var frame: CellBuffer?
    var startsAfresh: Bool = false
  }

  private let queue: DispatchQueue = DispatchQueue(label: "Terminal.output")
  private let work: Mutex<Work> = Mutex(Work())
  private let output: Int32
  private let palette: Palette
  /// The sequences that turn bracketed paste, mouse reports and the kitty keyboard protocol on and off.
  private let modes: (on: String, off: String)
  private var shown: CellBuffer?
  private var isActive: Bool = false

  /// Starts ncurses and takes over the terminal, or returns nil having changed nothing.
  init?(type: TerminalType, input: Int32, output: Int32, modes: (on: String, off: String)) {
    // Use the real size, not an exported LINES or COLUMNS, and skip padding delays, which no emulator needs.
    use_env(false)
    use_tioctl(true)
    setenv("NCURSES_NO_PADDING", "1", 0)
    let hasSymbols: Bool = TextLocale.isUnicode && type.hasSymbols
    guard newterm(type.name, fdopen(output, "w"), fdopen(input, "r")) != nil else { return nil }
    // Blank this capability, or after `endwin` ncurses would reset a palette that the user's shell has set.
    curses_capability("oc")?.pointee = 0
    // Until its first `endwin`, ncurses flushes at every cursor move instead of once per frame.
    endwin()
    self.output = output
    self.modes = modes
    palette = Palette(hasSymbols: hasSymbols)
    raw()
    noecho()
    nonl()
    typeahead(-1)
    idcok(curses_window(), false)
    def_prog_mode()
    activate()
  }

  func enter() {
    queue.async { self.activate() }
  }

  /// Restores the terminal, and returns false if that did not finish within a second.
  func leave() -> Bool {
    let done = DispatchSemaphore(value: 0)
    queue.async {
      self.isActive = false
      self.write(self.modes.off)
      endwin()
      done.signal()
    }
    return done.wait(timeout: .now() + .seconds(1)) == .success
  }

  /// Makes a frame the next one to paint, in place of any that is still waiting.
  func offer(_ frame: CellBuffer) {
    work.withLock { $0.frame = frame }
  }

  /// Makes the next frame repaint the whole screen.
  func invalidate() {
    work.withLock { $0.startsAfresh = true }
  }

  /// Paints on the caller's thread, which avoids waking another thread for each key.
  func paintNow() {
    queue.sync(execute: paint)
  }

  func paintSoon() {
    queue.async { self.paint() }
  }

  func send(_ sequence: String) {
    queue.async { self.write(sequence) }
  }

  private func activate() {
    reset_prog_mode()
    // This enters the alternate screen, which has a keyboard mode of its own.
    doupdate()
    // After SIGCONT the modes may still be on. Turn them off first, so the keyboard mode is not pushed twice.
    write((isActive ? modes.off : "") + modes.on)
    isActive = true
  }

  private func paint() {
    guard isActive, let work = work.withLock({ $0.frame == nil ? nil : exchange(&$0, with: Work()) }),
      let frame = work.frame
    else { return }
    if work.startsAfresh || frame.size != shown?.size {
      shown = nil
      resize_term(Int32(frame.size.height), Int32(frame.size.width))
      clearok(curses_window(), true)
    }
    draw(frame)
    shown = frame
  }

  private func draw(_ frame: CellBuffer) {
    let window: UnsafeMutablePointer<WINDOW>? = curses_window()
    let scroll: Scroll? = shown.flatMap { Scroll(from: $0, to: frame) }
    // ncurses' own search for moved lines is slow, so it runs only when it will find some.
    idlok(window, scroll != nil)
    if let scroll { perform(scroll) }
    var line: [cchar_t] = []
    for y in 0..<frame.size.height where scroll?.lines.contains(y) != true {
      if scroll?.region.contains(y) != true, shown?.hasLine(y, like: y, of: frame) == true { continue }
      wmove(window, Int32(y), 0)
      wclrtoeol(window)
      // Send only the runs of text and skip the gaps, because ncurses measures every cell that it is given.
      var rest: ArraySlice<Cell> = frame.row(y)
      while let run = rest.takeRunOfText() {
        palette.translate(run, into: &line)
        wmove(window, Int32(y), Int32(run.startIndex - y * frame.size.width))
        wadd_wchnstr(window, line, Int32(line.count))
      }
    }
    let place: Point = frame.cursor ?? frame.focus ?? Point(x: 0, y: 0)
    wmove(window, Int32(place.y), Int32(place.x))
    if frame.cursor == nil { curs_set(0) }
    wrefresh(window)
    if frame.cursor != nil { curs_set(1) }
  }

  private func perform(_ scroll: Scroll) {
    let window: UnsafeMutablePointer<WINDOW>? = curses_window()
    scrollok(window, true)
    wsetscrreg(window, Int32(scroll.region.lowerBound), Int32(scroll.region.upperBound))
    wscrl(window, Int32(scroll.distance))
    scrollok(window, false)
  }

  private func write(_ sequence: String) {
    _ = Glibc.write(output, sequence, sequence.utf8.count)
  }
}
