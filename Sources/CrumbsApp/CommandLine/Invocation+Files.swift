import Catalog
import Glibc
import TerminalUI

// The files that a command line names: the catalogue, the saved stack and the debug log.
extension Invocation {
  func loadShop() throws -> Shop {
    guard let file = self[.catalog] else { return Shop(catalog: try ProductCatalog.sample()) }
    let options: ReadOptions
    do { options = try ReadOptions(columns: self[.columns], encoding: self[.encoding]) } catch {
      throw Failure(error.description, status: 2)
    }
    let name: String = String(file.split(separator: "/").last ?? "")
    var progress: ProgressLine = ProgressLine(label: "Reading \(name.prefix(30))")
    defer { progress.clear() }
    return Shop(
      catalog: try ProductCatalog(file: file, options: options) { progress.show($0) }, fileName: name)
  }

  /// Checks the files now, and returns what opens the saved stack later.
  func stackOpener(readOnly: Bool = false) throws(Failure) -> () -> Router {
    var options: Router.Options = Router.Options()
    options.appName = "crumbs"
    options.adviceWhenInUse = "quit it, or use --stack NAME for another"
    options.isReadOnly = readOnly || has(.noSave)
    if case .open = command { options.startsAtRoot = has(.fresh) }
    let catalog: String? = try self[.catalog].map(Self.resolve)
    for option: Option in [.state, .debugLog]
    where catalog != nil && self[option].flatMap(Self.realPath) == catalog {
      throw .usage("\(option.rawValue) names the catalogue, which is never written to")
    }
    let file: String =
      self[.state].map(Self.absolute) ?? Self.stateName(catalog: catalog, stack: self[.stack])
    let log: URL? = try self[.debugLog].map(Self.checkedLog)
    return { Router(file: file, debugLog: log, options: options) }
  }

  /// Saved stacks are found by this name, so it may never change.
  static func stateName(catalog path: String?, stack: String?) -> String {
    let base: String? = path.map { path in
      let fnv1a: UInt64 = path.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
      let name: Substring = path.split(separator: "/").last ?? ""
      let readable: Substring = name.filter {
        $0.isASCII && ($0.isLetter || $0.isNumber || "-_.".contains($0))
      }
      return "\(readable.prefix(40))-\(String(fnv1a, radix: 16))"
    }
    return (base ?? "sample") + (stack.map { "@" + $0 } ?? "") + ".json"
  }

  private static func resolve(catalog path: String) throws(Failure) -> String {
    guard access(path, F_OK) == 0 else {
      throw Failure("cannot open \(path): \(systemMessage()); check the path")
    }
    // A pipe such as /dev/fd/63 has no real path.
    return realPath(path) ?? absolute(path)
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

  private static func absolute(_ path: String) -> String {
    path.hasPrefix("/") ? path : "\(realPath(".") ?? "/proc/self/cwd")/\(path)"
  }
}
