import Glibc
import TerminalUI

/// Which file in the state folder holds the stack for a catalogue.
struct StackFile {
  /// The catalogue, as the command line gave it.
  enum Catalog {
    case sample
    /// `given` is absolute, and differs from `real` when it leads through a symbolic link.
    case file(given: String, real: String)
    /// A pipe is identified by a hash of its contents, because its path says nothing about the data.
    case pipe(path: String, contents: UInt64)
  }

  let catalog: Catalog
  let stack: String?
  var isForPicking: Bool = false

  /// The state file's name, whose format must never change because saved stacks are found by it.
  var name: String {
    switch catalog {
    case .sample: name(base: "sample")
    case .file(_, let real): name(for: real)
    case .pipe(_, let contents): name(base: "pipe-" + String(contents, radix: 16))
    }
  }

  /// Returns the file name to open, after carrying over a stack that was saved under an earlier name.
  func locate(in folder: String, readOnly: Bool, predecessor: String?) -> String {
    let path: String = "\(folder)/\(name)"
    let files: FileManager = .default
    var former: String?
    var carryOver: (String, String) throws -> Void = files.copyItem(atPath:toPath:)
    switch catalog {
    case .file(let given, let real) where given != real:
      // Record which stack the symlink used, so that the stack is carried over if the link is retargeted.
      let note: String = "\(folder)/\(name(for: given)).link"
      former = (try? files.destinationOfSymbolicLink(atPath: note)).map { "\(folder)/\($0)" }
      if !readOnly, former != path {
        try? files.createDirectory(
          atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        unlink(note)
        symlink(name, note)
      }
    case .pipe(let pipe, _):
      // The first release named every pipe's stack after its path.
      guard predecessor == nil else { break }
      former = "\(folder)/\(name(for: pipe))"
      carryOver = files.moveItem(atPath:toPath:)
    default: break
    }
    if former.map(files.fileExists) != true { former = predecessor }
    guard let former, !files.fileExists(atPath: path), files.fileExists(atPath: former) else { return name }
    let formerName = String(former.dropFirst(folder.count + 1))
    var peeking = Router.Options()
    peeking.isReadOnly = true
    let latest: String = Router(file: formerName, options: peeking).file ?? former
    let isCarried: Bool = !readOnly && (try? carryOver(latest, path)) != nil
    if isCarried { try? carryOver(former + ".places", path + ".places") }
    return isCarried ? name : formerName
  }

  /// The names of this catalogue's stacks, including those that only a second window has saved.
  func names(in folder: String) -> [String] {
    let start: String = name.dropLast(".json".count) + "@"
    let names: [String] = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).compactMap {
      guard $0.hasPrefix(start), let end = $0.ranges(of: ".json").last else { return nil }
      return String($0[..<end.lowerBound].dropFirst(start.count))
    }
    return Set(names).sorted()
  }

  private func name(for path: String) -> String {
    let fileName: Substring = path.split(separator: "/").last ?? ""
    let readable: Substring = fileName.filter {
      $0.isASCII && ($0.isLetter || $0.isNumber || "-_.".contains($0))
    }
    return name(base: "\(readable.prefix(40))-\(StableHash(path))")
  }

  private func name(base: String) -> String {
    base + (isForPicking ? ".pick" : "") + (stack.map { "@" + $0 } ?? "") + ".json"
  }
}
