import Catalog
import TerminalUI

/// Computes the shell's Tab completions for a command line.
struct Completion {
  /// The hidden subcommand that the shell's completion script runs.
  static let command: String = "__complete"
  /// The exit status that tells the script to use the shell's own file name completion.
  static let statusForFiles: Int32 = 3
  private static let mostLinks: Int = 1000

  private let line: String
  private let isRedirecting: Bool
  private var options: [Option: String] = [:]
  private var arguments: [String] = []
  /// The option whose value is being typed.
  private var waiting: Option?
  /// The text before that value in the same word, such as `--stack=`.
  private var lead: String = ""
  private var typed: String

  init(line: String) {
    let split = TypedLine(line)
    self.line = line
    typed = split.current
    isRedirecting = split.isRedirecting
    for word in split.words {
      if let option = waiting.take() {
        options[option] = word
      } else if let (option, value) = Self.option(in: word) {
        options[option] = value ?? ""
        if value == nil, option.usage.value != nil { waiting = option }
      } else if isAtCatalog, Invocation.isCatalogFile(Self.expanding(word)) {
        options[.catalog] = word
      } else {
        arguments.append(word)
      }
    }
    if waiting == nil, case (let option, let value?)? = Self.option(in: typed) {
      waiting = option
      lead = option.rawValue + "="
      typed = value
    }
  }

  var wantsFile: Bool {
    if isRedirecting { return true }
    if let waiting { return waiting.takesFile }
    return !typed.hasPrefix("-") && (arguments == ["import"] || isAtCatalog && matches.isEmpty)
  }

  /// Whether the next argument may be the catalogue, as in `crumbs shop.csv`.
  private var isAtCatalog: Bool { arguments.isEmpty && options[.catalog] == nil }

  /// The matching completions, each followed by a tab and its description if it has one.
  var offers: [String] {
    matches.map { lead + $0.term + ($0.meaning.isEmpty ? "" : "\t" + $0.meaning) }
  }

  /// Returns the completions for bash, as replacements for `part` at the end of the line.
  ///
  /// They are quoted here, because bash's own quoting would let a `$(` in a product id be executed.
  func offers(replacing part: String) -> [String] {
    let kept = TypedLine(String(line.dropLast(part.count)))
    return matches.map { kept.quoting((lead + $0.term).dropFirst(kept.current.count)) }
  }

  private var matches: [Help.Entry] {
    candidates.filter { $0.term.hasPrefix(typed) && $0.term == $0.term.harmless }
  }

  private var candidates: [Help.Entry] {
    func plain(_ words: [String]) -> [Help.Entry] { words.map { ($0, "") } }
    if waiting == .order { return plain(ProductOrder.allCases.dropFirst().map(\.rawValue)) }
    if waiting == .only { return plain(ProductFilter.allCases.map(\.rawValue)) }
    if let waiting { return waiting == .stack ? plain(stackNames) : [] }
    if typed.hasPrefix("-") {
      return Option.allCases.filter { $0.goes(with: arguments.first.flatMap(Subcommand.init)) }
        .map { ($0.rawValue, $0.usage.purpose) }
    }
    switch arguments {
    case []: return Subcommand.allCases.map { ($0.rawValue, $0.usage.purpose) } + plain(links)
    case ["pick"]: return plain(links)
    case ["completions"]: return plain(Shell.allCases.map(\.rawValue))
    default: return []
    }
  }

  private var stackNames: [String] {
    guard let catalog = try? catalogOptions?.identifyCatalog(of: nil),
      let folder = Router.stateFolder
    else { return [] }
    return StackFile(catalog: catalog, stack: nil, isForPicking: arguments.first == "pick").names(in: folder)
  }

  private var links: [String] {
    let scheme: String = typed.hasPrefix("crumbs://") ? "crumbs://" : ""
    let start = String(typed.dropFirst(scheme.count))
    let all: [String] = CrumbsLinks.links(startingWith: start) { try? catalogOptions?.loadShop() }
    // Include the smallest and largest, so that the shell finds the common prefix of the whole list.
    let some: [String] = all.prefix(Self.mostLinks) + [all.min(), all.max()].compactMap(\.self)
    return Set(some).sorted().map { scheme + $0 }
  }

  /// The options that select the catalogue, or nil for a pipe, which completion must not drain or block on.
  private var catalogOptions: Invocation? {
    guard let typed = options[.catalog] else { return try? Invocation([]) }
    let path: String = Self.expanding(typed)
    let reading: [String] = [Option.columns, .encoding].compactMap { option in
      options[option].map { "\(option.rawValue)=\($0)" }
    }
    let header: [String] = options[.noHeader] == nil ? [] : [Option.noHeader.rawValue]
    return Invocation.isRegularFile(path) ? try? Invocation(["--catalog=" + path] + reading + header) : nil
  }

  private static func expanding(_ path: String) -> String {
    Invocation.expandingHome(in: path.hasPrefix("$HOME/") ? "~" + path.dropFirst(5) : path)
  }

  private static func option(in word: String) -> (Option, value: String?)? {
    let (name, value) = Option.split(word)
    return Option(rawValue: name).map { ($0, value) }
  }
}
