import TerminalUITesting

/// One thing that a user does, under a name that lets a test tell its story.
package struct Step: Sendable {
  package static let open = Step(keys: "l")
  package static let back = Step(keys: "h")
  package static let forward = Step(keys: "]")
  package static let root = Step(keys: "~")
  package static let down = Step(keys: "j")
  package static let up = Step(keys: "k")
  package static let lastRow = Step(keys: "G")
  package static let mark = Step(keys: "m")
  package static let places = Step(keys: "'")
  package static let stackPanel = Step(keys: "b")
  package static let copyLink = Step(keys: "y")
  package static let help = Step(keys: "?")
  package static let newTab = Step(keys: "t")
  package static let closeTab = Step(keys: "x")
  package static let nextTab = Step(keys: ">")

  fileprivate let keys: String

  package static func tab(_ number: Int) -> Step { Step(keys: String(number)) }

  package static func search(_ text: String) -> Step { Step(keys: "/" + text) }

  /// A toolbar's button, whose key is the first letter of its title.
  package static func command(_ title: String) -> Step { Step(keys: title.prefix(1).lowercased()) }

  package func times(_ count: Int) -> Step { Step(keys: String(repeating: keys, count: count)) }
}

extension Pilot {
  /// Presses the keys of some steps, which arrive together.
  package func perform(_ steps: Step...) async {
    await type(steps.map(\.keys).joined())
  }
}
