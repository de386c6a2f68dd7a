import Catalog
import Glibc
import TerminalUI

// The files that a command line names: the catalogue, the saved stack and the debug log.
extension Invocation {
  /// The options that the command line gives for reading the catalogue.
  var reading: ShopRecord.Options {
    ShopRecord.Options(columns: self[.columns], encoding: self[.encoding], noHeader: has(.noHeader))
  }

  /// Whether a word names a catalogue: a file that exists, unless the word is also a link or a command.
  static func isCatalogFile(_ word: String) -> Bool {
    let name: String = word.prefix { $0 != "/" && $0 != "?" }.lowercased()
    var status = stat()
    return Subcommand(rawValue: word) == nil && !CrumbsLinks.names.contains(name) && stat(word, &status) == 0
      && status.st_mode & S_IFMT != S_IFDIR
  }

  /// Reads the catalogue, using `earlier` for any option that the command line does not give.
  ///
  /// Every command uses the remembered encoding, since without it the file could not be read at all.
  func loadShop(adding earlier: ShopRecord.Options = ShopRecord.Options()) throws -> Shop {
    guard let file = self[.catalog] else { return Shop() }
    let given: ShopRecord.Options = reading.adding(earlier)
    var options: ReadOptions
    do { options = try ReadOptions(columns: given.columns, encoding: self[.encoding]) } catch {
      throw Failure(error.description, status: 2)
    }
    options.hasHeader = !given.noHeader
    options.rememberedEncoding = try earlier.encoding ?? rememberedOptions().encoding
    guard file != Self.standardInput || isatty(STDIN_FILENO) != 1 else {
      throw Failure.usage("--catalog - reads standard input, which is a terminal here; pipe a file into it")
    }
    let path: String? = Self.lastingPath(file).flatMap { Self.isRegularFile($0) ? $0 : nil }
    let name: String = Self.lastingPath(file)?.split(separator: "/").last.map(String.init) ?? "a pipe"
    var progress = ProgressLine(label: "Reading \(name.prefix(30))")
    defer { progress.clear() }
    return Shop(
      catalog: try ProductCatalog(file: file, options: options) { progress.show($0) },
      origin: Shop.Origin(name: name, path: path, options: options))
  }

  /// Validates the file arguments, and returns a closure that opens the saved stack.
  ///
  /// If `shop` is nil, the catalogue is read only if it is a pipe. A stack that has no file yet starts as a
  /// copy of the one that `predecessor` names.
  func stackOpener(for shop: Shop? = nil, readOnly: Bool = false, predecessor: String? = nil) throws -> () ->
    Router
  {
    var options = Router.Options()
    options.adviceWhenInUse =
      self[.state] == nil ? "quit it, or use --stack NAME for another" : "quit it, or name another file"
    options.isReadOnly = readOnly || has(.noSave)
    let stackFile: StackFile = try stackFile(for: shop)
    switch command {
    case .open, .pick: options.startsAtRoot = has(.fresh)
    default: options.needsWindowsClosed = true
    }
    for option: Option in [.state, .debugLog] {
      guard case .file(_, let real) = stackFile.catalog, self[option].flatMap(Self.realPath) == real else {
        continue
      }
      throw Failure.usage("\(option.rawValue) names the catalogue, which is never written to")
    }
    let log: URL? = try self[.debugLog].map(Self.checkedLog)
    return {
      let file: String? =
        self[.state].map(Self.absolute)
        ?? Router.stateFolder.map {
          stackFile.locate(in: $0, readOnly: options.isReadOnly, predecessor: predecessor)
        }
      let router = Router(file: file ?? stackFile.name, debugLog: log, options: options)
      if case .file(_, let real) = stackFile.catalog { SavedStackSummary.note(catalog: real, in: router) }
      return router
    }
  }

  func stackFile(for shop: Shop?) throws -> StackFile {
    var file = StackFile(catalog: try identifyCatalog(of: shop), stack: self[.stack])
    if case .pick = command { file.isForPicking = true }
    return file
  }

  func identifyCatalog(of shop: Shop?) throws -> StackFile.Catalog {
    guard let path = self[.catalog] else { return .sample }
    guard access(path, F_OK) == 0 else {
      throw Failure("cannot open \(path): \(systemMessage()); check the path")
    }
    guard let real = Self.realPath(path), let given = Self.lastingPath(path) else {
      return .pipe(path: Self.standardized(path), contents: try (shop ?? loadShop()).catalog.contentHash)
    }
    return .file(given: given, real: real)
  }

  /// Expands a leading `~/`, which shells leave alone in `--state=~/file`, unless a file named `~` exists.
  static func expandingHome(in path: String) -> String {
    guard path.hasPrefix("~/"), access("~", F_OK) != 0, let home = getenv("HOME") else { return path }
    return String(cString: home) + path.dropFirst()
  }

  /// Returns an absolute path that later runs can reopen, or nil for a pipe such as /dev/fd/63.
  private static func lastingPath(_ path: String) -> String? {
    let given: String = standardized(path)
    // A path such as /dev/stdin means something else in each process, so use the file that it resolves to.
    return realPath(path).map { given.hasPrefix("/dev/") || given.hasPrefix("/proc/") ? $0 : given }
  }

  private static func standardized(_ path: String) -> String {
    URL(filePath: absolute(path)).standardized.path
  }

  static func isRegularFile(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
  }

  private static func checkedLog(_ path: String) throws(Failure) -> URL {
    let file: Int32 = Glibc.open(path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK, 0o600)
    guard file >= 0 else { throw Failure("cannot write the debug log \(path): \(systemMessage())") }
    close(file)
    return URL(filePath: absolute(path))
  }

  private static func realPath(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  static func absolute(_ path: String) -> String {
    path.hasPrefix("/") ? path : "\(realPath(".") ?? "/proc/self/cwd")/\(path)"
  }
}
