import Foundation
import TestSupport
import Testing

extension EndToEnd {
  /// Small files in the shapes of shops' exports, which are kept beside the repository with their results.
  @Suite(.needsShared) struct ExportTests {
    struct Expected: Decodable {
      let products: [[String: Member]]?
      let query: String?
      /// Text that standard error must hold, or `false`.
      let warns: Member?
      let refused: String?
      let args: [String]?
    }

    /// A JSON value, of which only a string or a number is kept.
    struct Member: Decodable {
      let text: String?

      init(from decoder: any Decoder) {
        text = (try? String(from: decoder)) ?? (try? Int(from: decoder)).map(String.init)
      }
    }

    /// A price is printed with the file's own digits, so `25.0` is the `25` that is expected.
    static func plain(_ product: [String: String?]) -> [String: String?] {
      product.merging(["price": product["price"]?.flatMap { Decimal(string: $0)?.description }]) { $1 }
    }

    @Test(arguments: ["exports", "exports-2", "exports-3"]) func eachGivesItsProducts(folder: String)
      async throws
    {
      let (home, json) = (try Home(), JSONDecoder())
      let list = try Data(contentsOf: Checkout.shared.appending(path: "\(folder)/expected.json"))
      let files = try json.decode([String: Expected].self, from: list)
      try #require(!files.isEmpty)
      for (name, expected) in files {
        let command = "crumbs search --json --catalog $SHARED/\(folder)/\(name) \(expected.query ?? "") "
        if let cause = expected.refused {
          let refusal = try await home.run(command)
          #expect(refusal.status == 1 && refusal.errors.contains(cause), "\(name)")
        }
        guard let products = expected.products else { continue }
        let outcome = try await home.run(command + (expected.args ?? []).joined(separator: " "))
        let found = try outcome.lines.map {
          try json.decode([String: Member].self, from: Data($0.utf8)).mapValues(\.text)
        }
        #expect(found.count == products.count, "\(name)")
        for (product, wanted) in zip(found, products.map { $0.mapValues(\.text) }) {
          #expect(
            Self.plain(product.filter { wanted.keys.contains($0.key) }) == Self.plain(wanted), "\(name)")
        }
        guard let warning = expected.warns else { continue }
        #expect(
          warning.text.flatMap { $0.isEmpty ? nil : outcome.errors.contains($0) } ?? outcome.errors.isEmpty,
          "\(name)")
      }
    }
  }
}
