import Catalog

/// A validated command line, parsed into a command and its options.
struct Invocation {
  enum Command: Equatable {
    case open(link: String?)
    case pick(link: String?)
    case path, export, reset, stacks, help, version, manual
    case completions(Shell)
    case complete(line: String, replacedPart: String?)
    case `import`(file: String)
    case search(query: String, limit: Int)
  }

  static let standardInput: String = "/dev/stdin"

  private(set) var command: Command = .help
  private var options: [Option: String] = [:]

  init(_ arguments: [String]) throws(Failure) {
    if arguments.count >= 2, arguments[0] == Completion.command {
      command = .complete(line: arguments[1], replacedPart: arguments.dropFirst(2).first)
      return
    }
    var words: [String] = []
    var rest: ArraySlice<String> = arguments[...]
    while let argument = rest.popFirst() {
      if argument == "--" {
        words += exchange(&rest, with: [])
      } else if argument.hasPrefix("-"), argument != "-" {
        try read(option: argument == "-h" ? "--help" : argument, from: &rest)
      } else {
        words.append(argument)
      }
    }
    guard !has(.help), words != ["help"] else { return }
    if !has(.catalog), let first = words.first, Self.isCatalogFile(first) {
      options[.catalog] = words.removeFirst()
    }
    command = has(.version) ? .version : try command(from: words)
    try checkCombinations(subcommand: words.first.flatMap(Subcommand.init))
  }

  /// The order for `search`.
  var order: ProductOrder { self[.order].flatMap { ProductOrder(rawValue: $0.lowercased()) } ?? .natural }

  var only: ProductFilter? { self[.only].flatMap { ProductFilter(rawValue: $0.lowercased()) } }

  subscript(option: Option) -> String? { options[option] }

  func has(_ option: Option) -> Bool { options[option] != nil }

  private mutating func read(option argument: String, from rest: inout ArraySlice<String>) throws(Failure) {
    let (name, attached) = Option.split(argument)
    guard let option = Option(rawValue: name) else {
      throw .unknown("option", name, among: Option.allCases.map(\.rawValue))
    }
    guard let kind = option.usage.value else {
      guard attached == nil else { throw .usage("\(name) takes no value") }
      options[option] = ""
      return
    }
    let following: String? = rest.first.flatMap { $0.hasPrefix("--") ? nil : $0 }
    guard let value = attached ?? following, !value.isEmpty else {
      throw .usage("\(name) needs a value: \(name) \(kind)")
    }
    if attached == nil { rest.removeFirst() }
    if option == .catalog, value == "-" {
      options[option] = Self.standardInput
    } else {
      options[option] = option.takesFile ? Self.expandingHome(in: value) : value
    }
  }

  private func command(from words: [String]) throws(Failure) -> Command {
    guard let first = words.first else { return .open(link: nil) }
    let subcommand: Subcommand? = Subcommand(rawValue: first)
    let isBareWord: Bool = !first.contains { "/?:".contains($0) }
    if isBareWord, subcommand == nil, !CrumbsLinks.names.contains(first.lowercased()) {
      if first.contains(".") {
        throw .usage(has(.catalog) ? "unexpected \"\(first)\"" : "there is no file \"\(first)\" to browse")
      }
      throw .unknown("command or link", first, among: Subcommand.allCases.map(\.rawValue) + CrumbsLinks.names)
    }
    if subcommand != .search, let extra = words.dropFirst(subcommand?.usage.argument == nil ? 1 : 2).first {
      throw .usage("unexpected \"\(extra)\"")
    }
    let argument: String? = words.dropFirst().first
    switch subcommand {
    case nil: return .open(link: first)
    case .path: return .path
    case .export: return .export
    case .reset: return .reset
    case .stacks: return .stacks
    case .manual: return .manual
    case .pick: return .pick(link: argument)
    case .import:
      guard let argument else { throw .usage("import needs a file, or - for standard input") }
      return .import(file: argument)
    case .completions:
      guard let shell = argument.flatMap(Shell.init) else {
        throw .usage("completions needs bash, zsh or fish")
      }
      return .completions(shell)
    case .search:
      guard let limit = self[.limit].map({ Int($0) ?? -1 }) ?? .some(.max), limit >= 0 else {
        throw .usage("--limit needs a whole number, not \"\(self[.limit] ?? "")\"")
      }
      return .search(query: words.dropFirst().joined(separator: " "), limit: limit)
    }
  }

  private func checkCombinations(subcommand: Subcommand?) throws(Failure) {
    if has(.stack), has(.state) { throw .usage("use either --stack or --state, not both") }
    if has(.json), has(.csv) { throw .usage("use either --json or --csv, not both") }
    for option in Option.allCases where has(option) && !option.goes(with: subcommand) {
      let allowed: [String] = option.subcommands?.map(\.rawValue) ?? []
      throw .usage("\(option.rawValue) goes with \(allowed.joined(separator: " or "))")
    }
    if let name = self[.order], order == .natural {
      throw .usage("no order is called \"\(name)\", only \(ProductOrder.names)")
    }
    if let name = self[.only], only == nil {
      throw .usage("--only takes \(ProductFilter.names), not \"\(name)\"")
    }
    if command == .stacks, let option = options.keys.first {
      throw .usage("stacks lists every stack, and takes no \(option.rawValue)")
    }
    if command == .import(file: "-"), self[.catalog] == Self.standardInput {
      throw .usage("standard input can be the catalogue or the path to import, not both")
    }
    for option: Option in [.columns, .encoding, .noHeader, .forgetOptions] where has(option) && !has(.catalog)
    {
      throw .usage("\(option.rawValue) goes with --catalog")
    }
    if let subcommand, has(.noSave), [.import, .reset].contains(subcommand) {
      throw .usage("\(subcommand) changes the saved stack, which --no-save forbids")
    }
    if let name = self[.stack], name.contains("/") || name.utf8.count > 100 {
      throw .usage("a stack's name is short and has no slash; for a path, use --state")
    }
  }
}
