import Foundation
import TestSupport
import Testing

/// The tutorial's package, built once outside the checkout, with the manual's other apps and some of the tests' own added.
struct DependentPackage {
  @TaskLocal static var current: DependentPackage?

  let folder: Folder
  /// What `swift test` printed.
  let log: String

  static func build() async throws -> DependentPackage {
    let home = try Home()
    let tutorial = try swiftBlocks(in: "Sources/TerminalUI/TerminalUI.docc/Tutorial.md")
    let others = [
      "readme": try #require(swiftBlocks(in: "README.md").first { $0.contains("@main") }),
      "jotter": try swiftBlocks(in: "Sources/TerminalUI/TerminalUI.docc/Containers.md")[0],
      "chooser": try swiftBlocks(in: "Sources/TerminalUI/TerminalUI.docc/Tools.md")[0],
      "shop": try swiftBlocks(in: "Sources/TerminalUI/TerminalUI.docc/Routing.md").joined(separator: "\n"),
      "probe": try text(of: "Tests/EndToEndTests/Fixtures/Probe.swift"),
      "defaults": try text(of: "Tests/EndToEndTests/Fixtures/Defaults.swift"),
      "bookcase": try text(of: "Tests/TerminalUITests/Bookcase.swift") + """
        @main struct Main: App {
          var body: some Scene { WindowGroup { Bookcase() }.restoresNavigation() }
        }
        """,
      "watched": try text(of: "Tests/EndToEndTests/Fixtures/Watched.swift"),
      // The same app, in a target that no test edits.
      "printing": try text(of: "Tests/EndToEndTests/Fixtures/Watched.swift"),
      "clinic": try text(of: "Tests/EndToEndTests/Fixtures/Clinic.swift"),
    ]
    // A dependency on a version is the strictest kind: it may have no unsafe flags.
    var manifest = tutorial[0].replacing(
      #".package(name: "crumbs", path: "../crumbs")"#,
      with: #".package(url: "\#(home.folder["crumbs"])", exact: "0.3.0")"#)
    try #require(manifest != tutorial[0])
    // A block of the tutorial either names its file or adds to the manifest.
    var files: [String: String] = [:]
    var steps: [String: String] = [:]
    for block in tutorial.dropFirst() {
      guard let name = block.prefixMatch(of: /\/\/ (\S+)/).map({ String($0.1) }) else {
        manifest += block
        continue
      }
      // The app as it stood before a file was replaced must build too.
      if files[name] != nil { steps["step\(steps.count)"] = files.values.joined() }
      files[name] = block
    }
    for (name, source) in files { try home.folder.write(source, to: "tickets/" + name) }
    for (name, source) in others.merging(steps, uniquingKeysWith: { $1 }) {
      let library = source.firstMatch(of: /import (SwiftUI\w*)/).map { String($0.1) } ?? "TerminalUI"
      let product = ".product(name: \"\(library)\", package: \"crumbs\")"
      manifest += "package.targets.append(.executableTarget(name: \"\(name)\", dependencies: [\(product)]))\n"
      try home.folder.write(source, to: "tickets/Sources/\(name)/App.swift")
    }
    manifest += #"package.targets.append(.testTarget(name: "Guide", dependencies: [pilot]))"#
    try home.folder.write(
      swiftBlocks(in: "Sources/TerminalUITesting/TerminalUITesting.docc/TerminalUITesting.md").joined(),
      to: "tickets/Tests/Guide/Guide.swift")
    manifest +=
      "\n"
      + #"package.targets.append(.testTarget(name: "Explored", dependencies: [pilot, "readme", "jotter", "shop"]))"#
    for name in ["readme", "jotter", "shop"] {
      let app = try #require(others[name]?.firstMatch(of: /@main\s+struct (\w+)/)).1
      let test = """
        import TerminalUITesting
        import Testing
        @testable import \(name)
        @Test @MainActor func \(name)Resumes() async {
          let report = await Pilot.explore(\(app).self)
          #expect(report.problems.isEmpty && report.screens.count > 1, "\\(report)")
        }
        """
      try home.folder.write(test, to: "tickets/Tests/Explored/\(name).swift")
    }
    try home.folder.write(manifest, to: "tickets/Package.swift")
    let outcome = try await home.run(
      """
      git init -q crumbs && (cd '\(Checkout.root.path)' && cp -r Package.swift Sources Tests Resources ~/crumbs) &&
      (cd crumbs && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Copy && git tag 0.3.0) &&
      cd tickets && nice swift test -debug-info-format none 2>&1
      """, timeout: .seconds(900))
    try #require(outcome.status == 0, "\(outcome.output)")
    return DependentPackage(folder: home.folder, log: outcome.output)
  }

  subscript(executable: String) -> String { folder["tickets/.build/debug/\(executable)"] }

  private static func text(of path: String) throws -> String {
    try String(contentsOf: Checkout.root.appending(path: path), encoding: .utf8)
  }

  private static func swiftBlocks(in path: String) throws -> [String] {
    try text(of: path).components(separatedBy: "```swift\n").dropFirst().map {
      $0.components(separatedBy: "```")[0]
    }
  }
}

/// Keeps the built package for as long as a suite runs.
struct BuildsDependentPackage: SuiteTrait, TestScoping {
  func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    try await DependentPackage.$current.withValue(DependentPackage.build(), operation: function)
  }
}
