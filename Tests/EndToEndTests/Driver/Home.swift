import Foundation
import TestSupport
import Testing

/// A new user's home folder, with `crumbs` on the path.
final class Home {
  struct Outcome: Equatable {
    var status: Int32 = 0
    var output = ""
    var errors = ""

    var lines: [String] { output.split(separator: "\n").map(String.init) }
  }

  /// The build beside the tests, unless `CRUMBS_BINARY` names another.
  static let binary =
    ProcessInfo.processInfo.environment["CRUMBS_BINARY"]
    ?? Bundle.main.bundleURL.appending(path: "crumbs").path
  static let state = ".local/state/crumbs/sample.json"

  let folder: Folder
  let environment: [String: String]

  init() throws {
    folder = try Folder()
    environment = [
      "HOME": folder.url.path, "LANG": "C.UTF-8", "TERM": "xterm-256color", "SHARED": Checkout.shared.path,
      "PATH": "\(folder["bin"]):\(ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin")",
    ]
    try FileManager.default.createDirectory(atPath: folder["bin"], withIntermediateDirectories: true)
    try FileManager.default.createSymbolicLink(atPath: folder["bin/crumbs"], withDestinationPath: Self.binary)
  }

  /// Starts a script in the home folder.
  func start(_ script: String) throws -> Child {
    try Child(script: "cd; \(script)", environment: environment)
  }

  /// Runs a script to its end, with no terminal.
  @discardableResult
  func run(_ script: String, timeout: Duration = .seconds(60)) async throws -> Outcome {
    let status = try await start("{ \(script)\n} </dev/null >.out 2>.err").wait(timeout: timeout)
    return Outcome(status: status, output: folder.read(".out") ?? "", errors: folder.read(".err") ?? "")
  }

  /// The titles of the saved stack, bottom first.
  func savedTitles(_ options: String = "") async throws -> [String] {
    try await run("crumbs path \(options)").lines.map { String($0.prefix { $0 != "\t" }) }
  }
}

extension Trait where Self == ConditionTrait {
  static var needsShared: Self { .enabled(if: Checkout.hasShared, "../shared is not there") }

  static var needsTmux: Self { needs("tmux") }

  /// In CI a missing program is a failure.
  static func needs(_ program: String) -> Self {
    let environment = ProcessInfo.processInfo.environment
    let isInstalled = (environment["PATH"] ?? "").split(separator: ":").contains {
      access("\($0)/\(program)", X_OK) == 0
    }
    return .enabled(if: isInstalled || environment["CI"] != nil, "\(program) is not installed")
  }
}

/// Runs its suites one test at a time, so that many processes do not starve each other.
@Suite(.serialized) enum EndToEnd {}
