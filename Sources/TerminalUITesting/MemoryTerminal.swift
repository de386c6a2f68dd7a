import Terminal

/// A terminal for tests, which stores the last frame and the clipboard in memory.
final class MemoryTerminal: TerminalDevice {
  var size: Size
  private(set) var frame: CellBuffer
  private(set) var clipboard: String?

  init(size: Size) {
    self.size = size
    frame = CellBuffer(size: size)
  }

  func show(_ frame: CellBuffer) {
    self.frame = frame
  }

  func copyToClipboard(_ text: String) -> CopyOutcome {
    clipboard = text
    return .copied
  }

  // Neither is needed: every frame is stored whole, and a crash would end the test process too.
  func invalidate() {}
  func setCrashMarker(_ path: String?) {}
}
