import Glibc

/// Why a router cannot read or save its stack, as a clause for the user to read.
public struct StateFault: Error, Equatable, Sendable, CustomStringConvertible {
  /// The cause and, where there is one, the remedy.
  public let description: String
  /// Whether a later attempt may save.
  ///
  /// If not, the file holds something that must be kept.
  var mayPass: Bool = false

  static let noHome: StateFault = StateFault(
    description: "there is no state folder; set HOME or XDG_STATE_HOME")

  static func inUse(advice: String?) -> StateFault {
    StateFault(description: "another copy is using this stack" + (advice.map { "; " + $0 } ?? ""))
  }

  static func notAFile(_ path: String) -> StateFault {
    StateFault(description: "the state path is not a regular file: \(path)")
  }

  static func notCodable(_ typeName: String) -> StateFault {
    StateFault(description: "\(typeName) cannot be encoded; make it Codable to save its screen")
  }

  static func unusable(_ path: String, _ reason: FormatError) -> StateFault {
    StateFault(description: "the state file was left alone because \(reason): \(path)")
  }

  /// The failure of the system call that has just returned.
  static func system(_ action: String, _ path: String, code: Int32 = errno) -> StateFault {
    let cause: String = code == ENOSPC ? "disk full" : String(cString: strerror(code)).lowercased()
    return StateFault(description: "\(cause), so cannot \(action) \(path)", mayPass: action != "read")
  }
}
