/// The manual page: the help text in roff, with the usual extra sections.
enum ManualPage {
  private static let description: String = """
    Each screen that you open goes on a stack, which is saved as you go. After a quit or a crash, the next \
    launch shows the same screen, row and text. With no --catalog, the catalogue is a small sample.
    """
  private static let keys: [Help.Entry] = [
    ("Up, Down", "move"), ("Enter", "open"), ("Esc", "go back"), ("/", "search or filter"),
    ("?", "list every key"), ("q", "save and quit"),
  ]
  private static let environment: [Help.Entry] = [
    ("XDG_STATE_HOME", "the folder for saved stacks, in the place of ~/.local/state"),
    ("NO_COLOR", "when set, draw without colour"),
    ("ESCDELAY", "milliseconds to wait for the rest of a key after an Esc; the default is 25"),
  ]
  private static let files: [Help.Entry] = [
    (
      "~/.local/state/crumbs/",
      "a saved stack for each catalogue and name, with its marks and its previous copy"
    )
  ]
  private static let statuses: [Help.Entry] = [
    ("0", "success"), ("1", "a failure, including a save that fails at quit"), ("2", "wrong usage"),
    ("130", "pick was left with nothing chosen"),
  ]

  static var text: String {
    let sections: [(heading: String, lines: [String])] = [
      ("NAME", [escaped("crumbs - " + Help.summary.lowercased().dropLast())]),
      ("SYNOPSIS", [#"\fBcrumbs\fR [\fIOPTION\fR]... [\fILINK\fR | \fICOMMAND\fR]"#]),
      ("DESCRIPTION", [escaped(description)]),
      ("COMMANDS", list(Help.commands)),
      ("OPTIONS", list(Help.options)),
      ("LINKS", [Help.linkHeading, ".RS"] + verbatim(CrumbsLinks.forms) + [".RE", ".PP"] + Help.linkNotes),
      ("KEYS", list(keys)),
      ("ENVIRONMENT", list(environment)),
      ("FILES", list(files)),
      ("EXIT STATUS", list(statuses)),
      ("EXAMPLES", verbatim(Help.examples)),
    ]
    // Turn hyphenation off, so that an option or a link is not broken across lines.
    let opening: [String] = [#".TH CRUMBS 1 "" "crumbs \#(Help.version)" "User Commands""#, ".nh", ".ad l"]
    return (opening + sections.flatMap { [".SH \($0.heading)"] + $0.lines }).joined(separator: "\n")
  }

  private static func list(_ entries: [Help.Entry]) -> [String] {
    entries.flatMap { [".TP", #"\fB\#(escaped($0.term))\fR"#, escaped($0.meaning)] }
  }

  private static func verbatim(_ lines: [String]) -> [String] {
    [".nf"] + lines.map(escaped) + [".fi"]
  }

  /// Escapes characters that roff would print as typographic ones, which break when pasted into a shell.
  private static func escaped(_ text: String) -> String {
    text.replacing("-", with: #"\-"#).replacing("'", with: #"\(aq"#).replacing("~", with: #"\(ti"#)
  }
}
