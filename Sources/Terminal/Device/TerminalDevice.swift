/// What an app draws on: a real terminal, or memory in a test.
@MainActor
package protocol TerminalDevice: AnyObject {
  var size: Size { get }

  func show(_ frame: CellBuffer)
  /// Forgets what is on the screen, so that the next frame is drawn whole.
  func invalidate()
  func copyToClipboard(_ text: String) -> CopyOutcome
  /// Sets the path of a file to create if the process crashes, or clears it with nil.
  func setCrashMarker(_ path: String?)
}

/// How much is known about where copied text went.
package enum CopyOutcome {
  case copied
  case inTmuxBuffer
  /// The text was sent to the terminal with OSC 52, which gives no confirmation.
  case requested
}

/// Why the app cannot run here.
package enum TerminalError: Error, CustomStringConvertible {
  case notATerminal(stream: String)
  case unusableType(String?)

  package var description: String {
    switch self {
    case .notATerminal(let stream): "standard \(stream) is not a terminal; run this in one"
    case .unusableType(nil): "TERM is not set; set it to your terminal's type, such as xterm-256color"
    case .unusableType(let name?):
      "TERM=\(String(cells: [Cell](name))) cannot move the cursor; try TERM=xterm-256color"
    }
  }
}
