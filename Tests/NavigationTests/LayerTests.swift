import Foundation
import TestSupport
import Testing

struct LayerTests {
  /// A path holds screens and a screen holds paths, so that one type is named from both layers.
  static let recursive: Set = ["SavedScreen"]

  @Test(arguments: [
    ("Navigation", ["Path", "Links", "Tree", "Storage", "Router"]),
    (
      "TerminalUI",
      [
        "Layout", "Input", "Changes", "Environment", "Graph", "Properties", "Views", "Containers", "Chrome",
        "App",
      ]
    ),
    (
      "Catalog",
      ["Bytes", "Text", "Files", "Prices", "Columns", "Formats", "Search", "Loading", "Products", "Recipes"]
    ),
  ])
  func eachFolderNamesOnlyTheTypesOfThoseBeforeIt(module: String, folders: [String]) throws {
    var later: Set<String> = []
    for folder in folders.reversed() {
      let root = Checkout.root.appending(path: "Sources/\(module)/\(folder)")
      var declared: Set<String> = []
      for name in try FileManager.default.subpathsOfDirectory(atPath: root.path)
      where name.hasSuffix(".swift") {
        let lines = try String(contentsOf: root.appending(path: name), encoding: .utf8).split(separator: "\n")
        let code = lines.filter { !$0.drop { $0 == " " }.hasPrefix("//") }
        let words = code.map { $0.split { !$0.isLetter && !$0.isNumber && $0 != "\"" }.map(String.init) }
        #expect(later.intersection(words.joined()).subtracting(Self.recursive) == [], "\(folder)/\(name)")
        for (line, words) in zip(code, words) where line.first != " " && !words.contains("private") {
          declared.formUnion(
            words.drop { !["struct", "class", "enum", "protocol"].contains($0) }.dropFirst().prefix(1))
        }
      }
      #expect(!declared.isEmpty)
      later.formUnion(declared)
    }
  }
}
