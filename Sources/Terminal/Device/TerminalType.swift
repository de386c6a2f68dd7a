import CNcurses
import Glibc

/// The terminfo entry that the app draws by.
struct TerminalType {
  /// The fallback for a terminal that has no terminfo entry on this machine, as often happens over ssh.
  private static let commonName: String = "xterm-256color"

  let name: String

  /// Loads the entry for `TERM`.
  init() throws(TerminalError) {
    func load(_ name: String) -> Bool {
      var status: Int32 = 0
      return setupterm(name, STDOUT_FILENO, &status) == OK
    }
    guard let wanted = getenv("TERM").map({ String(cString: $0) }), !wanted.isEmpty else {
      throw .unusableType(nil)
    }
    guard let name = [wanted, Self.commonName].first(where: load), curses_capability("cup") != nil else {
      throw .unusableType(wanted)
    }
    self.name = name
  }

  /// False for DEC's terminals and the Linux console, whose fonts lack symbols such as `▸`.
  var hasSymbols: Bool {
    !name.hasPrefix("linux") && !(name.hasPrefix("vt") && name.dropFirst(2).first?.isNumber == true)
  }

  subscript(capability: String) -> String? {
    curses_capability(capability).map { String(cString: $0) }
  }
}
