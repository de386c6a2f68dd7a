import Catalog
import TerminalUI

/// A file beside a catalogue's stack that holds its read options, and data to recognise its next export.
struct ShopRecord: Codable, Equatable {
  /// `--columns`, `--encoding` and `--no-header`.
  struct Options: Codable, Hashable {
    var columns: String?
    var encoding: String?
    var noHeader: Bool = false

    /// The options as shell arguments, or nil if there are none.
    var text: String? {
      let values: [String?] = [
        columns.map { "--columns '\($0.replacing("'", with: #"'\''"#))'" },
        encoding.map { "--encoding " + $0 },
        noHeader ? "--no-header" : nil,
      ]
      return self == Options() ? nil : values.compactMap { $0 }.joined(separator: " ")
    }

    /// Returns these options, with any that are unset taken from `earlier`.
    func adding(_ earlier: Options) -> Options {
      Options(
        columns: columns ?? earlier.columns, encoding: encoding ?? earlier.encoding,
        noHeader: noHeader || earlier.noHeader)
    }
  }

  static let suffix: String = ".shop"
  private static let currentVersion: Int = 1
  private static let sampleSize: Int = 64

  private(set) var version: Int = ShopRecord.currentVersion
  let fileName: String
  /// The value of `--stack`.
  let stack: String?
  let options: Options
  /// A hash of the column names, in any order.
  private let header: String
  /// The ids of evenly spaced sample products, each with a hash of its title.
  private let products: [String: String]

  init(of shop: Shop, options: Options, stack: String?) {
    let catalog: ProductCatalog = shop.catalog
    let sample: [Product] = catalog.evenSample(atMost: Self.sampleSize)
    fileName = shop.origin?.name ?? ""
    self.stack = stack
    self.options = options
    header = Self.header(of: catalog)
    products = Dictionary(sample.map { ($0.id, "\(StableHash($0.title))") }) { first, _ in first }
  }

  /// Reads the record beside a state file.
  ///
  /// A damaged record, or one from a newer release, is ignored, because it is only a convenience.
  init?(beside statePath: String) {
    guard Invocation.isRegularFile(statePath + Self.suffix),
      let data = FileManager.default.contents(atPath: statePath + Self.suffix),
      let record = try? JSONDecoder().decode(ShopRecord.self, from: data),
      record.version <= Self.currentVersion
    else { return nil }
    self = record
  }

  /// The state files in a folder that have records, the last used first.
  static func statePaths(in folder: String) -> [String] {
    let files: FileManager = .default
    let names: [String] = (try? files.contentsOfDirectory(atPath: folder)) ?? []
    let dated: [(path: String, date: Date)] = names.filter { $0.hasSuffix(suffix) }.compactMap { name in
      let path: String = "\(folder)/\(name.dropLast(suffix.count))"
      let used: [Date] = [path, path + suffix].compactMap {
        (try? files.attributesOfItem(atPath: $0))?[.modificationDate] as? Date
      }
      return files.fileExists(atPath: path) ? used.max().map { (path, $0) } : nil
    }
    return dated.sorted { $0.date > $1.date }.map(\.path)
  }

  func write(beside statePath: String) throws {
    struct Header: Decodable { let version: Int }
    let old: Data? =
      Invocation.isRegularFile(statePath + Self.suffix)
      ? FileManager.default.contents(atPath: statePath + Self.suffix) : nil
    if let old, let header = try? JSONDecoder().decode(Header.self, from: old),
      header.version > Self.currentVersion
    {
      throw Failure("a newer release wrote it")
    }
    guard ShopRecord(beside: statePath) != self else { return }
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    try encoder.encode(self).write(to: URL(filePath: statePath + Self.suffix), options: .atomic)
  }

  /// Whether a catalogue looks like a later export of this one, with most of the same ids.
  ///
  /// Titles must match too, because two shops on one platform both number their products from 1. A quarter
  /// of them is enough if the columns are the same.
  func isContinued(by catalog: ProductCatalog) -> Bool {
    let titleMatches: [Bool] = products.compactMap { id, title in
      catalog.product(id: id).map { "\(StableHash($0.title))" == title }
    }
    let kept: Int = titleMatches.count { $0 }
    guard header == Self.header(of: catalog) else { return kept * 2 > products.count }
    return titleMatches.count * 2 > products.count && kept * 4 >= titleMatches.count
  }

  private static func header(of catalog: ProductCatalog) -> String {
    "\(StableHash(catalog.headers.sorted().joined(separator: "\n")))"
  }
}
