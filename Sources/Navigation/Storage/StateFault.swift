import Glibc

/// Why a router cannot read or save its stack, as a clause for the user to read.
public struct StateFault: Error, Equatable, Sendable, CustomStringConvertible {
  /// Whether a later attempt may save.
  package enum Outlook: Sendable {
    /// Retrying cannot help: the file must not be overwritten, or there is nowhere to save.
    case lasting
    /// A write failed, and will be retried.
    case mayPass
    /// Another process holds the lock, and saving resumes once it is released.
    case waiting
  }

  /// The cause and, where there is one, the remedy.
  public let description: String
  package var outlook: Outlook = .lasting

  static let noHome: StateFault = StateFault(
    description: "there is no state folder; set HOME or XDG_STATE_HOME")

  static func inUse(advice: String?) -> StateFault {
    StateFault(
      description: "another copy is using this stack" + (advice.map { "; " + $0 } ?? ""), outlook: .waiting)
  }

  static func notAFile(_ path: String) -> StateFault {
    StateFault(description: "the state path is not a regular file: \(path)")
  }

  static func unusable(_ path: String, _ reason: FormatError) -> StateFault {
    StateFault(description: "the state file was left alone because \(reason): \(path)")
  }

  /// Creates a fault from the `errno` of the system call that has just failed.
  static func system(_ action: String, _ path: String, code: Int32 = errno) -> StateFault {
    let cause: String = code == ENOSPC ? "disk full" : String(cString: strerror(code)).lowercased()
    return StateFault(
      description: "\(cause), so cannot \(action) \(path)", outlook: action == "read" ? .lasting : .mayPass)
  }
}
