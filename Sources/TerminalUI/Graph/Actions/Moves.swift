/// A window's last moves, each with its cause, for the router pane, a `Pilot` and the debug log.
///
/// A move names types and keys, and never a title or a value, since those can be another account's or a secret.
@MainActor
final class Moves {
  enum Cause: Equatable {
    /// A key by its name, or a click.
    case user(String)
    case link, app, restore, gate

    var words: String {
      switch self {
      case .user(let input): input
      case .link: "link"
      case .app: "app's code"
      case .restore: "restore"
      case .gate: "gate"
      }
    }
  }

  /// A move, or without a cause, a line that the app printed.
  typealias Line = (text: String, cause: Cause?)

  private static let mostKept: Int = 200

  /// The cause of a move that the user makes now.
  var user: Cause = .user("click")
  var log: DebugLog?
  /// Returns the lines that the app has printed since the last call.
  var takePrinted: () -> [String] = { [] }
  private var kept: ArraySlice<Line> = []

  /// The moves and the printed lines, oldest first.
  var lines: ArraySlice<Line> {
    catchUp()
    return kept
  }

  var descriptions: [String] { lines.compactMap { line in line.cause.map { "\(line.text) (\($0.words))" } } }

  func record(_ move: String, _ cause: Cause) {
    catchUp()
    kept.append((move, cause))
    log?.record("\(move) (\(cause.words))")
  }

  private func catchUp() {
    kept += takePrinted().map { ($0, nil) }
    kept.removeFirst(max(kept.count - Self.mostKept, 0))
  }
}
