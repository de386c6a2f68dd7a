/// The command line's options, from which `--help`, the manual page and completion are also made.
enum Option: String, CaseIterable {
  case catalog = "--catalog"
  case columns = "--columns"
  case encoding = "--encoding"
  case noHeader = "--no-header"
  case forgetOptions = "--forget-options"
  case stack = "--stack"
  case state = "--state"
  case fresh = "--fresh"
  case noSave = "--no-save"
  case noMouse = "--no-mouse"
  case debugLog = "--debug-log"
  case json = "--json"
  case csv = "--csv"
  case only = "--only"
  case limit = "--limit"
  case order = "--order"
  case help = "--help"
  case version = "--version"

  var takesFile: Bool { usage.value == "FILE" }

  /// Splits `--name=value`, where the value is optional.
  static func split(_ word: String) -> (name: String, value: String?) {
    let name = String(word.prefix { $0 != "=" })
    return (name, name == word ? nil : String(word.dropFirst(name.count + 1)))
  }

  func goes(with subcommand: Subcommand?) -> Bool {
    subcommands?.contains { $0 == subcommand } ?? true
  }

  /// The subcommands that accept this option, or nil if all do.
  var subcommands: [Subcommand]? {
    switch self {
    case .json: [.search, .pick]
    case .csv, .only, .limit, .order: [.search]
    default: nil
    }
  }

  /// What the option's value is called, if it takes one, and what the option does.
  var usage: (value: String?, purpose: String) {
    switch self {
    case .catalog: ("FILE", "browse this CSV, TSV, JSON or JSON Lines file, or -")
    case .columns: ("LIST", "name its columns, as in title=Artikel,price=Preis")
    case .encoding: ("NAME", "its encoding, such as windows-1252, if not UTF-8")
    case .noHeader: (nil, "it has no header row: --columns takes numbers")
    case .forgetOptions: (nil, "drop the reading options of earlier launches")
    case .stack: ("NAME", "use a named stack of this catalogue")
    case .state: ("FILE", "use exactly this state file")
    case .fresh: (nil, "start at the root")
    case .noSave: (nil, "restore the stack, but never write it")
    case .noMouse: (nil, "leave the mouse to the terminal")
    case .debugLog: ("FILE", "log each read and write of the state file")
    case .json: (nil, "with search or pick: print one JSON object a line")
    case .csv: (nil, "with search: print CSV for a spreadsheet")
    case .only: ("WHICH", "with search: only sold-out, or only on-sale")
    case .limit: ("N", "with search: print at most N products")
    case .order: ("ORDER", "with search: one of the orders below")
    case .help: (nil, "print this help")
    case .version: (nil, "print the version")
    }
  }
}
