import Glibc
import Terminal

/// The Swift package that the running binary was built from.
struct SourcePackage {
  private static let extensions: Set<String> = ["swift", "c", "h", "cpp", "modulemap"]

  private let root: URL
  private let scratch: URL
  private let product: String

  /// Finds the package, given a binary at `<scratch>/<platform>/debug/<product>`.
  init?(ofBinary path: String) {
    let binary = URL(filePath: path)
    let scratch: URL = binary.deletingLastPathComponent().deletingLastPathComponent()
      .deletingLastPathComponent()
    let starts: [URL] = [scratch, URL.currentDirectory()]
    let around: [URL] = starts.flatMap {
      sequence(first: $0) { $0.path == "/" ? nil : $0.deletingLastPathComponent() }
    }
    guard Self.has("workspace-state.json", in: scratch) || Self.has("build.db", in: scratch),
      let root = around.first(where: { Self.has("Package.swift", in: $0) })
    else { return nil }
    (self.root, self.scratch, product) = (root, scratch, binary.lastPathComponent)
  }

  /// A text that changes when a source file is saved, added, renamed or removed.
  ///
  /// Comparing these misses no editor's way of saving, and no change that is made during a restart.
  var fingerprint: String {
    var hash = StableHash()
    func add(_ folder: URL) {
      for name in (try? FileManager.default.contentsOfDirectory(atPath: folder.path))?.sorted() ?? [] {
        let file: URL = folder.appending(path: name)
        var status = stat()
        guard !name.hasPrefix("."), file.path != scratch.path, lstat(file.path, &status) == 0 else {
          continue
        }
        if status.st_mode & S_IFMT == S_IFDIR {
          if folder != root || name == "Sources" || !Self.has("Sources", in: root) { add(file) }
        } else if Self.extensions.contains(file.pathExtension), stat(file.path, &status) == 0 {
          hash.combine("\(file.path) \(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)")
        }
      }
    }
    add(root)
    return hash.description
  }

  /// Builds the product, and returns the compiler's errors, or nil if it succeeded.
  @MainActor func build() async throws(ChildProcess.Failure) -> String? {
    let log: Int32 = temporaryFile()
    defer {
      close(log)
      Restart.build = nil
    }
    let child = try ChildProcess(
      ["swift", "build", "--package-path", root.path, "--scratch-path", scratch.path, "--product", product],
      streams: (nil, log, log))
    Restart.build = child
    return await child.wait() == 0 ? nil : errors(in: StrayOutput.text(of: log, from: 0))
  }

  /// Each error once, with the source lines that the compiler quotes, and without its colours and progress.
  private func errors(in output: String) -> String {
    var messages: [String] = []
    var isError: Bool = false
    for raw in output.split(whereSeparator: \.isNewline) {
      let pieces: [Substring] = raw.split(separator: "\u{1B}", omittingEmptySubsequences: false)
      let line = String(pieces[0] + pieces.dropFirst().flatMap { $0.drop { !$0.isLetter }.dropFirst() })
      let isQuotation: Bool =
        line.drop { $0 == " " || $0.isNumber }.first.map { $0 == "|" || $0 == ":" } == true
      if !isQuotation {
        isError = line.contains(": error: ")
        if isError { messages.append(line.replacing(root.path + "/", with: "")) }
      } else if isError {
        messages[messages.count - 1] += "\n" + line
      }
    }
    var seen: Set<String> = []
    return messages.isEmpty ? output : messages.filter { seen.insert($0).inserted }.joined(separator: "\n\n")
  }

  private static func has(_ name: String, in folder: URL) -> Bool {
    access(folder.appending(path: name).path, F_OK) == 0
  }
}
