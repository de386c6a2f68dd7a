import Terminal
import TerminalUI

/// One pass of the focus through the controls of a screen.
@MainActor
struct ScreenWalk {
  static let mostStops: Int = 60
  private static let secret: String = "Zq9-secret"

  /// Each action, with the keys from the walk's start that carry it out.
  private(set) var actions: [(action: Survey.Action, keys: [Key])] = []
  /// The keys from the walk's start to the end of the last text that it typed.
  private(set) var typing: [Key] = []
  private(set) var hasFields: Bool = false
  /// What it has typed into secure fields.
  private(set) var secrets: Set<String> = []

  /// Moves the focus on until it has been everywhere, or until an action with the id `goal` is at hand.
  ///
  /// Given `answers`, it fills each field: with the answer for its title, or else with nonsense.
  init(on pilot: Pilot, typing answers: [String: String]? = nil, until goal: String? = nil) async {
    guard let start = pilot.survey else { return }
    var keys: [Key] = []
    var seen: Set<String> = []
    for _ in 0..<Self.mostStops {
      guard let here = pilot.survey else { return }
      guard here.depth == start.depth, here.trail == start.trail || here.shape == start.shape else {
        // Tab has gone on to a screen beside this one.
        actions.append((Survey.Action(id: "beside", key: .tab, kind: .link), keys))
        return
      }
      let isNew: Bool = seen.insert(here.stop).inserted
      guard isNew || keys.last == .down || keys.last == .up else { return }
      hasFields = hasFields || here.field != nil
      if let answers, isNew, let field = here.field {
        let answer: String? = answers[field.title]
        let text: String =
          answer ?? (field.isSecret ? Self.secret : field.takesNumber ? "7" : "zq\(seen.count)")
        let replaces: Bool = answer != nil || field.isSecret || field.takesNumber
        let typed: [Key] = (replaces ? [.control("u")] : []) + text.map(Key.character)
        if field.isSecret, !text.isEmpty { secrets.insert(text) }
        await pilot.send(typed.map(Event.key))
        keys += typed
        typing = keys
      }
      for action in here.actions where !actions.contains(where: { $0.action.id == action.id }) {
        actions.append((action, keys + [action.key]))
        if action.id == goal { return }
      }
      keys += here.onward
      await pilot.send(here.onward.map(Event.key))
    }
  }
}
