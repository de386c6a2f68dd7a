import Terminal
import TerminalUI

/// What ``Pilot/explore(_:stateDirectory:options:)`` has found, which prints as its problems and a map.
public struct Exploration: CustomStringConvertible, Sendable {
  /// How far to explore.
  public struct Options: Sendable {
    /// What to type into the fields with these titles, such as a name and a password.
    public var answers: [String: String]
    /// The most screens to find.
    public var mostScreens: Int
    /// Whether to press destructive buttons, and those in alerts and confirmation dialogs.
    public var pressesRiskyButtons: Bool
    /// The window's width.
    public var columns: Int

    /// Creates the options.
    public init(
      answers: [String: String] = [:], mostScreens: Int = 100, pressesRiskyButtons: Bool = false,
      columns: Int = 80
    ) {
      self.answers = answers
      self.mostScreens = mostScreens
      self.pressesRiskyButtons = pressesRiskyButtons
      self.columns = columns
    }
  }

  /// One fault, with the keys that show it.
  public struct Problem: CustomStringConvertible, Sendable {
    /// What has gone wrong.
    public enum Kind: String, Sendable {
      /// A relaunch shows another screen.
      case placeLost = "does not come back"
      /// A relaunch shows the screen without what was typed.
      case textLost = "loses typed text"
      /// A value was pushed that nothing can show.
      case noDestination = "cannot be shown"
      /// Neither Back nor a button leaves the screen.
      case noWayBack = "has no way back"
      /// What was typed into a secure field is in a file.
      case secretInFile = "puts a secret in a file"
      /// A relaunch asks whether to run the screen's work again.
      case asksAgain = "asks before it comes back"
      /// An earlier release's state does not open whole.
      case update = "does not survive the update"
    }

    /// What has gone wrong.
    public let kind: Kind
    /// The titles of the screens on the way there.
    public let place: String
    /// Why it happens.
    public let cause: String
    /// What to change.
    public let remedy: String
    /// The keys from a first launch, for ``Pilot/replay(_:)``.
    public let keys: [KeyEquivalent]

    /// The problem in four lines.
    public var description: String {
      """
      \(place) \(kind.rawValue)
        Cause: \(cause)
        Remedy: \(remedy)
        Keys: \(keys.map { $0.key(with: []) }.spelled)
      """
    }
  }

  /// The problems, those with the fewest keys first.
  public internal(set) var problems: [Problem] = []
  /// Each screen that was found, as the titles on the way to it.
  public internal(set) var screens: [String] = []

  var map: [(name: String, keys: [Key])] = []
  /// Sentences about what was left out.
  var limits: [String] = []

  /// The problems, the map of the screens with the keys to each, and what was left out.
  public var description: String {
    let count: String = "\(map.count) \(map.count == 1 ? "screen" : "screens")"
    let heading: String =
      "Explored \(count), and found \(problems.count) \(problems.count == 1 ? "problem" : "problems")."
    let tree: [String] = map.map { $0 + String(repeating: " ", count: max(40 - $0.count, 2)) + $1.spelled }
    return ([heading] + problems.map(\.description) + [tree, limits].map { $0.joined(separator: "\n") })
      .joined(separator: "\n\n")
  }
}

extension [Key] {
  /// The keys by their names, with typed text in quotes.
  fileprivate var spelled: String {
    var words: [String] = []
    var rest: ArraySlice<Key> = self[...]
    while let first = rest.first {
      let typed: ArraySlice<Key> = rest.prefix { if case .character = $0 { true } else { false } }
      let same: Int = rest.prefix { $0 == first }.count
      words.append(
        typed.count > 1 ? "“\(typed.map(\.name).joined())”" : first.name + (same > 1 ? "×\(same)" : ""))
      rest.removeFirst(typed.count > 1 ? typed.count : same)
    }
    return isEmpty ? "none" : words.joined(separator: " ")
  }
}
