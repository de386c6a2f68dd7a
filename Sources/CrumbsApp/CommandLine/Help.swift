/// The text of `--help`, in sections that the manual page reuses.
enum Help {
  typealias Entry = (term: String, meaning: String)

  static let version: String = "0.3.0"
  static let summary: String = "Browse a catalogue in the terminal, and resume exactly where you left off."
  static let linkHeading: String = "Links, with or without crumbs://"
  static let linkNotes: [String] = [
    "Categories and brands, and each of them, take ?filter=TEXT.",
    "A list of products takes ?order=name, cheapest, dearest, unpriced or stock.",
    "It also takes ?only=sold-out or on-sale.",
    "In a shell, quote a link that has a space, ? or & in it.",
  ]
  static let examples: [String] = [
    "crumbs products.csv",
    "crumbs recipe/shakshuka",
    "crumbs search creme --json --limit 5",
    "crumbs export | crumbs import - --stack copy",
  ]

  static var commands: [Entry] {
    [
      ("crumbs [LINK]", "open the app; press ? there for the keys"),
      ("crumbs FILE", "open it on a catalogue, as --catalog does"),
    ]
      + Subcommand.allCases.map { (term("crumbs " + $0.rawValue, $0.usage.argument), $0.usage.purpose) }
  }

  static var options: [Entry] {
    Option.allCases.map { (term($0.rawValue, $0.usage.value), $0.usage.purpose) }
  }

  static var text: String {
    let forms: [String] = CrumbsLinks.forms
    let links: [String] = [forms[..<5], forms[5..<11], forms[11...]].map { $0.joined(separator: "  ") }
    let sections: [(heading: String, lines: [String])] = [
      ("Usage:", commands.map(line)), ("Options:", options.map(line)), (linkHeading, links + linkNotes),
      ("Examples:", examples),
    ]
    return ([summary] + sections.map { ([$0.heading] + $0.lines).joined(separator: "\n  ") })
      .joined(separator: "\n\n")
  }

  private static func term(_ name: String, _ argument: String?) -> String {
    argument.map { "\(name) \($0)" } ?? name
  }

  private static func line(_ entry: Entry) -> String {
    entry.term + String(repeating: " ", count: 26 - entry.term.count) + entry.meaning
  }
}
