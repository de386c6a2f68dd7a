import FoundationEssentials

/// A temporary folder that goes when the last reference to it does.
package final class Folder: Sendable {
  package let url = FileManager.default.temporaryDirectory.appending(path: "crumbs-\(UUID())")

  package init() throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: url) }

  package subscript(name: String) -> String { url.path + "/" + name }

  package var names: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []).sorted()
  }

  package func read(_ name: String) -> String? {
    FileManager.default.contents(atPath: self[name]).map { String(decoding: $0, as: UTF8.self) }
  }

  @discardableResult
  package func write(_ text: String, to name: String) throws -> String {
    let file = URL(filePath: self[name])
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
    return self[name]
  }
}

package func withFolder<Result>(_ body: (URL) throws -> Result) throws -> Result {
  let folder = try Folder()
  defer { withExtendedLifetime(folder) {} }
  return try body(folder.url)
}

package enum Checkout {
  package static let root = URL(filePath: #filePath).appending(path: "../../..").standardized
  /// Other people's data, which may lie beside the checkout.
  package static let shared = root.deletingLastPathComponent().appending(path: "shared")
  package static let hasShared = FileManager.default.fileExists(atPath: shared.path + "/catalogs")
}
